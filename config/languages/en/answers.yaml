# English: answers to a flow's questions, and corrections of them.
roots:
  reply: <opener> <before> (<fill> [and|but])+ [instead] <after>
  amendment: <amendment> [instead] <after>
  words: <words>
  # What the recogniser is guided along while a slot or a choice is awaited.
  slot_answer: <before> ((<command> <between>)+|<halt> <after>|(<cancel>|<yes_or_no>|<ranked>|<party>|<zone_one>|<count>) <after>)

rules:
  pick: "[<correction>|yes|yeah|sure] [(choose|pick|select|take|try|use|go (for|with)|opt for|call|(i'll|i will) (take|have|go with)|i (like|prefer|want)|i'd like|what about|how about|make it|give me|do|whichever [one] is|i'll go (for|with)|i (choose|pick)|i think|maybe|(switch|change [it]) to) [for]] <ranked> [instead|is (fine|good)|(sounds|looks) (good|great)|will do|works|then]"
  heads: people|persons|person|guests|adults|of us|diners|seats|pax
  party:
    - "[for] [a] (party|table|group) (of|for) {#count:people} [<heads>]"
    - "[for|there (are|will be)|we are|we're|we'll be] [just|the] {#count:people} <heads>"
    - (for|we are|we're|we'll be|there will be) {#count:people} {bare=true}
    - "[for] ((just|only) (me|myself|one) {people=1}|me and (a friend|my (wife|husband|partner)) {people=2})"
  hour: <digits>|<digit>|ten|eleven|twelve
  minute: <digits>|oh <digit>|<teen>|(twenty|thirty|forty|fifty) [<digit>]
  period: ((am|a m|[in the] morning) {period=am}|(pm|p m|[in the] (evening|afternoon)) {period=pm}|at night {period=night})
  clock_time:
    - "{#hour:hour} ({#minute:minute} [<period>]|o'clock [<period>]|o clock [<period>]|<period>)"
    - (half {minute=30}|[a] quarter {minute=15}|{#minute:minute}) (past|after) {#hour:hour} [<period>]
    - "[a] quarter to {#hour:hour} {minutes_to=15} [<period>]"
    - (noon|midday) {hour=12} {period=pm}|midnight {hour=12} {period=am}
  round_minute: 00|15|20|25|30|35|40|45|50|55|fifteen|thirty|forty five
  # Of two readings the one with fewer tags wins, so `bare` keeps "at 7:30 pm" from being "at 7" and "30 pm".
  time:
    - "[at|for {bare=true}|around|about|at around|at about|by] <clock_time>"
    - (at|around) {#hour:hour} {bare=true}
    - for {#hour:hour} {#round_minute:minute} <period>
  day_of_month: ({#digits:day} (st|nd|rd|th)|{ordinal_day:day}|{#tens_of_days:day})
  tens_of_days: twenty [<digit>]|thirty [one]
  date:
    - "[for] (today {days=0}|tomorrow {days=1}|[the] day after tomorrow {days=2}|in {#count:days} days) [<day_part>]"
    - "[for] (tonight|this (evening|afternoon)) {days=0} {period=pm}"
    - "[on|for] [this [coming]|next {weeks=1}] {weekday} [<day_part>]"
    - "[on|for] ({month} [the] (<day_of_month>|{#digits:day})|[the] (<day_of_month>|{#digits:day}) [of] {month}) [{#digits:year}]"
    - "[on|for] ({#digits:month} (/) {#digits:day}|the {#digits:day} (st|nd|rd|th))|on ({#digits:year} {#digits:month} {#digits:day}|the {ordinal_day:day})"
  day_part: (morning {period=am}|(afternoon|evening|night) {period=pm})
  booked_for: (under|in|with) (the name [of]|my name) {?:name}|under {?:name}
  detail: <party>|<time>|<date>|<booked_for>
  change: "[<correction> {correct=true}|yes|yeah] [((make (it|that)|(change|move|switch) [it|that|the (date|day)] [back] to|[go] back to) {correct=true}|how about|what about|(let's|(can|could) we) (say|do|make it)|it's|say)]"
  amendment_to:
    - "[<correction>] (send (it|that) to|change the (recipient|contact|name) to) {*:to} [instead]"
    - (<correction>|[<correction>] (change it|make it)) [not {?:wrong}] [to] [my] {kin:to}

lists:
  slot_name:
    time: time
    people: number of (people|guests)|party size
    place: restaurant|place
    text: message|text|wording
    to: recipient|contact|person
  # What may be asked of a restaurant before the question has come to it.
  cuisine:
    Italian: italian|pizza|pasta
    Sichuan: sichuan|szechuan
    Chinese: chinese
    Japanese: japanese|sushi
    hot pot: hot pot|hotpot
    steakhouse: steak|steakhouse
    seafood: seafood
    American: american
    French: french
    Indian: indian
    Korean: korean
    Mexican: mexican
    Thai: thai
  weekday: { 1: monday, 2: tuesday, 3: wednesday, 4: thursday, 5: friday, 6: saturday, 7: sunday }
  month:
    {
      1: january|jan,
      2: february|feb,
      3: march,
      4: april,
      5: may,
      6: june,
      7: july,
      8: august|aug,
      9: september|sept,
      10: october|oct,
      11: november|nov,
      12: december|dec,
    }
  ordinal_day:
    {
      1: first,
      2: second,
      3: third,
      4: fourth,
      5: fifth,
      6: sixth,
      7: seventh,
      8: eighth,
      9: ninth,
      10: tenth,
      11: eleventh,
      12: twelfth,
      13: thirteenth,
      14: fourteenth,
      15: fifteenth,
      16: sixteenth,
      17: seventeenth,
      18: eighteenth,
      19: nineteenth,
      20: twentieth,
      21: twenty first,
      22: twenty second,
      23: twenty third,
      24: twenty fourth,
      25: twenty fifth,
      26: twenty sixth,
      27: twenty seventh,
      28: twenty eighth,
      29: twenty ninth,
      30: thirtieth,
      31: thirty first,
    }
  # People who can be named with no word to mark where the name ends.
  kin:
    { Mom: mom|mum|mother, Dad: dad|father, wife: wife, husband: husband, sister: sister, brother: brother, boss: boss }

sentences:
  fill:
    - say:
        - <change> (<detail>|[just|only|about|maybe] {#count:number}) [not (<count> [<heads>|pm|am|o'clock]|today|tomorrow|tonight)] {tool=dialogue.fill}
        - "[no] not (<count> [<heads>|pm|am|o'clock]|today|tomorrow|tonight) [but] <change> (<detail>|{#count:number}) {tool=dialogue.fill}"
        - "[<correction>] (change|move|make) the time [back] [to] ({#hour:hour}|<clock_time>) {tool=dialogue.fill}"
        - "[<correction>] (change|make) the (number [of people]|party [size]) [back] [to] {#count:people} [<heads>] {tool=dialogue.fill}"
        - <change> <period> {tool=dialogue.fill}
      example: no, make it four people
    - say: "[<correction>] (<zone_one> [window]|(all|both) [of them] {zone=all}) {tool=dialogue.fill}"
      example: rear left
    - say: "[<correction>] ((change|edit|redo) [the]|[the] wrong|[pick|choose|try] (a different|another)) {slot_name:redo} {tool=dialogue.fill}"
      example: change the time
    - say: <change> [at|i want|i'd like] [a|an|the|some|somewhere] {cuisine:query} [food|restaurant|place|one] {tool=dialogue.fill}
      example: at an Italian restaurant
    - say: "[<correction>] (what|how) about [a|some] <kind> {tool=dialogue.fill}"
      example: what about parking
    - say: <amendment_to> {tool=dialogue.fill}
      example: no, send it to Dad

  amendment:
    - say: <amendment_to> {tool=dialogue.fill}
      example: actually send it to Ann
    - say: (tell (him|her|them) [that]|[just] say that|saying) {*:text} {tool=dialogue.fill}
      example: tell her that I have arrived

  words:
    - say:
        - <opener> [it's|that's|to|at|for|go to|let's go to|[i want|i'd like] to go to|i want|i'd like|i'll take|choose|pick|how about|what about|maybe|try] {*:words} [please|one] {tool=dialogue.words}
        - <opener> the {*:words} one [please] {tool=dialogue.words}
        - ([<correction>] (make (it|that)|(change|switch) [it|that|the (restaurant|place|destination)] to|i meant|i mean)|<correction> (at|to)) {*:words} [instead] [please] {tool=dialogue.words} {correct=true}
        - "[<correction>] (at|to) {*:words} instead {tool=dialogue.words} {correct=true}"
        - "[<correction>] ((change|make) the (message|text) [to] [say]|[it should|make it|just] say) {*:text} {tool=dialogue.fill}"
      example: the airport
    - say: (no|nope|don't|do not) {*:words} {tool=dialogue.no}
      example: no that isn't what we agreed

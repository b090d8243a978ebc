# English: requests to memory, the answers to its questions and to offers, and the wording of both. See docs/memory.md.
roots:
  memory: <opener> [(no|nope) [wait]] <before> <memory> <after> [[<correction>] <second_thought>]
  # Only a sentence with one of these words is cut into clauses to look for a request to memory.
  about_memory: "[{*:words}] (remember|memorize|memorise|note|mind|forget|save|store|erase|delete|usual|normal|preferred|favorite|favourite|like|as) [{*:words}]"
  imperative: <ask> (open|<shut>|turn|switch|set|put|take|navigate|drive|go|play|call|find|start|stop|lock|unlock|roll|raise|lower|make|heat|book|text|send) {*:words}
  preference: <preference> ([and] <preference>)* [best|better|the most] <after>
  note: <note>
  # Words that are taken for an address where the driver did not say that they are one.
  address: "[{*:words}] (<digits>|street|st|road|rd|avenue|ave|lane|drive|way|boulevard|court|close|square|terrace|place|gardens|tower|building|park|plaza) [{*:words}]"
  aside: <aside> <after>
  amount: <amount_answer> <after>
  unremember: <opener> [no] <before> (forget (it|that)|(delete|drop|scrap|cancel) (it|that)) <after>
  in_full: "[{*:words}] (fully|completely|all the way|wide|full) [{*:words}]"

rules:
  remember: "[always] (remember|memorize|memorise|note [down]|make a note|take [a] note|(keep|bear) in mind|(don't|do not|never) forget|for future reference) [for (next time|later|the future)] [please]"
  save: <remember>|save|store|record
  mark: <save>|set|mark|make|use|label|register|add|pin|bookmark
  forget: forget [about]|erase|delete|remove|clear|wipe|purge|discard|get rid of|throw away|unset
  usually: usually|normally|always|generally|typically|really|mostly
  i_like: (i [<usually>] (like|prefer|love|enjoy|want|keep|use|have|set|drive with) [to (have|keep|set)|having]|i'm (most comfortable|happiest) (at|with))
  usual_word: usual|normal|preferred|favorite|favourite|regular|saved|stored|default|standard|typical|ideal|go to|customary|remembered
  my_usual: "[my|the|our] <usual_word>"
  how_i_like: ([just] (how|the way|as|like|what|where) i [<usually>] (like|prefer|have|keep|set|use) [it|them]|(as|like) (usual|always|normal)|<my_usual> [one|setting[s]|level|value|position|way|speed|color|colour]|my preference[s])
  kept: "[{zone}] (<temperature_name> {thing=temperature}|((fan|blower) speed|airflow) {thing=fan}|[media|music|audio|radio] volume {thing=volume}|(navigation|nav|guidance) volume {thing=navigation_volume}|(ambient|<ambient_name>) brightness {thing=ambient_brightness}|(screen|display) brightness {thing=screen_brightness}|{switch:thing}|{opening:thing}|(seat|seating|driving) [position] {thing=seat_position}|[seat] (backrest|recline) [angle] {thing=seat_recline}|(<ambient_name>|ambient|light|lighting) (color|colour) {thing=ambient_color}|air (direction|distribution) {thing=air_direction}|brightness {thing=screen_brightness}) [setting[s]|level|position|preference[s]]"
  kept_all: <each:kept> (and [my|the] [<usual_word>] <each:kept>)*
  setup: setting[s]|setup|set up|preference[s]|configuration
  here: here|right here|this [place|location|spot|address|position]|[my|the|our] (current|present) (location|position|place|address|spot)|(my|our) (location|position)|where (i am|we are) [now|right now]
  that_place: that [place|one|location|address]|it|there|(the|this|that) destination
  spot: "[my|our|the] [new] (home {label=home}|house {label=home}|(work [place]|workplace|office) {label=work})"
  spot_tail: "[address|location|position]"
  about_me: (about|on|of|for) (me|us|myself)
  you_know: "[that] (you (know|remember|have [stored|saved|kept|collected|learned|learnt|recorded]|stored|saved|keep|store|learned|learnt|hold)|you've (stored|saved|got|learned|learnt|remembered|collected)|i [ever|have] (told|taught) you|i've (told|taught) you|(is|are) (stored|saved)|stored|saved)"
  data: "[personal|saved|stored|private] (data|information|info|details|memory|memories|profile|history|records)"
  my_data: "[all [of]] (my|your|the) <data>|all <data>"
  all_of_me: (everything|all|anything|what|whatever) (<you_know> [<about_me>]|<about_me>)|<my_data> [<you_know>] [<about_me>]|[all about] me
  group: "[all [of]] [my|the|your] [saved|stored|usual] (preferences {kind=setting}|(places|addresses|locations) {kind=place}|notes {kind=note}|(habits|routine[s]) {kind=habit})|[all [of]] (my [saved|stored|usual]|[the] (saved|stored|usual)) settings {kind=setting}"
  what_is: what's|what is|what are|what was|tell me|remind me [of]|do you (know|remember)|show me

sentences:
  memory:
    - say:
        - <remember> [that] <i_like> {*:liking} {op=remember} {tool=dialogue.memory}
        - <remember> [that] <i_like> {*:liking} and (set|apply|use|do) (it|that) {apply=true} {op=remember} {tool=dialogue.memory}
        - (from now on|in [the] future|going forward) [<i_like>] {*:liking} {weak=true} {apply=true} {op=remember} {tool=dialogue.memory}
        - <i_like> {*:liking} [so] [please] remember (that|this|it) {op=remember} {tool=dialogue.memory}
        - (remember|memorize|memorise|make a note|take a note|(keep|bear) in mind|note that|(don't|do not) forget that) [that|this] {*:words} {op=remember} {tool=dialogue.memory}
        - (save|store|<remember>) {*:liking} as (<my_usual> [setting[s]]|my preference[s]) {op=remember} {tool=dialogue.memory}
      example: remember that I like 21 degrees
    - say:
        - "[<remember> [that]] <my_usual> <kept> (is [now]|should be|will be) <target> {stated=true} {op=remember} {tool=dialogue.memory}"
        - (<remember> [that]|save|store) <my_usual> <kept> [is|as|at] <target> {op=remember} {tool=dialogue.memory}
        - (set|change|update|make|adjust|edit) <my_usual> <kept> [to|at|as] <target> {op=remember} {tool=dialogue.memory}
        - (set|change|update|save) my <kept> preference (to|as) <target> {op=remember} {tool=dialogue.memory}
        - <remember> [that] <i_like> {#number:value} {thing=temperature} {op=remember} {tool=dialogue.memory}
        - <mark> <target> [as] <my_usual> <kept> {op=remember} {tool=dialogue.memory}
        - (<mark> <heat> [as] <my_usual>|(change|update|set) <my_usual> to <heat>) {thing=temperature} {op=remember} {tool=dialogue.memory}
      example: my usual temperature is 21
    - say:
        - <save> [this|these|my|the] [current|present] <kept_all> [as (<my_usual>|my preference)|for (next time|later)] {op=remember} {tool=dialogue.memory}
        - (<mark> (this|that|it) [as]|this is) <my_usual> <kept> {stated=true} {op=remember} {tool=dialogue.memory}
        - (make|set|use) (this|the current) <kept> [as] <my_usual> {op=remember} {tool=dialogue.memory}
        - <remember> [that] i like this <kept> {op=remember} {tool=dialogue.memory}
        - (<remember>|save|store) [these|my|the|this] [current|present] <setup> [as <my_usual>] {kind=setting} {op=remember} {tool=dialogue.memory}
        - ((remember|memorize|memorise) (this|that|it) [for (next time|later)]|<mark> (this|that|it) [as] <my_usual>|remember [that] i like (this|that|it) [like this|this way]) {op=remember} {tool=dialogue.memory}
      example: remember my seat position

    - say:
        - (<mark> (<here>|<that_place> {there=true}) [as]|(save|set|mark) as) <spot> <spot_tail> {op=place} {tool=dialogue.memory}
        - (<save>|set|mark|label|pin|bookmark) <here> as {*:label} {op=place} {tool=dialogue.memory}
        - (<remember>|save|store|bookmark) <that_place> as {*:label} {there=true} {op=place} {tool=dialogue.memory}
        - (call|name) (this|the current) (place|location|spot) {*:label} {op=place} {tool=dialogue.memory}
        - "[<remember> [that]] (<here> is <spot> <spot_tail>|<spot> is [right] here|(i live|this is where i live) [here] {label=home}|(i work here|this is where i work) {label=work}) {stated=true} {op=place} {tool=dialogue.memory}"
        - (set|change|update|move|save) <spot> <spot_tail> [to|as|at] <here> {op=place} {tool=dialogue.memory}
        - <remember> [that] (here|this (place|location|spot)) is (my|the|our) {*:label} {op=place} {tool=dialogue.memory}
        - (<remember>|save|store|bookmark) (<here>|where i (live|work|[have] parked)) {op=place} {tool=dialogue.memory}
      example: set this as home
    - say:
        - (set|change|update|save|<remember>) <spot> <spot_tail> (to|as) {*:words} {op=place} {tool=dialogue.memory}
        - (<save>|set|mark) {*:words} as <spot> <spot_tail> {op=place} {tool=dialogue.memory}
        - (<remember> [that]|{stated=true}) (<spot> (address|location) is|my address is {label=home}) [at] {*:words} {op=place} {tool=dialogue.memory}
        - (<remember> [that]|{stated=true}) (<spot> is|i live {label=home}|i work {label=work}) ((at|in) {named=true}|on) {*:words} {loose=true} {op=place} {tool=dialogue.memory}
        - <remember> [that] <spot> is {*:words} {named=true} {loose=true} {op=place} {tool=dialogue.memory}
      example: my home address is 12 Elm Street

    - say:
        - "[<set>|use|apply|restore|load|give me|i (want|need)|i'd like|(<turn> on|open) {action=on}|[go|switch|change] [back] to|(set|put|turn|change|make) it [back] [to|on|at]] <my_usual> <kept_all> [again|back] {op=usual} {tool=dialogue.memory}"
        - "[<set>|(<turn> on|open) {action=on}|i (want|need)|i'd like|get] [the|my] <kept_all> [back|on] [to|at|on] <how_i_like> {op=usual} {tool=dialogue.memory}"
        - (<set>|<turn> on|open) [the|my] <kept> [back] (to|at|on) <my_usual> <kept> {op=usual} {tool=dialogue.memory}
        - <set> [the] {zone} [seat[s]] to <my_usual> <kept> {op=usual} {tool=dialogue.memory}
        - "[<set>|use|give me|(set|put) it (to|at)] the <kept> [that] i [<usually>] (like|prefer|use|have|saved) {op=usual} {tool=dialogue.memory}"
        - (restore|load) my <kept> {op=usual} {tool=dialogue.memory}
      example: my usual temperature
    - say:
        - "[<set>|use|apply|restore|load|give me|i (want|need)|i'd like|[go|switch] [back] to] (<my_usual> <setup>|(my|the) usual) {op=usual} {tool=dialogue.memory}"
        - ((use|apply|restore|load) my (<setup>|profile)|<set> (it|everything|the car|things) [up|back] [to] <how_i_like>|[the] same as (usual|always)) {op=usual} {tool=dialogue.memory}
      example: my usual settings
    - say: (set|adjust|change) [the|my] [{zone}] ([cabin] (temperature|temp) {thing=temperature}|fan [speed] {thing=fan}|volume {thing=volume}) {vague=true} {op=usual} {tool=dialogue.memory}
      example: adjust the temperature

    - say:
        - (what|how much|what else) [<data>|things] ((do|did) you (know|remember|have|keep|store|hold|save|collect)|have you (got|stored|saved|remembered|learned|learnt|kept|recorded|collected)|are you (storing|keeping|saving|remembering)|(is|are) (stored|saved)) [stored|saved] <about_me> [so far] {op=recall} {tool=dialogue.memory}
        - (what [<data>|things] (do you (remember|have (stored|saved))|have you (stored|saved|remembered|learned|learnt))|what (did i|have i) (ask[ed]|tell|told) you [to remember]|(what's|what is) in (your memory|my profile)|do you (know|remember|have|store|keep) (anything|any <data>) <about_me>|do you (remember|know) me|do you remember anything) [so far] {op=recall} {tool=dialogue.memory}
        - (tell|show|list|read [out|back]|give|view|<what_is>) [me] ((everything|all|what) (<you_know> [<about_me>]|<about_me>)|<my_data> [<you_know>] [<about_me>]|about (me|myself)) {op=recall} {tool=dialogue.memory}
        - ((<what_is>|list|show|read [out]) <group>|(what|which) <group> (do you (have|know|remember)|have (i|you) (saved|stored|learned))|what do i like {kind=setting}) {op=recall} {tool=dialogue.memory}
      example: what do you know about me
    - say:
        - (<what_is> [what] (<my_usual> <kept>|my <kept> preference) [is|set to]|[<what_is>] (what|which) <kept> [do] i [<usually>] (like|prefer)|do you (remember|know) the <kept> i (like|prefer)|how do i like (my|the) <kept>) {op=recall} {tool=dialogue.memory}
        - ((<what_is>|where's|where is) my (home {words=home}|(work|office) {words=work}) <spot_tail>|where do i (live {words=home}|work {words=work})|do you (know|remember) where i (live {words=home}|work {words=work})) {op=recall} {tool=dialogue.memory}
        - (what's|when's|where's|who's|(what|when|where|who|which) [is|are|was|did|do]|do you know [what|when|where]|do you remember [what|when|where|who|that]|remind me (what|when|where|who)) (my|i) {*:words} {weak=true} {op=recall} {tool=dialogue.memory}
        - what (do you (know|remember)|did i (say|tell you)) about {*:words} {weak=true} {op=recall} {tool=dialogue.memory}
      example: what's my usual temperature

    - say:
        - <forget> (<all_of_me>) [from (this|the) car|permanently|for good] {op=erase} {tool=dialogue.memory}
        - (forget|erase|delete|wipe|clear) (everything|it all|all of it) {weak=true} {cancels=true} {op=erase} {tool=dialogue.memory}
        - (i want|i'd like) (<my_data> (erased|deleted|removed|wiped)|to be forgotten) {op=erase} {tool=dialogue.memory}
      example: forget everything about me
    - say:
        - (<forget> <my_usual> <kept_all>|(forget [about]|erase|delete) my <kept_all>|<forget> [my|the] <kept> preference[s]) {op=forget} {tool=dialogue.memory}
        - (forget|erase|delete) (the <kept> i (like|prefer|saved)|(what|which) <kept> i (like|prefer)|how i like (my|the) <kept>) {op=forget} {tool=dialogue.memory}
        - <forget> <group> (and <group>)* {op=forget} {tool=dialogue.memory}
        - (<forget> [my|the|our] [saved|stored] (home {words=home}|(work|office|workplace) {words=work}) <spot_tail>|<forget> my address {words=home}|forget where (i live {words=home}|i work {words=work}|[my] home is {words=home})) {op=forget} {tool=dialogue.memory}
        - (forget|stop remembering) [that] <i_like> {*:liking} {op=forget} {tool=dialogue.memory}
        - forget (that|what i (said|told you) about) {*:words} {weak=true} {op=forget} {tool=dialogue.memory}
        - (forget [about] [where i|when i]|<forget> (the|my) (note|memory|place) (about|called|that)) {*:words} {weak=true} {cancels=true} {op=forget} {tool=dialogue.memory}
        - (erase|delete|remove) {*:words} {kind=place} {weak=true} {cancels=true} {op=forget} {tool=dialogue.memory}
      example: forget my usual temperature
    - say: (forget what i just (said|told you)|(don't|do not) (remember|save|store) (that|this|it)) {cancels=true} {op=last} {tool=dialogue.memory}
      example: don't remember that

    - say:
        - "[i] (withdraw|revoke|take back|retract|cancel|remove) [my] (consent|permission) [to (remember|store|keep|save) [{*:words}]] {op=withdraw} {tool=dialogue.memory}"
        - (i (no longer|don't|do not) consent [anymore|any more]|[i] opt [me] out [of memory]|(turn|switch) off [your|the] (memory|personalization|personalisation)|disable [your|the] memory|(turn|switch) [your|the] memory off) {op=withdraw} {tool=dialogue.memory}
        - (stop (remembering|storing|saving|keeping|collecting|learning|recording)|(don't|do not|never|i (don't|do not|no longer) want you to) (remember|store|save|keep|collect|learn|record)) ((things|anything|stuff|[any] <data>) <about_me>|my (<data>|preferences|habits)) [anymore|any more|again|from now on] {op=withdraw} {tool=dialogue.memory}
        - (stop remembering [me|things|anything|everything|stuff]|(don't|do not|i (don't|do not|no longer) want you to) remember anything [anymore|any more]) {op=withdraw} {tool=dialogue.memory}
      example: I withdraw my consent
    - say:
        - ([you (can|may)|i allow you to|feel free to|start] (remember[ing]|learn[ing]) (my habits|my routine[s]|[things] about me|me)|(you (can|may)|i allow you to|start) (remember[ing]|store|save|keep) (things|my (preferences|<data>))) {op=consent} {tool=dialogue.memory}
        - (i (consent|give [you] [my] (consent|permission))|(turn|switch) on [your|the] memory|enable [your|the] memory) {op=consent} {tool=dialogue.memory}
      example: you can learn my habits
    - say: (how (do|can) i (export|download) <my_data>|(export|download|back up|sync) <my_data>) {op=export} {tool=dialogue.memory}
      example: export my data
    # A reminder or a reminiscence is no memory.
    - say: (remember (to|when|how|the time)|remember me to) {*:words} {tool=dialogue.idle}
      example: remember to close the window

  preference:
    - say:
        - "[it|the car|the cabin|things|<climate>|[a|the|my] <temperature_name>] [set] [to be] [at|to|on|of|around|about] <heat> [in (here|the (car|cabin))|[as] [the|my] temperature] [when (i drive|driving|i'm driving)] {tool=temperature}"
        - (it|<climate>) [set] [to be] [at|to|on|is] {#number:value} {tool=temperature}
        - "[my] <levelled> [set] [to be] [at|to|on|is] (<quantity>|<extreme>)"
        - <quantity> [for|on] <levelled>
        - <where> {seat_function:tool} [set] [at|to|on] {strength:value} {unit=percent}
        - <where> (fan[s]|blower) [speed] [set] [at|to|on] {fan_strength:value} {unit=percent} {tool=fan}
        - ([the|my] <ambient_name> [set] [to be|in|to|on] {color:value}|[a|the] {color:value} (<ambient_name>|light[s]|lighting)) {tool=ambient_color}
        - <opened> [open] [at|to] <share> [open|down]
        - <opened> (open {action=on}|(closed|shut) {action=off})
        - "[the] {zone} (likes|prefers) [it] [at] <heat> {tool=temperature}"
        - <switched> [turned|switched] (on {action=on}|off {action=off})
      example: the fan on level 3

  aside:
    - say:
        - "[<yes_word>] [please] (((close|shut) (it|them|those|that|both) [all|up]|(roll|wind) (it|them) up) {gesture=close}|((turn|switch|put) (it|them) on|turn on) {gesture=on}) {tool=dialogue.yes}"
        - "[<yes_word>] [please] ([you (can|may)] (remember|save|store|keep) [it|that|this]|you (can|may)|i (agree|consent|accept|allow it)|[i] allow [it|that]|accept|i give [you] [my] (consent|permission)) {about=consent_declined} {tool=dialogue.yes}"
        - "[<yes_word>] [please] (erase|delete|wipe|clear) [it|everything|it all|all [of it]|them] {about=erase_declined} {tool=dialogue.yes}"
        - <yes_word> forget (it all|everything) {about=erase_declined} {tool=dialogue.yes}
        - (<yes_word>)+ [please] (good idea|take me there|let's go|find one|navigate|that would be (great|nice|good)) {tool=dialogue.yes}
        - (good idea|that would be (great|nice|good)) {tool=dialogue.yes}
        - <yes_word> [please] (and [then|also]|then|also) {*:words} {tool=dialogue.yes}
      example: yes, close them
    - say:
        - "[no] ((don't|do not) (remember|save|store|keep) [it|that|this|anything]|i (don't|do not) (agree|consent|allow (it|that))|i (refuse|decline|disagree)) {about=consent_declined} {tool=dialogue.no}"
        - "[no] ((don't|do not) (erase|delete) [it|anything]|keep (it|everything|them)) {about=erase_declined} {tool=dialogue.no}"
        - "[no] [thanks] ((leave|keep) (it|them) (open|off|down)|i'm (fine|good|ok|okay)|i know|stop asking [me]|(don't|do not) ask [me] [again]|leave me alone|be quiet) {tool=dialogue.no}"
        - no (it's|that's) (fine|ok|okay) {tool=dialogue.no}
      example: no, leave them open
  amount_answer:
    - say:
        - "[[(set|make|put) it] [to|at]] (<target>|<extreme>) {op=amount} {tool=dialogue.memory}"
        - "[<little>] (<way>|<comparison>|warmer {action=up}|(cooler|colder) {action=down}) [<little>] {op=amount} {tool=dialogue.memory}"
      example: 21 degrees
  note:
    - say: <opener> <before> <remember> [that] {*:words} {op=remember} {tool=dialogue.memory}
      example: remember that I have a booking

values: { home: home, work: work }

replies:
  ask_consent: "To remember that, I need your permission to keep your preferences, places and habits in this car. You can have me forget them at any time. Is that okay?"
  consent_declined: Okay, I won't keep anything.
  consent_given: I'll keep your preferences, places and habits in this car.
  consent_withdrawn: I've erased everything about you, and will keep nothing unless you agree again.
  ask_erase: Erase everything I know about you? It can't be undone.
  erased: I've erased everything about you.
  erase_declined: Okay, I've erased nothing.
  remembered: I'll remember that.
  forgotten: I've forgotten that.
  taken_back: I've taken that back.
  ask_forget: "Forget all {count} of them? It can't be undone."
  not_erased: I could not erase it. That can be done from the command line.
  forgotten_for_good: That is erased, and I can't bring it back.
  not_remembered: I have nothing stored about that.
  nothing_known: I have nothing stored about you.
  several_notes: "{count} notes fit that. Please say more of the one to forget."
  more_known: "And {count} more."
  known_setting: "With your usual setting, {thing} {is} {state}."
  known_position: "{label} is saved as a place on the map."
  known_address: "{label} is {address}."
  known_note: "You told me: “{text}”."
  known_habits: "Habits that I'm following: {count}."
  no_usual: I don't know your usual setting yet.
  ask_amount: "What should I set {thing} to?"
  location_unknown: I can't tell where the car is, so I've saved nothing.
  name_the_place: Give the place a name, as in “save this place as home”.
  reading_unknown: I can't read that setting now, so I've saved nothing.
  memory_guest: This is a guest profile, so I keep nothing.
  memory_driver_only: I keep memories only for the driver.
  memory_unclear: I'm not sure what you mean, so I've left my memory as it is.
  memory_refused: "I can't keep that setting: {reason}."
  memory_say_later: Tell me the rest again afterwards.
  memory_too_long: That's too long for me to remember.
  exported: I've passed your data to the head unit.
  not_exported: No head unit is connected to take your data, so I'll read it out.
  memory_too_many: My memory for you is full. Have me forget something first.
  memory_no_consent: I don't have your permission to keep that.
  memory_damaged: I can't use my memory, because its file is damaged. The car's controls still work.
  memory_newer: I can't use my memory, because newer software wrote it. The car's controls still work.
  memory_locked: I can't use my memory, because its key is missing or wrong. The car's controls still work.
  memory_full: I couldn't change my memory, because the storage is full. The car's controls still work.
  memory_read_only: I couldn't change my memory, because the storage can't be written. The car's controls still work.
  memory_unavailable: I can't reach my memory right now. The car's controls still work.

  prompt_dark: It's dark, and the headlights are off.
  prompt_dusk: It's getting dark.
  prompt_rain: It's raining.
  prompt_trunk_open: The trunk is open.
  prompt_low_fuel: Fuel is low.
  ask_refuel: Shall I look for a gas station?
  prompt_destination: You often go the same way at this time.
  prompt_cold_start: It's a cold start.
  prompt_hot_start: It's hot in here.

# English: requests that start a flow, and those for a service that need none.
roots:
  request: <opener> [<correction>|<cancel>|<need>] <before> ([<rest> <joint>] <requests> [<joint> <rest>]|[<rest> <joint>] <dictated>|<idle> <after>|<bare_play> <after>)
  request_alone: <opener> [<correction>|<cancel>|<need>] <before> (<requests>|<dictated>|<idle> <after>|<bare_play> <after>)

rules:
  joint: (and [then]|then|and also) <ask>
  commands: (<command> <between>)+
  need: (i'm|i am|we're|we are) (hungry|thirsty|tired|[running] (low on|out of) (gas|fuel|petrol)) [so]
  errand: <request> [<booking>]|<booking>
  # A title ends only at a joining word, so "play Windows Down" moves nothing.
  leading: "[<commands>] ((<errand>|<title>) <after> <joint> [<commands>]|<errand> <after> <commands>)*"
  requests: <leading> ((<errand>|<title>) [instead] <after>|<errand> <after> <commands>|(<errand>|<title>) <after> <joint> <commands>) [[<correction>] <second_thought>]
  dictated: <leading> (<message>|<loose_message>)
  me: me|us
  look: find [<me>]|search [for]|look (for|up)|locate|(i'm|i am|we're|we are) looking for|recommend [<me>]|suggest|where's|where (is|are)|where can (i|we) (find|get|buy)
  glance: show [<me>]|list|get [<me>]|check [for]|bring up|display|(is|are) there|(i|we) (need|want|could use)|(i'd|i would|we'd) (like|love)|any|what are|i feel like|let's (get|grab)
  nearby: near (me|here|us|by)|nearby|close by|close to (me|here)|around (here|me)|in (town|city|(the|my|this) [surrounding] (area|vicinity|city|town|neighborhood))|(near|around) my [current] location|(on|along) the (way|route)
  sought: "[a|an|the|some|any|a few] [((nearest|closest|nearby|near) {sort=distance}|(best [rated]|(well|highly|top|highest) rated|good|decent|nice|great) {sort=rating}|(cheap[est]|affordable|inexpensive) {sort=price})]"
  kind: "{amenity:query} [shop[s]|place[s]|spot[s]]"
  there: (there {there=true}|[to|at] ((that|this) (place|one|restaurant)|it) {there=true}|[to|at] <ranked>)
  destination: <sought> {*:query} [<nearby>]
  guide: navigate [<me>]|(take|drive|get|bring|guide|direct|route|lead) <me>|point <me>|(start|begin) (navigation|navigating|(directing|guiding|taking) <me>|directions)|(take|show <me>) the (fastest|shortest|quickest|best) (route|way)|(what's|what is) the (fastest|shortest|quickest|best) (route|way)|[(give|get|show) [<me>]|find [<me>]|i need|i want] (directions|(a|the) [fastest|shortest|quickest|best] route)|(show|find) [<me>] the way|navigation|how (do|can) (i|we) get|(plan|set) a (route|course)
  travel: go|head|drive|get|(we are|we're|i am|i'm) (going|heading)|i have to go|we need to go
  a_table: "[<me>] [a|an] (table|reservation|booking|dinner reservation|restaurant|dinner|lunch|seats)"
  booking_detail: "[<correction> [make it]] <detail>|(at|in) <destination>|<there>|and"
  a_text: "[a|an] [quick|new] (message|text [message]|sms)"
  saying: saying [that]|(that|which) says|to say|with the (message|text)|[and] (tell|telling) (him|her|them) [that]|and say|that
  music: "[some|a|the|my|any] (music|song[s]|tune[s]|track|playlist|media|something|anything)"
  track: "[the|this|that] (song|track|tune)"
  route: "[the|my] (navigation|navigating|route|directions|guidance|route guidance)"

lists:
  amenity:
    coffee: "[cup of] coffee|cafe[s]|coffeehouse"
    restaurant: restaurant[s]|food|(somewhere|something|place[s]) to eat|dinner|lunch
    fuel: fuel|gas|petrol|(gas|petrol|fuel|filling|service) station[s]
    charging: "[ev] (charger[s]|charging station[s])"
    parking: parking [lot[s]|garage[s]|space[s]]|car park[s]|(somewhere|place[s]) to park
    restroom: restroom|toilet[s]|bathroom|rest (area|stop)

sentences:
  request:
    - say:
        - (<look>|<glance>) <sought> <kind> [<nearby>] {flow=find_place} {tool=dialogue.start}
        - <sought> <kind> <nearby> {flow=find_place} {tool=dialogue.start}
        - "[the] (nearest|closest) <kind> {sort=distance} {flow=find_place} {tool=dialogue.start}"
        - (where (can|should) (i|we) (eat {query=restaurant}|park {query=parking}|(refuel|fill up) {query=fuel})|(i'm|i am|we're) (hungry|starving) {query=restaurant}|(i|we) need to (park {query=parking}|(refuel|fill up|get gas) {query=fuel})) [<nearby>] {flow=find_place} {tool=dialogue.start}
        - (find [<me>]|search for|look for) (a place|somewhere|something) [<nearby>] {flow=find_place} {tool=dialogue.start}
      example: find the nearest gas station
    - say:
        - (<look>|<glance>) <sought> {*:query} (<nearby>|(restaurant[s]|food|place[s]|spot|shop|store) [<nearby>]) {flow=find_place} {tool=dialogue.start} {weak=true}
        - (recommend|suggest) [<me>] (a|an) <destination> [(for|to) <me>] {flow=find_place} {tool=dialogue.start} {weak=true}
        - (put|show [<me>]) {*:query} on (a|the) map {flow=find_place} {tool=dialogue.start}
        - (<look>|<glance>) <sought> <kind> (near|nearby|around|close to|by|at|in|on) {*:beside} {flow=find_place} {tool=dialogue.start}
        - (find [<me>]|search for|look for|locate|(i'm|i am) looking for) <destination> {flow=find_place} {tool=dialogue.start} {weak=true}
        - (where's|where is) the (nearest|closest) {*:query} {sort=distance} {flow=find_place} {tool=dialogue.start}
        - (eat|i feel like eating) <destination> {flow=find_place} {tool=dialogue.start} {weak=true}
      example: find a Sichuan restaurant nearby

    - say:
        - (<guide>|<travel>) (<there>|[back] home {query=home}) {flow=navigate} {tool=dialogue.start}
        - (<guide> (to|for)|set [the|my] (destination|navigation|gps) (to|for)|change [the|my] destination to) <destination> {flow=navigate} {tool=dialogue.start}
        - (navigate [somewhere]|guide me|navigation|(start|begin|open|turn on) [the] (navigation|navigating|guidance)|[(give|get) [<me>]|i need|i want] directions|set a destination|find a route|(take <me>|go) somewhere) {flow=navigate} {tool=dialogue.start}
      example: take me to the airport
    - say: (go|head|drive|(we are|we're) (going|heading)) to <destination> {flow=navigate} {tool=dialogue.start} {weak=true}
      example: let's go to the station
    - say:
        - ((stop|cancel|end|exit|quit|clear|close|turn off) <route> {tool=stop_navigation}|(resume|continue) <route> {tool=resume_navigation})
      example: stop the navigation

    - say:
        - (call [up|back]|phone|dial|ring [up]|(make|place|start|initiate) a [phone] call to|(can|let) (i|me|we) call) {*:to} [back|[on] [his|her|their|the] (mobile|cell|phone) [phone|number]] {flow=call} {tool=dialogue.start}
        - contact {*:to} {flow=call} {tool=dialogue.start} {weak=true}
        - (give {*:to} a (call|ring)|get [me] {*:to} on the (phone|line)) {flow=call} {tool=dialogue.start}
        - ((make|place|start) a [phone] call|(call|phone) [someone|somebody|a contact]|dial [a number]) {flow=call} {tool=dialogue.start}
      example: call my mom
    - say: (hang up [the phone]|end [the|this] call) {tool=end_call}
      example: hang up

    - say:
        - ((play|put on|listen to|hear) [me] <music>|turn on a song|(start|turn on|resume|continue|unpause) [playing] ([the|my|some] (music|playback|song))|(resume|continue|keep|start) playing|unpause) {flow=play} {tool=dialogue.start}
      example: play some music
    - say:
        - (pause [it|<music>|playback]|(stop|turn off|switch off) [playing] ([the|this] (music|song|playback))|stop playing|turn the music off) {tool=pause_media}
        - ([play|go to|skip to] [the] next [song|track|one]|skip [past|over] [it|this [one]|<track>] [to the next [song|track|one]]|(change|switch) <track>|[play] (another|a different) song) {tool=next_track}
        - ([play|go [back] to] [the] previous [song|track|one]|(play|go back to) the last (song|track)|go back (a|one) (song|track)) {tool=previous_track}
        - play (it|<music>) [a (bit|little)] (louder {action=up}|(quieter|softer) {action=down}) {tool=volume}
      example: next song

    - say:
        - (open {action=on}|<shut> {action=off}) (one of the windows|(the other|another|that|a different|one) window) {thing=window} {flow=which} {tool=dialogue.start}
      example: open the other window

  booking:
    - say:
        - ((book|reserve|make|get|schedule|i need|i want|i'd like|i would like|can (i|we) (get|have|book|reserve)) <a_table>|[a] table) (<booking_detail>)* {flow=book_table} {tool=dialogue.start}
        - (book|reserve) [it {there=true}|<destination>] (<detail>|<there>) (<booking_detail>)* {flow=book_table} {tool=dialogue.start}
      example: book a table for four tomorrow at 7 pm

  title:
    - say:
        - (play [me]|listen to|put on some|(i (want|need)|i'd like) to hear|let (me|us) hear|let's hear) [some] [the (song|track|album)] {*:title} [music] {flow=play} {tool=dialogue.start}
        - (put on|can i hear) [the (song|track|album)] {*:title} [music] {flow=play} {tool=dialogue.start} {weak=true}
      example: play Nevermind

  # Free text runs to the end of the utterance, so nothing inside a message is ever a command.
  message:
    - say:
        - (send <a_text> to|text|message) {*:to} <saying> {*:text} {flow=message} {tool=dialogue.start}
        - send <a_text> <saying> {*:text} to [my] {kin:to} {flow=message} {tool=dialogue.start}
        - (send|shoot|write) {*:to} <a_text> <saying> {*:text} {flow=message} {tool=dialogue.start}
        - (send <a_text> to|text|message) [my] {?:to} {*:text} {flow=message} {tool=dialogue.start}
      example: send a message to Mom saying I'm running late
  loose_message:
    - say:
        - (send|write|compose) <a_text> [<saying> {*:text}] {flow=message} {tool=dialogue.start}
        - ((send|write|compose) <a_text> to|text|message) (someone|somebody|[my] {?:to}) [please] {flow=message} {tool=dialogue.start}
        - (write|compose) <a_text> to {*:to} <saying> {*:text} {flow=message} {tool=dialogue.start}
        - send {*:text} to [my] {kin:to} {flow=message} {tool=dialogue.start} {weak=true}
        - (send|shoot|write) {*:to} <a_text> [{*:text}] {flow=message} {tool=dialogue.start}
        - (tell [my] {kin:to} [that]|tell [my] {?:to} (that|i'm {lead=I'm }|i'll {lead=I'll }|i {lead=I }|we're {lead=we're }|we {lead=we })|let {*:to} know [that]) {*:text} {flow=message} {tool=dialogue.start}
      example: text Ann

  # Only as a whole utterance: before other words it begins a title.
  bare_play:
    - say: play {flow=play} {tool=dialogue.start}
      example: play
  second_thought:
    - say: (never mind|forget (it|that)|cancel [it|that]) {tool=dialogue.no}
      example: navigate home, never mind
  rest:
    - say: "{*:words} {tool=dialogue.rest}"
      example: fridge off and navigate home
  idle:
    - say:
        - "[can i] (call|ring|tell|text|message) (me|it|you|us|them|him|her|that|this|what|of|a|an) [that] [{*:words}] {tool=dialogue.idle}"
        - dial (the|my) (fan|blower|air|ac|heat|heater|temperature|volume|music|sound|seat|brightness) [{*:words}] {tool=dialogue.idle}
        - dial (up|down|back) {*:words} {tool=dialogue.idle}
        - let (me|us|it|them|you) know [that] {*:words} {tool=dialogue.idle}
        - ((go|going) to (sleep|bed|hell|be)|find (out|my|it|that)|play (it|along|with|a game)|listen to (me|this|that)) [{*:words}] {tool=dialogue.idle}
      example: call it a day

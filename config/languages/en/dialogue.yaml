# English: yes, no, and sentences that lean on what went before. docs/dialogue.md lists the roots and the tools.
roots:
  context: ((<agreement>|<yes_or_no>|<cancel>) <after>|<opener> <before> <context> <after>)
  retraction: <opener> <before> <retraction> <after>
  joined: <joined>
  denial: <denial> <after>

rules:
  opener: "[oh|ok|okay|well|hmm|um|uh|wait|sorry|i'm sorry|oops|actually|alright|right|great|thanks|and|but|then] [wait|actually|that's enough]"
  correction: (no|nope|wait|sorry|actually|oops|i mean|i meant|i said|rather|scratch that|on second thought[s]|(yes|yeah|ok|okay) but|hang on|hold on)+
  yes_word:
    - yes|yeah|yep|yup|yea|sure [thing]|ok|okay|alright|all right|fine|confirm[ed]|affirmative|absolutely|definitely|certainly|of course|indeed|aye|uh huh|roger|you bet|right|good|very good|sure does|no problem
    - "[that's|that is] (correct|right|fine|good|perfect)|this is (good|fine)|exactly|great|perfect|cool|agreed|[that] sounds (good|great|perfect|fine)|why not|go (ahead|on) (then|and (send|book|call|do|open) [it|him|her|them])|go ahead|go for it|that works [for me]|works for me|(looks|all) good|that's it|(it's|it is) (ok|okay|fine|correct)|that's (ok|okay)"
    - (do|send|book|confirm) it [anyway|now]|open it anyway|please do|i'm sure|i am sure|i do|i would|i'd like that|i confirm|let's do it|(make|place) the (call|booking|reservation)|send [the message]
  no_word:
    - no|nope|nah|negative|no way|not (now|yet|really|right now|exactly|quite|that [one]|today)|(absolutely|certainly|definitely|of course|better|rather) not
    - "[please] (don't|do not) [(do|send|open|book|call|close) [it|that|him|her|them|anything|(the|that) (message|text|table)] [yet]|bother]|i (don't|do not|no longer) (want|need) [it|that|to [book|send|call|go] [it|there]|(a|the) (table|booking|reservation)] [anymore|any more|after all]"
    - i'd rather not|leave it|no need|that's (wrong|not (right|it|ok|okay))|[maybe] later|none [of (them|those|these)]|[i want] neither [one|of (them|those)]|reject it|negatory|no more|hold off|(it's|that's) not (necessary|needed)|wrong|incorrect|not sure|nothing|nobody|no one|nowhere
  cancel_word:
    - (cancel|abort|scrap|drop|discard|forget [about]) [it|that [one]|this|everything|the whole thing|all [of] that|it all|<under_way>]
    - (stop|quit|exit|never mind|delete) <under_way>|start (over|again)|that's all|stop talking|shut up|leave it alone
    - never mind [that]|nevermind|quit|exit|do nothing|i (changed|have changed) my mind|i've changed my mind|[it] doesn't matter
  under_way: "[the|my|that|this] (message|text|texting|call|calling|booking|reservation|table|search|searching|request|order)"
  it: ((it|that [one]|this [one]) {them=false}|(them [all]|those|both [of them]) {them=true})
  one_step: (one|1|a) [level|step|notch|click]
  little: "[just] (a [tiny|little|wee] bit|[a] little|a (touch|tad|notch|smidge)|bit|slightly|some|even|still)"
  how_far: ([by] (<heat_step>|<percentage>)|by {#number:value}|[by] <one_step>|[by] {#count:value} (levels|steps|notches) {unit=level}|<little> [more|further])
  target: (<heat>|<share>|<grade>|{#number:value}|{color:value})
  zone_one: "[(for|on|in|at|to|with)] (mine {zone=own}|[the] {zone} [one|ones {all=true}|seat[s]|side] (and [the] {zone} [one[s]])*)"
  own_verb: (open {gesture=open}|<shut> {gesture=close}|turn on {gesture=on}|turn off {gesture=off})
  likewise: too|as well|also|the same
  rank: "({ordinal:index}|(number|option|choice|result) {#count:index}|{#digits:index} (st|nd|rd|th))"
  ranked: "[the] (<rank> [one|option|result|choice|place|restaurant|cafe|[gas] station|coffee shop]|<best> [one|option]) [on the list]"
  best: ((nearest|closest|(something|a) (closer|nearer)) {by=distance_km}|(cheapest|least expensive|(something|a) cheaper) {by=price}|(best [rated]|(highest|top) rated) {by=rating} {highest=true})
  count: <digits>|<whole>

lists:
  ordinal:
    {
      1: first|top,
      2: second|middle,
      3: third,
      4: fourth,
      5: fifth,
      6: sixth,
      7: seventh,
      8: eighth,
      9: ninth,
      -1: last|final,
    }

sentences:
  # The recogniser is guided towards these two groups, so they hold only words that are hard to mistake.
  yes_or_no:
    - say: (yes|yeah|yep|yup|sure|ok|okay|confirm[ed]|correct|go ahead|do it|send it|please do|i'm sure|(do|open) it anyway)+ {tool=dialogue.yes}
      example: yes please
    - say: (no|nope|nah|no way|not now|(don't|do not) [(do|send|open) (it|that)]|leave it)+ [cancel] {tool=dialogue.no}
      example: no thanks
  cancel:
    - say: (cancel [it|that]|never mind|nevermind|forget (it|that))+ {tool=dialogue.no}
      example: never mind

  # Just after a navigation has begun, or while something moves.
  retraction:
    - say: "[no] ((cancel|abort) [it|that]|never mind|nevermind|forget (it|that)|i changed my mind|don't go there)+ {tool=dialogue.it} {gesture=off}"
      example: no, cancel that
  # With a pause after its first word, each of these would be a correction.
  denial:
    - say: no ({switch:thing}|{opening:thing}) {tool=dialogue.idle}
      example: no sunroof
  joined:
    - say: "{*:head} (and [then|also]|then|also|plus|but [also]) {*:words} {tool=dialogue.rest}"
      example: yes, and turn on the AC

  agreement:
    - say:
        - "[oh|um|uh|well] (yes|yeah|sure|ok|okay) [please] open it {tool=dialogue.yes}"
        - "[oh|um|uh|well] (<yes_word> [please])+ [(call|dial) (him|her|them)] {tool=dialogue.yes}"
      example: that sounds good
    - say: <opener> <before> (continue|go on|carry on|proceed|resume|where were we) {tool=dialogue.yes} {resume=true}
      example: carry on
    - say: "[(yes|yeah) [wait|actually]] <opener> <before> ((<no_word>|<cancel_word>) [thanks|thank you|please|just|wait])+ {tool=dialogue.no}"
      example: no, forget about it

  context:
    - say:
        - ((say|repeat) (that|it|this) [again|once more|one more time]|say again|repeat [yourself|(the|that) (question|options|list)|what you [just] said]) {tool=dialogue.repeat} {explicit=true}
        - (what did you [just] (say|ask) [again]|what was (that|(the|that) question|said) [again]|(i didn't|i did not) (hear|catch|get|understand) [that|you|it|what you said] [(say|repeat) [that|it] [again]]|ask [me] [that] again|hear that again|read (it|that) (back|again)) {tool=dialogue.repeat} {explicit=true}
        - ([i beg your] pardon [me]|come again|once again|read (that|them|the (list|options)) [out] [again] [for me]|what|huh|sorry|excuse me|what (are|were) (the|my) options [again]) {tool=dialogue.repeat}
      example: say that again
    - say:
        - "[<correction>|never mind] (undo|revert|reverse|roll back|take back) [it|that [one|too|again]|this|again|[the|my|that|your] [last|previous|latest] (one|thing|action|command|change[s]|step|request|adjustment|setting|operation) [(you|i) [just] (did|said|made)]|last|what (you|i) [just] (did|said|changed)] {tool=dialogue.undo}"
        - "[<correction>] ((put|change|set|switch|turn|take|roll) (it|that|them|everything) back|restore (it|that)|(revert|restore) [it|that|them]|[go|get] back [a step|one step|to [the] last [step]]) [[to] (how|the way|where|what|as|like) (it was|they were) [before]|to before|again|[to] [the] (previous|last|earlier|original) (setting[s]|state|value|temperature|position)] {tool=dialogue.undo}"
        - "[no] (i didn't mean (that|it|to [do that])|that was a mistake|cancel (the|my|that) (last|previous) (action|command|change|step|one)|cancel what (you|i) just (did|said)|i take that back|make it (like|as|how) it was [before]|back to (how|what) it was) {tool=dialogue.undo}"
      example: undo that

    - say:
        - "[<correction>] (open [up] {gesture=open}|<shut> {gesture=close}|(turn|switch) on {gesture=on}|(turn|switch|shut) off {gesture=off}) <it> [back] [up] [again|fully|completely|all the way] {tool=dialogue.it}"
        - "[<correction>] (turn|switch|shut|put) <it> [back] (on {gesture=on}|off {gesture=off}) [again] {tool=dialogue.it}"
        - <correction> (open {gesture=open}|<shut> {gesture=close}|on {gesture=on}|off {gesture=off}) {tool=dialogue.it}
        - ((lock|fold) {gesture=on}|(unlock|unfold|mute|disable) {gesture=off}|enable {gesture=on}) <it> [again] {tool=dialogue.it}
        - (back on {gesture=on}|off {gesture=off}|(on {gesture=on}|off {gesture=off}|open {gesture=open}|close {gesture=close}) again) {tool=dialogue.it}
      example: close it
    - say:
        - "[open (it|them)] (<little> [bit] (more|further)|more still|some more|(one|1) more|(give me|go|add|do|need) (<little> (more|further)|more)|(one|1) (more (step|level|notch|degree)|(step|level|notch) more)|another (step|level|notch|degree)) {tool=dialogue.it} {gesture=more}"
        - (further|keep going|[that's|it's] [still] not enough|more than that|<heat_step> more|<percentage> more|another (<heat_step>|<percentage>)) {tool=dialogue.it} {gesture=more}
        - ([that's|that is] [a (bit|little)] too (much|far)|not (that|so) (much|far)|back [off] a (bit|little)) {tool=dialogue.it} {gesture=reverse}
        - ([that's|that is] too (high {gesture=lower}|low {gesture=raise}|strong {gesture=decrease}|weak {gesture=increase})) {tool=dialogue.it}
        - ((do (it|that)|[the] same) again|again|once more|one more time) {tool=dialogue.it} {gesture=again}
      example: a bit more
    - say:
        - "[[make|turn|set|move|put] <it>] [<little>|<one_step>] (higher {gesture=raise}|lower {gesture=lower}|(stronger|faster|bigger|wider) {gesture=increase}|(less|weaker|slower|smaller|gentler) {gesture=decrease}|brighter {gesture=brighten}|(dimmer|darker) {gesture=dim}) [still|<how_far>] {tool=dialogue.it}"
        - "[(turn|roll|bring|put|move|bump|crank|wind) <it>|go] [back|<little>] (up {gesture=raise}|down {gesture=lower}) <how_far> {tool=dialogue.it}"
        - "((turn|bring|put|move|bump|crank) <it> [back]|<little> [more]) (up {gesture=raise}|down {gesture=lower}) [again] {tool=dialogue.it}"
        - (roll|wind) <it> [back] (up {gesture=close}|down {gesture=open}) [again] {tool=dialogue.it}
        - (raise {gesture=raise}|lower {gesture=lower}|increase {gesture=increase}|(decrease|reduce) {gesture=decrease}|brighten {gesture=brighten}|dim {gesture=dim}) <it> [again|<how_far>] {tool=dialogue.it}
        - (open {gesture=increase}|<shut> {gesture=decrease}) <it> (<little> [more|further]|more|further|wider|by <percentage>) {tool=dialogue.it}
      example: a little higher
    - say:
        - "[<correction>] ((set|change|put|turn|open|<shut>|lower|raise) <it> [back] [up|down] (to|at|on)|make <it>|[go] (back|up|down) to) <target> [instead] {tool=dialogue.it} {gesture=set}"
        - "[<correction>] [only|just] [(open|<shut>) <it>] [only|just] (<share>|<grade>) [instead] {tool=dialogue.it} {gesture=set}"
        - <correction> <target> {tool=dialogue.it} {gesture=set}
        - "[(set|turn|put|crank) <it> [up|down] [to]] [the] ((max|maximum|highest|full blast) {gesture=max}|(min|minimum|lowest) {gesture=min}) {tool=dialogue.it}"
        - (turn|crank) <it> all the way (up {gesture=max}|down {gesture=min}) {tool=dialogue.it}
        - all the way {tool=dialogue.it} {gesture=fully}
      example: make it 24

    - say:
        - "[do|make|set|<own_verb>] <zone_one> <likewise> {tool=dialogue.also}"
        - ([do] [the] same [thing] [goes]|repeat that|do (it|that)|also|what about|how about|and|now|likewise) <zone_one> [<likewise>] {tool=dialogue.also}
        - ([do] [the] same [thing] (for|with|to)|and|also) <where> ({switch:thing}|{opening:thing}) [<likewise>] {tool=dialogue.also}
        - <where> ({switch:thing}|{opening:thing}) <likewise> {tool=dialogue.also}
        - (same (here|for me)|[for] me <likewise>) {zone=own} {tool=dialogue.also}
        - "[do|<own_verb>] (that [one]|this one|the other [one|side]) <likewise> {tool=dialogue.also}"
      example: same for the passenger
    - say:
        - <correction> [not (that [one]|this one|mine)] <zone_one> [instead] {tool=dialogue.also} {instead=true}
        - (no|nope|[no|sorry|wait] i (mean|meant|said)) [not (that [one]|this one|mine)] <where> ({switch:thing}|{opening:thing}) [instead] {tool=dialogue.also} {instead=true}
      example: no, the rear left one

    - say: <pick> {tool=dialogue.pick}
      example: the second one
    - say:
        - ((show|tell|display) [me] more [options|results]|more (options|results)|what else [is there]|any (others|more)|next [page|one[s]]|anything else|[show [me]] the next (page|one[s]|few)) {page=1} {tool=dialogue.pick} {in_choice=true}
        - more {page=1} {tool=dialogue.pick} {in_choice=true} {gesture=more}
        - "[(go [back]|return) to|show [me]] [the] previous [page|one[s]] {page=-1} {tool=dialogue.pick} {in_choice=true}"
        - "[pick|choose|select] (any [one|of (them|those|it)]|anything|a random one|either [one]|whichever|whatever|you (choose|pick|decide)) [is fine|will do] {index=1} {tool=dialogue.pick} {in_choice=true}"
      example: show me more
    - say:
        - (what's on|what is on|show me|read me|tell me) ((the|their|its) menu [there|(at|of|for) <ranked>]|<ranked> menu) {field=menu} {tool=dialogue.describe}
        - what (do they|does (it|<ranked>)) (serve|have) [there] {field=menu} {tool=dialogue.describe}
        - how far [away] is (<it>|<ranked>) [from here] {field=distance_km} {tool=dialogue.describe}
        - ((what's|what is) (its|their|the) rating [of <ranked>]|how (good is (it|<ranked>)|is (it|<ranked>) rated)|is (it|<ranked>) [any] good) {field=rating} {tool=dialogue.describe}
      example: what's on the menu

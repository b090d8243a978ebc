# Words that only the planner reads. A key is as in the lexicon, or a plain word that planner.yaml may refer to.
version: 1
phrases:
  # Conditions
  when: >-
    [but] [only] if|[just] in case|provided [that]|providing|(as|so) long as|assuming [that]|should (it|there) [be]|in the event [that|of]|
    on [the] condition that|(check|see) (if|whether)|in case of
  when not: unless|except if
  whenso: "[and] if (so|yes)|in that case"
  then: then
  then apart: "[and] (either way|regardless|in any case|separately)"
  else: otherwise|[or] else|failing that
  else not: "[and|but] if not|if it isnt" # at the beginning it is the condition
  noun=window all: any [of the] window[s]
  noun=sunroof: roof
  noun=media: jams|racket
  noun=sunroof is: sunroofs|roofs
  noun=ac is: acs
  above: above|over|(more|higher|greater|louder|fuller) than|exceed[s]|exceeding|beyond|past|upwards of|north of|tops
  above inclusive: or (more|above|over|higher|warmer|hotter|faster)
  below inclusive: or (less|below|under|lower|colder|cooler|slower)
  above temperature: (warmer|hotter) than
  above speed: "[going|doing|driving] faster than|(going|doing|driving|travelling|traveling) (over|above|more than)"
  below: below|under|beneath|(less|lower|quieter) than|south of|(drops|dropped|falls|fallen|dips) (below|under)
  below temperature: (colder|cooler) than
  below speed: "[going|doing|driving] slower than|(going|doing|driving|travelling|traveling) (under|below|less than)"
  rain: >-
    rain[s]|raining|rainy|pouring [down]|drizzle|drizzling|wet|(its|it is) (raining|pouring)|showers|downpour|storming|stormy|
    (chucking|tipping|bucketing) [it] down|(starts|started|starting|begins|begun) (raining|to rain)|rain is (falling|coming down)|
    (raining|pouring|rainy|wet|drizzling) out|sprinkling|raindrops
  dry: dry [out]|(stopped|stops) raining|rain (has stopped|stopped|is over|has let up)|no rain
  quality=dim: night|nighttime|night time|dusk|gloomy|dark out|after (dark|sunset)|sun (is down|has set|has gone down)
  quality=bright: daytime|daylight|sunny [out]|(light|bright) (out|outside)|sun is (out|up|shining)
  moving: moving|driving|on the move|in motion|under way|underway|rolling along
  parked: parked [up]|stationary|standing still|(were|we are|im|i am|car is) stopped|at a standstill
  outside: outside|out there|outdoors
  is: >-
    were|weve [got]|ive|it has|has got|have got|we have|it gets|turns out|happens to be|reads|shows|it (looks|seems) (like|as if)|[the] rain sensor (says|detects|shows|reports|picks up)|[i|we] left|
    (cabins|cars) [getting|gotten]
  quality=low: running (low|out) [on|of]|low on
  mph: mph|miles (an|per) hour
  everything: >-
    everything [up|down]|it all [up]|all of it|the (whole car|lot|hatches)|the car up|up the car|all [the] openings|every opening|
    (whatever|anything|everything|all|what) [is|thats|that is] [still] open|(whats|whatevers) open
  everything verb=close: close up|button up|batten down [the hatches]|shut up shop

  # Likenesses. `versus` marks the place that is copied.
  same: >-
    [the] same|match[es]|matching|matched|identical|equal[s]|alike|sync|synced|synchronize|synchronise|align|equalize|equalise|
    even (up|out)|follow|mimic
  same versus: >-
    [the] same (as|way as)|(identical|equal|similar) to|(sync|synchronize|synchronise|align|level|match) [up] (with|to)|
    in (line|sync|step) with|(just|exactly) (like|as)|the way
  same copy: copy|replicate|duplicate|clone|apply
  same versus noun=temperature: "[just] as (warm|hot|cool|cold) as"
  same versus zone=passenger: (what|whatever) (the|my) (passenger (has|is using)|passengers got)
  same versus zone=driver: (what|whatever) the (driver (has|is using)|drivers got)
  like: like
  versus: as|from
  same copy zone=beside: mirror (hers|his|her|his side|her side)|(use|give me|take|borrow) (her|his) [exact] (setting[s]|setup)
  same copy zone=own: mirror (mine|my side)
  same zone=own: match[es] me
  versus zone=beside: as (her|him|my (wife|husband|partner|friend|girlfriend|boyfriend))
  feature: setup|configuration
  like zone=own: "[just|exactly] like me|(what|as|like|whatever) (i have|ive got|i do|im having)"
  versus zone=own: as me
  same versus zone=own: "[the] same as me"
  same versus zone=beside: same as (her|him|my (wife|husband|partner|friend|girlfriend|boyfriend))|(what|whatever) ((she|he) has|(shes|hes) (got|having|using)|(she|he) is (having|using))
  zone=beside: >-
    hers|his|theirs|(her|his|their) side|the other (side|seat)|(she|he) has [it]|(shes|hes) got|the seat (next to|beside) me|
    my (wifes|husbands|partners|friends|neighbors|neighbours|girlfriends|boyfriends) [side]
  owner zone=beside: her|their|him

  # Situations
  asleep: >-
    asleep|(is|are|has|have) gone to sleep|went to sleep|sleeping|napping|naptime|dozing [off]|snoozing|(dozed|nodded|dropped|drifted|conked|zonked) (off|out)|
    (fell|fallen|fast|sound) asleep|(take|taking|have|having) a (nap|rest|snooze)|(trying|wants|want) to (sleep|rest|nap)|out like a light|out cold
  child: baby[s]|babies|kid[s]|child[s]|children|toddler[s]|infant[s]|newborn[s]|little (one[s]|guy[s]|girl[s]|boy[s])|[my] (son[s]|daughter[s])|twins
  someone: he|she|they|hes|shes|[my] (wife|husband|partner|mother|mom|mum|father|dad|grandma|grandpa)|someone[s]|somebody[s]
  comfortable: comfortable|comfy|cozy|cosy|peaceful|calm|nice|snug|pleasant|restful|nice and (quiet|calm|cozy|cosy|comfy)|(dont|do not|lets not) (wake|disturb) [up]
  tired: >-
    sleepy|drowsy|im (falling asleep|dozing off|tired|exhausted)|falling asleep|(keep me|stay|staying) (awake|alert)|nodding off|
    keep my eyes open|yawning|perk me up
  sick: carsick|car sick|nauseous|nauseated|nausea|queasy|motion sick[ness]|feel[s] (sick|ill)|feeling (sick|ill)|throw up|dizzy
  smoke: smoke|smoky|fumes|exhaust|tunnel|smog|smoggy|dust|dusty|pollution|polluted|sandstorm
  wash: car wash|carwash|wash[ing] the car|car washed
  phoning: on (the phone|a call)|(take|taking|answer) (a|this) [phone|work] call|conference call|phone call|call coming in
  book: (read|reading) (a|my|her|his) (book|map|paper)|(want|wants|trying|like) to read
  sun: "[the] sun[s]|sunshine|sunlight"
  fog: (thick|heavy|dense) fog|foggy (out|outside|ahead|road)|(into|in|through) [the] fog|fog (ahead|outside|bank)
  snow: snow|snowing|snowy|blizzard|sleet
  leaving: (getting|get|stepping) out|leaving the car|done for the day

  # Errands
  find: >-
    find|look (for|up)|looking for|search [for]|locate|hunt (down|for)|dig up|track down|recommend|suggest|pick [out] (a|an|the)|scout [out]|
    (is|are) there (a|an|any)|wheres (a|the)
  eat: fancy|craving|in the mood for|hungry [for]|starving|feel like|[to] eat|dying for|could go for
  table: >-
    [get|grab|book|reserve|make|arrange|sort out] [me|us] (a|the) (table|reservation|booking)|table|reservation[s]|booking|
    book [us|me] [in]|reserve|(get|save) us (seats|a spot)
  go: >-
    (take|get|drive|bring|run|guide|lead|route|direct) (me|us) [over|straight|right] (there|to|over)|head [straight] (there|over|to|for)|
    (go|drive) [straight] there|navigate [me|us] [there|to]|[start] navigating|start [the] (navigation|route|guidance)|
    directions [there|to]|(show|lead) [me|us] the way|(set|plot|plan) (a|the) (route|course) [there|to]|get there|(show|tell) (me|us) how to get there|set [up] the navigation|lets go|then (take|drive) (me|us)
  rated: >-
    (well|highly|top|best|highest) (rated|reviewed)|good|best|decent|great|excellent|popular|the top|
    with [the] (good|great|high|top|best|highest) (review[s]|rating[s])
  near: nearby|nearest|closest|close by|(near|around|close to) (here|me|us)|in (the area|town)|on the way|not (far|too far) [away]
  cheap: cheap[est]|cheaper|affordable|inexpensive|budget
  people: people|persons|of us|guests
  number=2: for two
  unknown: (gas|petrol|fuel|charging|service) station|car park|parking (lot|garage|spot|space)|fast food|snack bar|sushi bar

  # Everyday words that the lexicon lacks
  verb=off: >-
    ditch|douse|axe|nix|scrap|extinguish|snuff [out]|(knock|cut) (off|out)|put out|cease|discontinue|suspend|remove|dump|lay off|
    (had|thats) enough (of|with)|enough (of|with)|(im|were|i am|we are) (done|finished|through) with|(can|could) do without|do away with|
    no longer (need|want)|switching off|spare (me|us)|put an end to|a rest
  verb=on: >-
    launch|trigger|spark [up]|(kick|spin|start) (in|up)|to come on|switching on|hook me up with|treat (me|us) to|
    hit me with|(could|can) do with|wouldnt mind
  lot: a (good|great|fair) (deal|bit)|big time
  verb=close: seal [up]|slam|zip up|(shut|close[d]) tight
  verb=set: whack|shove|bung|yank|notch (the|it)|ramp|ratchet|edge|inch (the|it)|twist|swing|park (the|it)|wang
  way=high: amp [up]|juice [up]|beef up|step up|pep up|turn it way up
  way=low: dampen|muffle|tame|rein in|trim|(dial|scale|cut|wind|ease|throttle) back [on]|back off|(go|take it) easy on|ease up on
  way=dim: dim (the|my|it)
  bit: a (smidgen|shade|whisker|peg|fraction|wee bit|teensy bit|tiny amount)|ever so slightly|somewhat|marginally
  want: >-
    be (a dear|a pal|a darling|so kind|good enough|kind enough) (and|as to|to)|id (appreciate|be grateful for)|how would you like to|
    would be (nice|great|good|lovely|perfect|ideal)|(would|will|should) (do|suit me [fine]|do nicely)|do (me|us) a solid [and]|id love|let|shall we|will you|would you|
    ill (have|take)|needs|wants|ought to [be]|could stand to [be]|(its|it is) time [to|for]|time for
  filler: >-
    km h|kmh|kph|(km|kilometers|kilometres) (an|per) hour|too please|you (see|find|notice|detect|sense)|joint|somewhere|someplace|
    exactly|honestly|seriously|basically|simply|pronto|straight away|at once|real quick|this instant|cheers|ta|pal|bro|captain|chief|
    darling|love|my friend|old|stupid|blasted|pesky|wretched|whole|ish|nicely|properly|gently|tight|tightly|currently|
    at the moment|at all|since|seeing as|finally|over here|out|the weather|being|accordingly|shh|shhh

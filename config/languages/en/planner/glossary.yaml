# Words that only the planner reads. A key is as in the lexicon, or a plain word that planner.yaml may refer to.
version: 1
phrases:
  when: "[only] if|in case|provided [that]|providing|(as|so) long as|assuming|should it [be]|in the event [that|of]|on condition that|(check|see) (if|whether)"
  when not: unless
  then: then|[and] if so|in that case
  else: otherwise|[or] else|failing that
  else not: if not|if it isnt # at the beginning it is the condition
  noun=window all: any [of the] window[s]
  above: above|over|(more|higher|greater|warmer|hotter|faster|louder) than|exceed[s]|exceeding|beyond|past|upwards of|north of
  below: below|under|beneath|(less|lower|colder|cooler|slower|quieter) than|south of
  same: "[the] same [as|way as]|match[es]|matching|identical|equal[s]|(sync|synchronize|synchronise|align|level) [up] (with|to)|sync|in line with|(just|exactly) like|the way"
  same copy: copy|replicate|duplicate|clone
  like: like
  zone=beside: hers|his|theirs|(her|his|their) (side|seat)|the other (side|seat)|my (wifes|husbands|partners|friends|neighbors)|(she|he) has [it]|(shes|hes) got
  owner zone=beside: her|their
  everything: everything [up]|it all [up]|the whole car|the car up|all [the] openings|whatever is open|anything [thats] open
  rain: rain[s]|raining|rainy|pouring|drizzle|drizzling|wet|(its|it is) (raining|pouring)|showers|downpour|storming|chucking it down
  dry: dry|(stopped|stops) raining|rain (has stopped|stopped|is over)
  quality=dim: night|nighttime|night time|dusk|gloomy
  quality=bright: daytime|daylight|sunny|light (out|outside)
  moving: moving|driving|on the move|in motion|under way|underway
  parked: parked|stationary|standing still|(were|we are|im|i am) stopped|at a standstill
  outside: outside|out there|outdoors
  is: (were|weve|ive|it has|has got|have got|it gets|turns out|happens to be|reads|shows|left)
  mph: mph|miles (an|per) hour
  filler: km h|kmh|kph|(km|kilometers|kilometres) (an|per) hour|too please|you (see|find|notice|detect)
  asleep: asleep|sleeping|napping|dozing|(dozed|nodded|dropped) off|(take|taking|have|having) a (nap|rest|snooze)|(trying|wants|want) to (sleep|rest|nap)
  child: baby[s]|kid[s]|child[s]|children|toddler[s]|little one[s]|son[s]|daughter[s]
  comfortable: comfortable|comfy|cozy|cosy|peaceful|calm|nice
  tired: sleepy|drowsy|(falling|fall) asleep|(keep me|stay|staying) (awake|alert)|wake me up|nodding off|keep my eyes open
  sick: carsick|car sick|nauseous|queasy|motion sick[ness]|feel[s] sick|feeling sick|throw up
  smoke: smoke|smoky|fumes|exhaust|tunnel|smog|smoggy|dust|dusty|pollution|polluted
  wash: car wash|carwash|wash[ing] the car|car washed
  phoning: on (the phone|a call)|(take|taking|answer) (a|this) [phone|work] call|conference call|phone call
  book: (read|reading) (a|my|her|his) (book|map|paper)|(want|wants|trying|like) to read
  sun: "[the] sun[s]|sunshine|sunlight"
  fog: (thick|heavy|dense) fog|foggy (out|outside|ahead|road)|(into|in|through) [the] fog|fog (ahead|outside|bank)
  snow: snow|snowing|snowy|blizzard|sleet
  leaving: (getting|get|stepping) out|leaving the car|done for the day
  find: find|look for|search for|locate|hunt down|dig up|track down
  eat: fancy|craving|in the mood for|hungry for|feel like
  table: table|reservation|booking|book|reserve
  go: (take|get|drive|bring|run) (me|us) [over] (there|to)|head (there|over|to|for)|go there|navigate [there|to]|directions
  rated: (well|highly|top|best) rated|good|best|decent|great
  near: nearby|nearest|closest|close by|near here|around here
  cheap: cheap[est]|affordable|inexpensive|budget
  people: people|persons|of us|guests
  number=2: for two

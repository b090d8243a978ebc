# English phrase by phrase, for sentences that no template takes. docs/understanding.md explains the keys.
lexicon:
  fahrenheit: [60, 90]
  misheard: { two: to, too: to, "2": to }
  contractions: { s: is, re: are }

  rules:
    the: the|my|our
    lamp: light|lamp
    lamps: light[s]|lamp[s]|lighting
    side: "[hand] [side]"
    rear: (rear|back)
    turn: turn|switch|put|power|flip|flick
    driver: driver[s]
    passenger: passenger[s]|co driver[s]|codriver[s]|shotgun
    mirror: "[side|wing|door|outside|outer|exterior|side view|sideview] mirror[s]"
    outlet: floor|feet|face|vent|roof|top|bottom|windshield|windscreen
    can_be: possible|it (goes|gets|can go|will go)|itll go|they (go|get|will go)|theyll go|you can
    glass: windshield[s]|windscreen[s]|wind shield|wind screen

  phrases:
    # Things
    noun=window: "[side] window"
    noun=window all: "[side] windows"
    noun=glass: glass
    noun=windshield: <glass>
    noun=sunroof: "[panoramic] (sunroof|sun roof|moonroof|moon roof|skylight|son roof)|roof window"
    noun=shade: "[roof] (sunshade[s]|sun shade[s]|sunblind|sun blind|shade[s])|roof (blind|cover)"
    noun=shade noun=sunroof: (sunroof|moonroof) (blind|cover|curtain)
    noun=trunk: "[rear] (trunk|boot|tailgate|tail gate|liftgate|lift gate|hatch) [lid]"
    noun=door: door
    noun=door all: doors
    noun=car: car[s]|vehicle|cabin
    noun=lock: locks|central locking|door lock[s]
    noun=childlock: (child|childrens|kid[s]|kiddie) [safety|proof] lock[s]|childlock[s]|window lock[s]
    noun=ac: air condition[ing]|air conditioner[s]|air con|aircon|a c|ac|climate [control]|hvac|air co
    noun=temperature: temperature[s]|temp[s]|thermostat
    noun=heater: heater[s]|heat|heating|warmers|(warm|hot) air
    noun=heating: heated|warming
    noun=cooling: cooling|cooled|coolers|(cold|cool) air
    noun=ventilation: ventilation|ventilated|venting
    noun=defrost verb=on: (defrost|defog|demist|deice|de ice) (the|my)
    noun=seat noun=heater verb=on: (heat|warm) [up] (my|the) seat [up]
    noun=wheel noun=heater verb=on: (heat|warm) [up] (my|the) [steering] wheel [up]
    noun=reading verb=on zone=own: give me my (reading|map) <lamp>
    noun=seat noun=cooling verb=on: cool [down] (my|the) seat [down|off]
    noun=ventilation verb=on: ventilate
    noun=purifier verb=on: purify [the] [cabin] air|clean the [cabin] air
    noun=massage verb=off: "[thats] enough [of the] massage"
    noun=ac verb=off: "[thats] enough [of the] (ac|a c|air con|air conditioning)"
    noun=ac verb=on: hit the (ac|a c|air con|aircon|air conditioning)
    noun=hud verb=on: (bring up|show [me]) <the> (hud|head[s] up display)
    noun=hud verb=off: hide <the> (hud|head[s] up display)
    noun=ambient verb=on: (lets have|give (me|us)|(i|we) could do with) some (ambient|mood) <lamps>
    noun=defrost zone=rear: heated <rear> (screen|window|windscreen|windshield)
    noun=fan way=big: blow (harder|stronger|more)
    noun=fan way=small: blow (softer|less|more gently)
    noun=vent: "[air] vent[s]"
    noun=air: air
    noun=fan: airflow|air flow|fan[s]|blower[s]
    noun=direction: direction|distribution|delivery
    noun=recirc: recirculation|recirc|recirculate[d]|recirculating|circulation|circulate|circulating|(inside|recycled|cabin) air
    noun=fresh verb=off: stop letting [the] (fresh|outside) air in
    noun=fresh: (fresh|outside) air [intake]
    noun=fresh verb=on: let [some|the] (fresh|outside) air in|let in [some] (fresh|outside) air
    noun=defrost: defrost[er]|defrosters|defrosting|defog[ger]|defoggers|defogging|demist[er]|demisters|demisting|de (ice[r]|fog|frost|mist)|deice[r]|unfog|(fog|frost|ice) removal
    noun=fragrance: fragrance|scent|perfume|air freshener|(aroma|scent|fragrance) diffuser
    noun=purifier: purifier|purification|ionizer|ioniser|air cleaner
    noun=seat: seat|chair
    noun=seat all: seats|chairs
    noun=seat noun=heating: (seat|butt|bum|bun) warmer|(butt|bum) heater
    zone=own noun=seat noun=ventilation: my seat (fan|cooler)
    zone=own noun=seat noun=heating: my seat warmer
    noun=seat noun=heating all: seat (warmers|heaters)|(butt|bum|bun) warmers
    noun=seat noun=ventilation: seat (cooler|fan|ac|air conditioning)|air conditioned seat
    noun=seat noun=warmth: seat (temperature|temp)
    noun=backrest: backrest|back rest|seatback|back of (the|my) seat
    noun=massage: massage[r]|massagers|massaging|a back massage
    noun=wheel: steering wheel|wheel|steering
    noun=wheel noun=heating: "[steering] wheel warmer"
    noun=mirror noun=heating: <mirror> warmer[s]
    noun=dome: overhead dome <lamp>|(dome|ceiling|roof|overhead|courtesy) <lamps>|cabin (<lamp>|lighting)
    noun=reading: (reading|map|spot) <lamp>|spotlight
    noun=reading all: (reading|map|spot) (lights|lamps)|spotlights
    noun=ambient: (ambient|mood|ambience|ambiance|accent|atmosphere) <lamps>|ambient
    noun=interior noun=light: (interior|inside) <lamp>|<lamp> (inside|in) the (car|cabin)
    noun=interior noun=light all: (interior|inside) (lights|lamps|lighting)|cabin (lights|lamps)|lights (inside|[in] here)|lights (inside|in) the (car|cabin)
    noun=light: <lamp>
    noun=lights: lights
    noun=exterior: (exterior|outside) (lights|lamps|lighting)
    noun=headlight: headlight[s]|head light[s]|headlamp[s]|head lamp[s]
    noun=lowbeam: (low|dipped) beam[s] [lights]|dipped headlights
    noun=highbeam: (high|full|main) beam[s] [lights]|brights
    noun=foglight: fog (light[s]|lamp[s])|foglight[s]|foglamp[s]|fogs
    noun=parking: (parking|side|position|marker) (light[s]|lamps)|sidelights
    noun=hazard: hazard[s]|(hazard [warning]|emergency) (light[s]|flashers|blinkers)|[four way] flashers|four ways
    noun=mirror: <mirror>|my side mirror[s]
    noun=wiper: wiper[s]
    noun=sound: volume|sound|audio
    noun=media: music|media|radio|stereo|speaker[s]|song|tunes|podcast
    noun=navigation: (navigation|nav|gps|sat nav|satnav|guidance|directions) [voice|prompt[s]|guidance]|voice guidance
    noun=screen: "[center|centre|central|middle|main|infotainment] (screen|display|touchscreen|touch screen)"
    noun=hud: hud|h u d|head[s] up display
    noun=charger: wireless [phone] (charger|charging) [pad]|(charging|wireless) pad
    noun=brightness: brightness
    noun=color: color|colour
    noun=speed: speed
    noun=strength: strength|intensity
    noun=position: position
    noun=angle: angle
    noun=fuel: (fuel|gas|petrol|gasoline|diesel) [tank]|tank
    noun=hands: hand[s]|fingers
    noun=bottom: butt|bum|backside
    noun=body: (my|our) (toes|ears|arms|neck|nose)

    # Places
    zone=own: "[on] my [own] side|mine|my own|(next to|beside|by|above) me"
    zone=own noun=window: my window
    zone=own noun=seat: my seat
    zone=driver: <driver>|front <driver> [side]|<driver> [side] front
    zone=driver_side: <driver> side
    zone=passenger: "[front] <passenger>|front <passenger> side|<passenger> [side] front"
    zone=passenger_side: <passenger> side
    zone=front: front [row|combined|side]|first row|up front
    zone=rear: rear [row|combined|side]|back (row|combined)|second row|backseat[s]
    zone=rear way=back: back
    zone=left: left <side>
    zone=right: right <side>
    zone=front_left: (front left|left [hand] front) <side>
    zone=front_right: (front right|right [hand] front) <side>
    zone=rear_left: (<rear> left|left [hand] <rear>) <side>
    zone=rear_right: (<rear> right|right [hand] <rear>) <side>
    zone=rear_driver: <rear> <driver> [side]|<driver> [side] <rear>|behind the driver
    zone=rear_passenger: <rear> <passenger> [side]|<passenger> [side] <rear>|behind the passenger
    zone=rear at: (in|for|at) [the] <rear> seat[s]
    all: (all|both|every|each) [of] [four]|the two|everywhere|(all|every|both) [the] zone[s]|everyone[s]|everybody[s]|whole|entire|both sides

    # Verbs
    verb=set: >-
      set|change|adjust|alter|modify|tweak|tune|customize|customise|configure|convert|turn|switch|put|make|bring|move|
      get|give|roll|wind|slide|push|pull|scoot|shift|take|place|select|choose|dial|bump|pump|kick|knock|jack|flip|go|tone|
      do|touch|reset|nudge|hit|throw|stick|flick|chuck|bung|shove|whack|scooch|gimme|draw
    verb=set weak: keep|maintain
    verb=set done: changed|adjusted|altered|modified|turned|switched|configured|moved|rolled|turning|switching|setting the|rolling|putting|making|changing|adjusting
    verb=on: >-
      [<turn>] [back] on|enable|activate|start [up]|engage|begin|initiate|use|run|allow|resume|fire up|wake up|boot up|power up|
      light up|apply|could use|could do with|restore
    verb=on done: activated|enabled|engaged|started|running|going|active|online|operating|powered (on|up)|blowing|working
    verb=off: >-
      [<turn>|shut|cut] [back] off|turn out|put out|disable|deactivate|disengage|kill|cut|(shut|power) down|shutdown|get rid of|
      quit|exit|end|disconnect|terminate|lose|no more|enough with|[im|were] done with|(i|we) no longer need
    verb=off cancel: cancel
    verb=off done: deactivated|disabled|disengaged|stopped|offline|powered (off|down)
    verb=open: open [up]|pop [open]
    verb=open done: opened|opening
    verb=close: close [up]|shut
    verb=close done: closed|closing|shutting
    verb=stop: stop|halt|pause
    verb=lock: lock [up]
    verb=lock done: locked|locking
    verb=unlock: unlock
    verb=unlock done: unlocked
    verb=fold: fold [in|up]|retract|tuck [in]
    verb=fold done: folded [in]
    verb=open noun=shade: (pull|roll|draw|slide) back <the> [roof] (sunshade|shade|blind)|(pull|roll|draw) <the> [roof] (sunshade|shade|blind) back
    verb=unfold: unfold|fold [them] out|open them out|extend|deploy
    verb=fold noun=mirror: (pull|bring|tuck|put) [the|my|both] <mirror> in
    verb=unfold noun=mirror: (fold|put|swing|push|bring) [the|my|both] <mirror> [back] out
    verb=mute implies=sound: on mute|mute|silence|silent|hush
    verb=mute done: muted|silenced
    verb=unmute implies=sound: unmute|un mute
    verb=unmute done: unmuted
    verb=clear: clear [up]
    verb=on noun=wiper: start wiping [the <glass>]|hit the wipers
    verb=off noun=wiper: stop wiping [the <glass>]
    verb=on noun=massage: give me a [seat|back] massage
    verb=set implies=direction: point|direct|aim|blow|send|redirect
    verb=on noun=defrost: (clear|remove|get rid of|melt) [the] (fog|mist|frost|ice|condensation) [off|from]|get [the] (fog|mist|frost|ice|condensation) off

    # Ways and qualities
    way=ascend: "[back] up|crank|blast"
    way=ascend full: right [back] up
    way=descend full: right [back] down
    way=descend: "[back] down"
    way=high hauls: raise
    way=high: rise|higher|increase|increment|boost|hike|elevate|lift|amplify
    way=high done: raised|increased|raising|increasing
    way=low hauls: lower|drop
    way=low: decrease|decrement|reduce|lessen|diminish|ease [off|back|it (back|off)]|tone down|(dial|scale) [it] back|back off the|go (easy|easier) (on|with)
    way=low noun=temperature: off the (temperature|temp|thermostat)
    way=low done: lowered|decreased|reduced|lowering|decreasing|reducing
    way=big: stronger|harder|bigger|wider|intensify|strengthen
    way=small: weaker|gentler|smaller|less|lighter|weaken
    way=big weak: more|further
    way=warm: warmer|hotter|toastier|(warm|heat) (it|things|me|us) up|warm up|more (warm|hot)|less (cold|chilly)
    way=cool: cooler|colder|chillier|cool [it|things|me|us] (down|off)|more (cool|cold)|less (hot|warm)|chill
    way=loud: louder|more loud|speak up
    way=quiet: quieter|softer|more quiet|quieten [down]|quiet [it] down|less loud|keep it down|soften
    way=bright: brighter|brighten [up]
    way=dim: dim (it|them|the)|dimmer|darker|darken|less bright
    way=fast: faster|quicker
    way=slow: slower|slow down
    way=fast noun=wiper: speed up [the|my] wiper[s]
    way=forward: forward[s]|closer [to the wheel]
    way=back: backward[s]|rearward[s]|(further|farther) back
    way=recline: recline|(lean|tilt|lay) back
    way=recline noun=seat: (lean|tilt|tip|lay) <the> (seat|backrest|seatback) back
    way=upright: upright|straighten [up]|straighter
    quality=warm: warm|hot
    quality=cool: cool|cold
    quality=warm remark: >-
      toasty|balmy|boiling [hot]|burning [up|hot]|sweating|sweaty|roasting|baking|sweltering|scorching|melting|
      overheating|(a|an) (oven|furnace|sauna)|stifling
    quality=cool remark: >-
      chilly|freezing [cold]|frozen|frigid|frosty|nippy|shivering|icy|ice cold|(a|an) (freezer|icebox)|brr[r]|arctic|numb
    quality=warm too is: heat (is|feel[s]) [gotten|getting] (intolerable|unbearable|too much)
    quality=high mode=high: high|hi
    quality=low mode=low: low
    quality=fast mode=high: fast
    quality=slow mode=low: slow
    quality=big mode=high: strong|powerful
    quality=small mode=low: weak|gentle
    quality=big too: too much
    quality=loud: loud
    quality=loud is: noisy|deafening|blaring
    quality=quiet: quiet|soft
    quality=quiet done: (its|it is) [so|very|really] quiet
    quality=cool done: (thats|that is) [so|very|really|pretty] cool
    quality=bright: bright|blinding|glaring
    quality=dim: dim|dark
    end=max: max|maximum|maximal|maximize|maximise|max out|flat out|full [blast|power|tilt]|strongest|biggest|[as] (strong|hard) as <can_be>|to the top
    end=min: min|minimum|minimal|minimize|minimise|weakest|smallest
    end=high: highest|as high as <can_be>
    end=low: lowest|as low as <can_be>
    end=warm: warmest|hottest|as (warm|hot) as <can_be>
    end=cool: coolest|coldest|as (cool|cold) as <can_be>
    end=loud: loudest|as loud as <can_be>
    end=quiet: quietest|as quiet as <can_be>
    end=bright: brightest|as bright as <can_be>
    end=dim: dimmest|darkest|as (dim|dark) as <can_be>
    end=fast: fastest|top speed|as fast as <can_be>
    end=slow: slowest|as slow as <can_be>

    # Modes
    mode=medium: medium|mid|middle|moderate|normal
    mode=auto: auto|automatic|automatically|automate[d]|rain (sensing|sensor)
    mode=interval: intermittent|interval
    mode=crack: crack [open]|a (sliver|slit)|an inch
    mode=feet: feet|foot|floor|footwell[s]|legs
    mode=face: face[s] [level]|body|chest|head|at me
    mode=windshield: (to|at|toward[s]|onto) [the] <glass>
    mode=upward: upward[s]
    mode=downward: downward[s]
    mode=red: red
    mode=orange: orange|amber
    mode=yellow: yellow
    mode=green: green
    mode=cyan: cyan|teal|turquoise|aqua
    mode=blue: blue
    mode=sky: (sky|light|ice) blue
    mode=purple: purple|violet
    mode=pink: pink
    mode=rose: rose|magenta
    mode=gold: gold[en]
    mode=indigo: indigo
    mode=white: white

    # Amounts
    unit=degree: degree[s]|°
    unit=celsius: celsius|centigrade|(degree[s]|°) c
    unit=fahrenheit: fahrenheit|f
    unit=percent: "%|percent|per cent"
    unit=level prefix: level[s]|stage
    unit=level: notch[es]|step[s]|click[s]|bar[s]|points|tick[s]
    unit=minus: minus|negative
    unit=over: /
    number=0.5: "[a|one] half [a|of the way]|halfway|half way|and a half"
    number=1 unit=degree: a degree
    number=1 unit=level: a (notch|step|level|click|tick)|first (level|setting|stage)
    number=2 unit=level: second (level|setting|stage)
    number=3 unit=level: third (level|setting|stage)
    number=2: a couple [of]
    number=100: a hundred
    number=25 unit=percent fraction: (a|one) (quarter|fourth) [of the way]|quarter way
    number=75 unit=percent fraction: three (quarters|fourths) [of the way]
    number=33 unit=percent fraction: (a|one) third [of the way]
    number=67 unit=percent fraction: two thirds [of the way]
    number=20 unit=percent fraction: (a|one) fifth [of the way]
    bit: a [little|tiny|wee] bit|a (little|touch|tad|smidge|hair)|slightly|partly|partway|part way
    lot: a [whole] lot|lots|much|way|significantly|considerably|substantially
    full: all the way|altogether|as (far|wide) as <can_be>|fully|completely|totally|entirely|wide

    # Small words
    filler: >-
      the|a|an|our|your|this|these|those|some|any|just|only|now|right (now|away)|immediately|quickly|quick|thanks|
      thank you|ta|cheers|lah|whoa|um|uh|er|erm|hey|hello|ok|okay|alright|all right|well|yeah|yo|computer|jarvis|buddy|mate|dude|
      for (me|us)|me|us|i|we|you|[in|out] here|inside|(in|inside|of) (the|this|my|our) (car|vehicle|cabin)|in car|as well|
      really|very|quite|pretty|rather|kind of|kinda|sort of|so|super|extremely|absolutely|darn|damn|bloody|friggin|
      freaking|freakin|like|maybe|perhaps|possibly|about|around|roughly|approximately|be|go ahead [and]|make sure to|
      try [to|and]|you know|i think|i guess|side|s|than (it is|its) [outside]|asap|again|ones|that|there|man|gosh|wow|ugh|god|
      for a (bit|while|moment|second|minute)|[for] a sec|for now|would be (nice|nicer|great|good)
    filler mine: my
    filler falters: hmm|ah|oh|you know what
    want: >-
      please|kindly|[i|we] (want|need|would like|prefer|wanna|gotta|have to) [you] [to]|(ive|weve|i have|we have) got to|
      (id|wed) (like|love|prefer|appreciate|rather have) [you] [to]|i wouldnt mind [having]|lets [have]|let us|help me|time to|(should|needs to|has to|must|can) (be|go)|(could|may|might) go|
      (how|what) about|why dont you|cant you|(we|you) should|i (wonder|was wondering) if you (could|can|would)|do me a (favor|favour) [and]|if you (can|could|would|dont mind|please)|if possible|
      when you (can|get a chance)|dont forget to|i wish
    want perhaps: (could|may|might) be
    want object: make sure [that]|make it so [that]
    can: >-
      (can|could|would|will|wont) (you|u|ya)|(can|could|may) (i|we) (have|get)|(would|do) you mind|can|could|
      (are you|would you be) able to|is it possible to|would it be possible to|do you think you (can|could)|any chance (you (can|could)|of)
    can may: (can|could|may) (i|we)|(am i|would i be|will i be) able to
    to: to [its]|into|onto|toward[s]|until it is|back to|over to
    to at: at [its]|on its|to keep (it|the car|the cabin) at
    by: by
    again: another|even|extra
    at: on the|on my|in|for|over|from|with
    of: of
    pronoun: it|them|em|things
    pronoun behalf: their
    too: too|overly|excessively
    too is: why is it so|why am i so
    is then: (its|im|i am|it is|we are) [getting|gotten]
    is: (i|we) have got|ive got|weve got|somewhat|this is|i find it [to be]|gotten|theyre|were all|feel[s]|feeling|is (getting|gotten)|getting|gets|seem[s] [to be]|thats|theres|still|already
    is opener: is|are|am
    enough: enough
    aside: as|than
    purpose: so [that] (i|we|he|she|they|the kids) (can|could|dont|wont|cant)|so that|so (theyll|shell)|to (let|keep|save)
    not: dont|do not|not|never|no need (to|for)|without|avoid|refrain from|(id|i would) rather (you didnt|not)|doesnt|shouldnt|mustnt|didnt|neither|nor
    not too: not (so|that|as)
    not is: isnt|arent|(its|im) not|aint
    not weak: leave
    anymore: anymore|any more|any longer
    particle: alone|as it is|as they are|where it is
    except: except [for]|(but|and) not|apart from|other than|excluding|besides|aside from
    and: and|plus|as well as|along with|also
    or: or
    then: then|and then|after that|afterwards|next|but|because|cause|while youre at it|at the same time
    correct: >-
      i (mean|meant)|no (wait|sorry|actually)|wait [no]|sorry|oops|actually|or rather|make that|on second thought[s]|
      correction|my bad|hold on|hang on
    retract: "no|nope"
    rather: instead
    cancel: never mind|nevermind|forget (it|that|about it)|(cancel|scratch|ignore|undo|skip) (that|it)|dont bother|just kidding|leave it|disregard [that]|scrap (that|it)|no thanks|(im|i am) [just|only] (kidding|joking)|(just|only) joking|(that|it) was [just|only] a joke|[i|ive] changed my mind|i take (that|it) back|ignore me|hold off on that
    cancel not: (better|maybe) not|not (yet|now|just yet)|hold off [on]
    opener: setting[s] on|do (you|i|we)|does|did|has|have (i|we|you)|will (it|the|i)|would (it|the)|should|shall i|who|where[s]
    question: >-
      what[s]|which|whether|how|why|status|state|check|verify|confirm|tell me|remind me|inform|update|know|wonder[ing]|rundown|
      show me|report|find out|or not|on or off|off or on|explain|let me know|curious|current[ly]|been|ask
    if: if|unless|when[ever]|once|after|before|until|till|in case|suppose|supposing|imagine|assuming|later|tomorrow|tonight|soon|what if|wish
    quote: >-
      said|say[s]|saying|told|tells|asked|yelled|shouted|wrote|heard|the (word[s]|phrase|command|sentence)|translate|spell|mean[s]|
      used to|usually|always|sometimes|often|i like|cried|replied|screamed|whispered|begged|goes like|(he|she) goes|(keep|keeps|kept) (telling|asking|shouting|yelling)
    tale: he|she|they|was|were|had|yesterday|earlier|last (night|time|week)|i left|you left
    behalf: for (him|her|them)

    # Remarks
    noun=defrost verb=on remark: "[all] ((fogging|fogged|misting|misted|steaming|steamed|icing|iced|frosted) [up|over]|foggy|misty|steamy)"
    implies=fan way=big remark: stuffy|airless|muggy
    implies=fan way=small remark: drafty|draughty|windy|breezy
    implies=sound way=loud remark: (cant|cannot|can barely|can hardly) hear [anything|a thing]
    noun=wiper verb=on remark: its (raining|pouring|starting to rain)|it is raining|it started (raining|to rain)
    noun=massage verb=on remark: my back (hurts|aches|is (sore|aching|killing me))
    noun=recirc verb=on remark: (it (smells|stinks)|its (smelly|smoky|dusty)) [bad] (outside|out there)

    # Not the car's functions
    feature: mode[s]|system[s]|control[s]|mechanism[s]|feature[s]|function[s]|option[s]|button|unit
    feature panel: setting[s]
    page: page|menu|app|panel|interface|tab|preferences|(home|settings|climate|navigation|radio|bluetooth) screen
    lack implies=temperature implies=light implies=door: fridge|refrigerator|oven|freezer|cup holder[s]|armrest|(child|baby|car) seat
    lack implies=brightness: instrument cluster|dashboard
    lack: >-
      headrest|head rest|footrest|lumbar [support]|glove (box|compartment)|glovebox|hood|bonnet|frunk|
      front trunk|(fuel|gas|charge|charging) (door|cap|port|flap)|engine|ignition|motor|horn|brake[s]|braking|handbrake|cruise [control]|autopilot|lane|
      collision[s]|crash[es]|pedestrian|blind (spot|zone)|traffic|parking|park assist|drowsiness|alert[s]|alarm[s]|warning[s]|notification[s]|chime[s]|
      camera[s]|dash cam|dashcam|sensor[s]|radar|suspension|traction|tire[s]|tyre[s]|seat belt[s]|seatbelt[s]|airbag[s]|bluetooth|wifi|wi fi|hotspot|
      equalizer[s]|equaliser|bass|treble|midrange|surround|balance|fader|turn signal[s]|indicator[s]|blinker[s]|tail light[s]|taillight[s]|
      (rear view|rearview|vanity|streaming|inside|interior) mirror|visor|<outlet> and [the|my] <outlet> [and [the] <outlet>]|side (window[s]|glass) (defrost[er]|defog[ger]|demist[er])|washer|(third|fourth) row|
      sync|synch|synchronize|unsync|unsynch|eco|economy|comfort|sport|fan only|garage|battery|ringer|ringtone|headphones|outside|weather|
      kitchen|bedroom|bathroom|living room|house|tv|television
    errand: >-
      play|listen to|put on some|navigate|take (me|us)|drive (me|us|to)|(get|give me) directions|directions to|search [for]|look (for|up)
    errand weak: route|find|call|phone|ring|book|reserve|skip|order
    errand done: (next|previous) (song|track)|(go|drive|take me|navigate) home
    dictate: text|message|send [a|an] (text|message|text message|email)|email|reply|remind me to|note|tell (him|her|them|mom|mum|dad|my)

# English word lists and shared phrases. docs/grammar.md gives the syntax.
script: Latin

numerals:
  values:
    {
      zero: 0,
      oh: 0,
      one: 1,
      two: 2,
      three: 3,
      four: 4,
      five: 5,
      six: 6,
      seven: 7,
      eight: 8,
      nine: 9,
      ten: 10,
      eleven: 11,
      twelve: 12,
      thirteen: 13,
      fourteen: 14,
      fifteen: 15,
      sixteen: 16,
      seventeen: 17,
      eighteen: 18,
      nineteen: 19,
      twenty: 20,
      thirty: 30,
      forty: 40,
      fifty: 50,
      sixty: 60,
      seventy: 70,
      eighty: 80,
      ninety: 90,
      half: 0.5,
    }
  multipliers: { hundred: 100 }
  point: [point]
  minus: [minus, negative, "-"]

roots:
  command: <before> ((<halt>|<command>) <between> (<command> <between>)* [<message>] | <message> | <cancel> <after>)
  answer: <before> ((<halt>|<command>) <between> (<command> <between>)* [<message>] | <message> | (<cancel>|<yes_or_no>) <after>)

rules:
  # Politeness and joints
  before: "[hey|hi|ok|okay] [computer|jarvis] [um|uh|so|well] <ask>"
  ask: "[please|now] [(can|could|would|will) you|(i want|i need|i'd like|i would like) [you] to|let's|go ahead and|help me] [please|kindly] [just|also]"
  after: "[for me] [now|right now|too|as well] [please] [thanks|thank you]"
  between: <after> [and|then|and then|but|plus] <ask>
  the: "[the|my|our|the car's|the car]"

  # Numbers
  digit: one|two|three|four|five|six|seven|eight|nine
  teen: ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen
  tens: <digit>|<teen>|(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety) [<digit>]
  whole: zero|<tens>|[a|<digit>] hundred [[and] <tens>]
  number: "((-) <digits>|[minus|negative] (<digits>|<whole>)) [point (zero|oh|<digit>|<digits>)+|and a half|1 (/) 2]"
  degrees: <number> (degree[s]|°) [and a half]|half a degree
  heat:
    - "{#degrees:value} [celsius|centigrade|c]"
    - "{#number:value} (celsius|centigrade|c) [degrees]"
    - "({#degrees:value}|{#number:value}) (fahrenheit|f) [degrees] {unit=fahrenheit}"
  heat_step: <heat>|a degree {value=1}|a couple [of] degrees {value=2}
  percentage: "{#number:value} (%|percent|per cent) {unit=percent}"
  share: <percentage>|{fraction:value} {unit=percent}
  grade: (level|stage|speed|setting) {#number:value} {unit=level}
  quantity: <share>|<grade>|{#number:value}
  amount: "[by] (<percentage>|({#number:value}|a {value=1}) (level[s]|step[s]|notch[es]) {unit=level}|{#number:value}|<bit>)"
  bit: a (bit|little [bit]|touch|tad) [more]|slightly|some [more]|more

  # Verbs
  turn: turn|switch|put|power|flip
  set: set|change|adjust|put|turn|switch|make|bring|move|keep
  raise: increase|raise|boost|(turn|bump|crank|pump|bring) up
  lower: decrease|lower|reduce|drop|(turn|bring) down
  direction: (<raise> {action=up}|<lower> {action=down})
  way: (up {action=up}|down {action=down})
  comparison: ((higher|louder|stronger|faster|brighter) {action=up}|(lower|quieter|softer|weaker|slower|dimmer|darker) {action=down})
  extreme: "[the|its] ((max|maximum|highest|full [blast|power|speed]) {action=max}|(min|minimum|lowest) {action=min}) [level|setting]"
  shut: close|shut
  check: tell me|check|let me know|do you know|i want to know

  # Things, with the places that they are in
  where: "([(all|both) [of] {all=true}] [the] [two] {zone} (and [the] {zone})*|(all|both|every) [of] [the|my] [four] {zone=all}|[the|our|the car's|the car])"
  in: (in|on|for|at) ([the] {zone} [seat[s]]|my side {zone=own}|the (car|cabin)|here)
  but: (except|but|apart from) [for] [the] ({zone:except} [one[s]|window[s]|seat[s]]|mine {except=own})
  switched: <where> {switch:tool} [<in>] [<but>]
  switches: <each:switched> ([and] <each:switched>)*
  opened: <where> {opening:tool} [<in>] [<but>]
  openings: <each:opened> ([and] <each:opened>)*
  levelled: <where> {level:tool} [<in>]
  window: <where> <window_name> [<in>] [<but>] {tool=window}
  window_name: window|windows {all=true}
  air_conditioner: air conditioning|air conditioner|air con|aircon|a c|ac|climate control|climate|hvac
  temperature_name: "[cabin|interior|air|<air_conditioner>] (temperature|temp)|thermostat|heat|heating|heater"
  temperature: <where> <temperature_name> [<in>] {tool=temperature}
  climate: <where> (<temperature_name>|<air_conditioner>) [<in>] {tool=temperature}
  seat_name: seat|seats {all=true}
  seat: <where> <seat_name>
  backrest: <where> [seat] (backrest|seat back|seatback|back rest) {tool=seat_recline}
  seat_heating_name: <seat_name> (heating|heat|heater|warmer|(heaters|warmers) {all=true})|heated <seat_name>
  seat_ventilation_name: <seat_name> (ventilation|cooling|cooler|vent|fan|(coolers|vents) {all=true})|(ventilated|cooled) <seat_name>
  massage_name: "[<seat_name>] (massage|massager)|massaging <seat_name>"
  ambient_name: (ambient|mood|ambience|accent) (light[s]|lighting)
  wiper_name: "[front] [windshield|windscreen] wiper[s]"
  mirror_name: "[side|wing|door|outside|exterior|side view] mirror[s]"
  mirrors: <where> <mirror_name> {tool=mirror_fold}
  doors: (<where> (door|doors {all=true}) [<in>]|[the|my] (car|vehicle)) {tool=door_lock}
  defroster: defrost|defroster[s]|defrosting|defog|defogger[s]|demister[s]|demist
  windshield: "[front] (windshield|windscreen)|front window"
  rear_glass: (rear|back) (window|windshield|windscreen|glass)
  airflow: <where> (air|airflow|air flow|vents|air (distribution|direction)|fan) [<in>] {tool=air_direction}
  asked: <switched>|<opened>|<doors>|<mirrors>
  state: "[still|currently|all] [turned|switched] (on|off|open[ed]|closed|shut|up|down|locked|unlocked|folded [in|out]|unfolded|running|active|enabled|disabled|engaged|muted)"

lists:
  zone:
    own: my {mine=true}|my own [side]
    driver: driver['s]|front driver['s] [side]|driver['s] [side] front
    passenger: "[front] (passenger['s]|co driver['s])|front passenger['s] side|passenger['s] [side] front"
    driver_side: driver['s] side
    passenger_side: passenger['s] side
    front: front [row]|first row
    rear: (rear|back) [row]|second row|backseat
    left: left [hand] [side]
    right: right [hand] [side]
    front_left: front left [side]|left front
    front_right: front right [side]|right front
    rear_left: (rear|back) left [side]|left (rear|back)
    rear_right: (rear|back) right [side]|right (rear|back)
    rear_driver: (rear|back) driver['s] [side]|driver['s] [side] (rear|back)
    rear_passenger: (rear|back) passenger['s] [side]|passenger['s] [side] (rear|back)

  fraction:
    50: half|halfway|half way|a half
    33: (a|one) third [of the way]
    67: two thirds [of the way]
    25: (a|one) quarter [of the way]
    75: three quarters [of the way]

  # Functions that are turned on and off
  switch:
    air_conditioning: <air_conditioner> [system]
    recirculation: "[air] (recirculation|recirc|recirculating) [mode]|recirculated air"
    fresh_air: (fresh|outside) air [mode|intake]
    front_defrost: "[front|<windshield>] <defroster>"
    rear_defrost: (rear|back|<rear_glass>) <defroster>|<rear_glass> (heater|heating)|heated <rear_glass>
    both_defrost: (both|front and (rear|back)) <defroster>
    fan: fan[s]|blower
    seat_heating: <seat_heating_name>
    seat_ventilation: <seat_ventilation_name>
    massage: <massage_name>
    dome_light: (dome|cabin|ceiling|roof|overhead) (light[s]|lamp)|(interior|inside) light
    reading_light: (reading|map) (light|lamp|(lights|lamps) {all=true})|spotlight
    ambient_light: <ambient_name>
    headlights: headlight[s]|head light[s]|headlamp[s]|lights
    low_beam: (low|dipped) beam[s] [headlights|lights]|dipped headlights
    high_beam: (high|full|main) beam[s] [headlights|lights]|brights
    fog_lights: fog (light[s]|lamp[s])|foglight[s]
    front_fog_light: front (fog (light[s]|lamp[s])|foglight[s])
    rear_fog_light: (rear|back) (fog (light[s]|lamp[s])|foglight[s])
    parking_lights: (parking|side|position) light[s]|sidelights
    hazard_lights: hazard[s]|(hazard [warning]|emergency|warning) (light[s]|flashers)|flashers
    all_lights: all [of] [the] lights|every light
    interior_lights: "[all [of] [the]] (interior|inside) lights"
    exterior_lights: "[all [of] [the]] (exterior|outside) lights"
    mirror_heating: <mirror_name> (heating|heater[s]|heat|<defroster>)|heated <mirror_name>
    wipers: <wiper_name>
    child_lock: "[window] child [safety] lock[s]|window lock[s]"
    steering_wheel_heating: "[steering] wheel (heating|heater|heat|warmer)|heated [steering] wheel"
    air_purifier: air purifier
    head_up_display: hud|head[s] up display
    wireless_charging: wireless (charging|charger)
    both_fog_lights: front and rear (fog (light[s]|lamp[s])|foglight[s])
    fragrance: fragrance|scent|perfume|air freshener
    center_screen: "[center|centre|main] (screen|display|touchscreen)"
    passenger_screen: passenger['s] (screen|display)
    volume: sound

  # Functions that open and close
  opening:
    window: <window_name>
    sunroof: sunroof|sun roof|moonroof|moon roof
    sunshade: sunshade|sun shade|shade|(sunroof|sun roof|moonroof|roof) (shade|blind|sunshade|cover)
    trunk: trunk|boot|tailgate|liftgate|hatch

  # Functions that take a number or a level
  level:
    fan: "[<air_conditioner>] (fan[s]|blower) [speed|level]|airflow|air flow"
    seat_heating: <seat_heating_name> [level]
    seat_ventilation: <seat_ventilation_name> [level]
    massage: <massage_name> [level|intensity|strength]
    ambient_brightness: <ambient_name> [brightness|intensity]|ambient (brightness|intensity)|brightness of the <ambient_name>
    screen_brightness: (screen|display) brightness|brightness of the (screen|display)
    volume: "[media|music|audio|radio|sound] volume [level]|music|sound|radio"
    navigation_volume: (navigation|nav|guidance|gps) [voice] volume|navigation voice
    wipers: <wiper_name> [speed]

  dimmable:
    ambient_brightness: <ambient_name>
    screen_brightness: screen|display

  scene:
    airing: airing
    rainy_day: rainy day
    winter: winter

  seat_function:
    seat_heating: <seat_heating_name>
    seat_ventilation: <seat_ventilation_name>
    massage: <massage_name>

  strength:
    33: low
    67: medium
    100: high

  fan_strength:
    20: low
    50: medium
    80: high

  wiper_mode:
    SLOW: slow|low
    MEDIUM: medium|normal
    FAST: fast|high
    INTERVAL: interval|intermittent
    RAIN_SENSOR: auto|automatic|rain (sensor|sensing)

  air_direction:
    UP: up|upward[s]|[the] (windshield|windscreen)
    MIDDLE: "[the] middle|[the|my] (face|body|chest)"
    DOWN: down|downward[s]|[the|my] (feet|floor|legs|footwell)

  color:
    "#FF0000": red
    "#FFA500": orange
    "#FFFF00": yellow
    "#00FF00": green
    "#00FFFF": cyan
    "#0000FF": blue
    "#800080": purple
    "#FFC0CB": pink
    "#FFFFFF": white

  # What can only be asked about
  gauge:
    speed: speed
    fuel: (fuel|gas|petrol) [level]
    cabin_temperature: (cabin|inside|interior) temperature|temperature (inside|in the (car|cabin)|in here)
    gear: gear
    rain: rain (level|intensity)
    daylight: daylight [level]|light level
    power: (power|ignition) (state|status)
    location: location|position

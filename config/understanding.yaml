# What combinations of words mean, in any language. The words are in languages/<lang>/lexicon.yaml.
# docs/understanding.md describes each key.
version: 1

# A reading at `act` or above is carried out, one at `ask` or above is put as a question, and any other is dropped.
thresholds: { act: 0.9, ask: 0.5 }
# How often each kind of reading is right. `cabind bench understand calibration` fits these.
confidence: { template: 0.995, written: 0.975, by_sound: 0.917, ambiguous: 0.5 }

# The templates pass over "in the car", which narrows these, so the lexicon reads such a sentence again.
reread: [all_lights]

steps_in_a_lot: 3
most_terms: 64

# What "I'm cold" may change at once. Anything else is only offered.
remarks_may_change:
  [
    temperature,
    fan,
    air_conditioning,
    recirculation,
    fresh_air,
    air_direction,
    front_defrost,
    rear_defrost,
    both_defrost,
    volume,
    navigation_volume,
  ]

classifier:
  model: classifier # a folder, or the name of one under models/; null leaves the stage out
  # What it may change without asking: nothing that moves, unlocks or shines outside.
  may_change:
    [
      temperature,
      fan,
      air_conditioning,
      recirculation,
      fresh_air,
      air_direction,
      front_defrost,
      rear_defrost,
      both_defrost,
      volume,
      navigation_volume,
      seat_heating,
      seat_ventilation,
      massage,
      steering_wheel_heating,
      mirror_heating,
      fragrance,
      air_purifier,
      reading_light,
      ambient_light,
      ambient_brightness,
      ambient_color,
    ]
  most_words: 48
  load_ms: 20000
  answer_ms: 5000
  idle_ms: 120000

# A later clause may leave out a part: "the seat's heating and massage".
parts: [seat, ambient, screen, mirror, wheel, wiper, ac, navigation, windshield]
# After another noun these end a longer name, and begin no new one: "door light".
heads:
  [
    light,
    lock,
    temperature,
    air,
    sound,
    brightness,
    color,
    speed,
    strength,
    position,
    angle,
    direction,
    screen,
    door,
    shade,
    glass,
    defrost,
    media,
    navigation,
    car,
  ]
# These may still follow a thing and its verb: "the fan to maximum speed".
tails: [speed, strength, position, angle, height, ventilation, car]
# These add nothing beside another noun: "the car window".
idle_nouns: [car]

# A complaint of one asks for the other.
opposites:
  [
    [warm, cool],
    [high, low],
    [big, small],
    [loud, quiet],
    [bright, dim],
    [fast, slow],
    [forward, back],
    [recline, upright],
  ]

# What each verb, way, end and mode does to a kind of function. One that is not listed makes no sense for it.
kinds:
  switch:
    verbs: &on_off { "on": "on", open: "on", "off": "off", close: "off", stop: "off" }
  heater:
    verbs: *on_off
    ways: { warm: "on", cool: "off", ascend: "on" }
    ends: { max: "on" }
  surface:
    ways: { warm: "on", cool: "off" }
  overdone:
    ways: { small: "off" }
  clearing:
    verbs: { clear: "on", "on": "on", open: "on", "off": "off", close: "off", stop: "off" }
    ends: { max: "on" }
  wiping:
    verbs: { clear: "on" }
  lock:
    verbs: { lock: "on", unlock: "off" }
  latch:
    verbs: { lock: "on", unlock: "off", open: "off", close: "on" }
  child_lock:
    verbs: { lock: "on", unlock: "off", "on": "on", open: "on", "off": "off", close: "off" }
  lid:
    verbs: { open: "on", close: "off" }
    ways: { ascend: "on", descend: "off" }
  fold:
    verbs: { fold: "on", unfold: "off", close: "on", open: "off" }
  window:
    verbs: { open: "on", close: "off", stop: stop, fold: "off" }
    ways: { descend: up, ascend: down, low: up, high: down, big: up, small: down }
    ends: { max: max, min: min, low: max, high: min, bottom: max, top: min }
    modes: { crack: 10 }
    units: [none, percent]
    travels: true
  roof:
    verbs: { open: "on", close: "off", stop: stop }
    ways: { big: up, small: down, back: up, forward: down }
    ends: { max: max, min: min, bottom: max }
    modes: { crack: 10 }
    units: [none, percent]
    travels: true
  shade:
    verbs: { open: "on", close: "off", stop: stop, fold: "on" }
    ways: { big: up, small: down }
    ends: { max: max, min: min, bottom: max }
    modes: { crack: 10 }
    units: [none, percent]
    travels: true
  temperature:
    verbs: &only_sets { "on": set, open: set, close: set }
    ways: { ascend: up, descend: down, high: up, low: down, big: up, small: down, warm: up, cool: down }
    ends: { max: max, min: min, high: max, low: min, top: max, bottom: min, warm: max, cool: min }
    units: [none, degree, celsius, fahrenheit, level]
  climate:
    verbs: *only_sets
    ways: { high: up, low: down, warm: up, cool: down }
    ends: { high: max, low: min, warm: max, cool: min }
    units: [none, degree, celsius, fahrenheit]
  warmth:
    verbs: *only_sets
    ways: { warm: up, cool: down }
    ends: { warm: max, cool: min }
    units: &degrees [degree, celsius, fahrenheit]
  degrees:
    verbs: *only_sets
    ways: { ascend: up, descend: down, high: up, low: down, big: up, small: down, warm: up, cool: down }
    units: *degrees
  fan:
    verbs: *on_off
    ways:
      &more {
        ascend: up,
        descend: down,
        high: up,
        low: down,
        big: up,
        small: down,
        fast: up,
        slow: down,
        loud: up,
        quiet: down,
      }
    ends: &most { max: max, min: min, high: max, low: min, top: max, bottom: min, fast: max, slow: min }
    modes: { low: 20, medium: 50, high: 80 }
    units: &levels [none, percent, level]
  blast:
    verbs: *only_sets
    ways: { big: up, small: down }
    ends: { max: max, min: min }
    modes: { low: 20, medium: 50, high: 80 }
    units: [level, percent]
  nudge:
    ways: { ascend: up, descend: down }
  aim:
    verbs: *only_sets
    modes: { face: MIDDLE, medium: MIDDLE, feet: DOWN, windshield: UP, upward: UP, downward: DOWN }
  seat:
    verbs: *on_off
    ways: *more
    ends: *most
    modes: &three { low: 33, medium: 67, high: 100 }
    units: *levels
  seat_heat:
    verbs: *on_off
    ways: { ascend: up, descend: down, high: up, low: down, big: up, small: down, warm: up, cool: down }
    ends: { max: max, min: min, high: max, low: min, warm: max }
    modes: *three
    units: *levels
  warmer:
    ways: { warm: up }
    ends: { warm: max }
  cooler:
    ways: { cool: up }
    ends: { cool: max }
  slide:
    verbs: { stop: stop }
    ways: { forward: down, back: up }
    ends: { forward: min, back: max }
  lean:
    ways: { recline: up, upright: down }
    ends: { recline: max, upright: min }
  backrest:
    verbs: { stop: stop }
    ways: { recline: up, upright: down, back: up, forward: down, descend: up, ascend: down, low: up, high: down }
    ends: { recline: max, upright: min, back: max, forward: min, low: max, high: min }
    units: [degree]
  brightness:
    verbs: *only_sets
    ways: { ascend: up, descend: down, high: up, low: down, big: up, small: down, bright: up, dim: down }
    ends: { max: max, min: min, high: max, low: min, top: max, bottom: min, bright: max, dim: min }
    modes: { low: 20, medium: 50, high: 80 }
    units: *levels
  glow:
    verbs: *only_sets
    ways: { bright: up, dim: down }
    ends: { bright: max, dim: min }
  lit:
    ways: { bright: "on" }
  color:
    verbs: *only_sets
    modes:
      {
        red: "#FF0000",
        orange: "#FFA500",
        yellow: "#FFFF00",
        green: "#00FF00",
        cyan: "#00FFFF",
        blue: "#0000FF",
        purple: "#800080",
        pink: "#FFC0CB",
        white: "#FFFFFF",
        rose: "#FF007F",
        gold: "#FFD700",
        indigo: "#4B0082",
        sky: "#87CEEB",
      }
  wipers:
    verbs: *on_off
    ways: *more
    ends: *most
    modes: { low: SLOW, medium: MEDIUM, high: FAST, interval: INTERVAL, auto: RAIN_SENSOR }
    units: [none, level]
  volume:
    verbs: { "on": "on", open: "on", "off": "off", close: "off", mute: "off", unmute: "on" }
    ways: &louder { ascend: up, descend: down, high: up, low: down, big: up, small: down, loud: up, quiet: down }
    ends: &loudest { max: max, min: min, high: max, low: min, top: max, bottom: min, loud: max, quiet: min }
    modes: { medium: 50 }
    units: *levels
  source:
    verbs: { mute: "off", unmute: "on", open: set, close: set }
    ways: *louder
    ends: *loudest
    units: [percent]
  noise:
    verbs: { mute: "off", unmute: "on", open: set }
    ways: { loud: up, quiet: down }
    ends: { loud: max, quiet: min }
  gauge: {}

# Which function a set of nouns names, in any order. The first sense that fits the rest of the clause wins.
senses:
  - {
      tool: window,
      kind: window,
      nouns: "(window|glass|window glass|door window|door glass) [position|ventilation|height]",
    }
  - { tool: sunroof, kind: roof, nouns: "sunroof [glass|position|ventilation]", at: { front: sunroof } }
  - { tool: sunshade, kind: shade, nouns: "[sunroof] shade [position]", at: { front: sunshade } }
  - { tool: trunk, kind: lid, nouns: "trunk [door]", at: { rear: trunk } }
  - { tool: door_lock, kind: lock, nouns: "none|car|door" }
  - { tool: door_lock, kind: latch, nouns: "[door] lock" }
  - { tool: child_lock, kind: child_lock, nouns: "[window] childlock|window lock" }

  - { tool: air_conditioning, kind: switch, nouns: ac }
  - { tool: air_conditioning, kind: switch, nouns: "[ac] cooling", bare: "on" }
  - { tool: temperature, kind: temperature, nouns: "[ac|air|heater|cooling|ac air|ac heater|ac cooling] temperature" }
  - { tool: temperature, kind: climate, nouns: "ac [heater|heating|cooling]|heater", numbers: [10.5, 1000] }
  - { tool: temperature, kind: degrees, nouns: "none|car|air|ac|heater|cooling", needs_number: true }
  - { tool: temperature, kind: warmth, nouns: "none|car|air|ac|body" }
  - { tool: temperature, kind: climate, nouns: air|car, numbers: [16, 90], needs_number: true }
  - { tool: fan, kind: blast, nouns: "ac [heater]" }
  - { tool: fan, kind: fan, nouns: "[ac|heater] (fan|air|fan air|vent fan) [speed|strength]|ac speed" }
  - { tool: fan, kind: fan, nouns: ac, numbers: [1, 10], needs_number: true }
  - { tool: temperature, kind: temperature, nouns: "[ac] heater" }
  - { tool: fan, kind: nudge, nouns: ac, unsure: true }
  - { tool: air_conditioning, kind: switch, nouns: "ac (heater|heating)" }
  - { tool: air_conditioning, kind: switch, nouns: heater, unsure: true }
  - {
      tool: air_direction,
      kind: aim,
      nouns: "[ac] [air|fan|vent|air fan] direction|[ac] (air|fan|vent)|ac|seat (air|fan)",
    }
  - {
      tool: air_direction,
      kind: switch,
      nouns: "windshield [vent] (air|fan|direction|air direction|fan direction|air fan direction|air fan)|windshield vent",
      bare: "on",
      value: UP,
    }
  - { tool: fan, kind: fan, nouns: "vent [speed]|ac ventilation", unsure: true }
  - { tool: recirculation, kind: switch, nouns: "[ac] [air] recirc [air]", bare: "on" }
  - { tool: fresh_air, kind: switch, nouns: "[ac] [air|vent] fresh [recirc] [ventilation]", bare: "on" }
  - tool: front_defrost
    kind: clearing
    nouns: "[ac|window|glass|windshield|windshield glass] defrost|windshield [glass] (heating|[ac] heater)"
    bare: "on"
    at:
      &defrosters {
        rear: rear_defrost,
        rear_left: rear_defrost,
        rear_right: rear_defrost,
        front: front_defrost,
        front_left: front_defrost,
        front_right: front_defrost,
        driver: front_defrost,
        passenger: front_defrost,
        driver_side: front_defrost,
        passenger_side: front_defrost,
        own: front_defrost,
        all: both_defrost,
        front rear: both_defrost,
      }
  - { tool: front_defrost, kind: wiping, nouns: windshield, at: *defrosters }
  - {
      tool: rear_defrost,
      kind: heater,
      nouns: "(window|glass) (heating|heater)",
      bare: "on",
      zones: [rear],
      at: *defrosters,
    }
  - { tool: fragrance, kind: switch, nouns: "[ac] fragrance" }
  - { tool: fragrance, kind: overdone, nouns: fragrance, remark: true }
  - { tool: air_purifier, kind: switch, nouns: "[ac] [air] purifier", bare: "on" }

  - {
      tool: seat_heating,
      kind: seat_heat,
      nouns: "seat (heating|[ac] heater) [temperature|strength]",
      bare: "on",
    }
  - { tool: seat_heating, kind: seat_heat, nouns: seat warmth }
  - {
      tool: temperature,
      kind: degrees,
      nouns: seat warmth,
      needs_number: true,
      zones: [driver, passenger, front, rear, front_left, front_right, rear_left, rear_right],
    }
  - { tool: seat_ventilation, kind: seat, nouns: "seat (ventilation|cooling|vent) [air|strength|speed]", bare: "on" }
  - { tool: massage, kind: seat, nouns: "[seat] massage [strength]", bare: "on" }
  - { tool: seat_heating, kind: warmer, nouns: "seat|bottom" }
  - { tool: seat_ventilation, kind: cooler, nouns: "seat|bottom" }
  - { tool: seat_ventilation, kind: seat, nouns: ventilation, zones: [driver, passenger] }
  - { tool: seat_heating, kind: seat_heat, nouns: heating, zones: [driver, passenger] }
  - { tool: seat_ventilation, kind: seat, nouns: ventilation, unsure: true }
  - { tool: seat_heating, kind: seat_heat, nouns: heating, unsure: true }
  - { tool: seat_position, kind: slide, nouns: "seat [position]" }
  - { tool: seat_position, kind: slide, nouns: none, zones: [driver, passenger] }
  - { tool: seat_recline, kind: lean, nouns: "seat [angle]" }
  - { tool: seat_recline, kind: backrest, nouns: "[seat] backrest [angle|position]" }
  - { tool: steering_wheel_heating, kind: heater, nouns: "wheel (heating|[ac] heater)", bare: "on" }
  - { tool: steering_wheel_heating, kind: surface, nouns: "wheel|hands" }

  - { tool: dome_light, kind: switch, nouns: "[interior] dome" }
  - { tool: reading_light, kind: switch, nouns: "[interior] reading" }
  - { tool: ambient_light, kind: switch, nouns: "[interior] ambient" }
  - { tool: ambient_color, kind: color, nouns: "[interior] (ambient|light) [color]" }
  - { tool: ambient_brightness, kind: brightness, nouns: "[interior] ambient [lights] [brightness]" }
  - { tool: dome_light, kind: switch, nouns: "interior light", at: { all: interior_lights } }
  - { tool: headlights, kind: switch, nouns: headlight, at: { front: headlights } }
  - { tool: reading_light, kind: switch, nouns: light, zones: [own, driver, passenger, rear, rear_left, rear_right] }
  - { tool: dome_light, kind: switch, nouns: light, zones: [], at: { all: all_lights } }
  - { tool: headlights, kind: switch, nouns: lights, zones: [], at: { all: all_lights } }
  - { tool: ambient_brightness, kind: glow, nouns: "[interior] (light|lights)", unsure: true }
  - { tool: dome_light, kind: lit, nouns: "none|car", remark: true }
  - { tool: exterior_lights, kind: switch, nouns: exterior }
  - { tool: low_beam, kind: switch, nouns: "lowbeam [headlight]", bare: "on" }
  - { tool: high_beam, kind: switch, nouns: "highbeam [headlight]", bare: "on" }
  - {
      tool: fog_lights,
      kind: switch,
      nouns: foglight,
      at: { front: front_fog_light, rear: rear_fog_light, front rear: both_fog_lights, all: both_fog_lights },
    }
  - { tool: parking_lights, kind: switch, nouns: parking }
  - { tool: hazard_lights, kind: switch, nouns: hazard, bare: "on" }

  - { tool: mirror_fold, kind: fold, nouns: mirror }
  - { tool: mirror_heating, kind: heater, nouns: "mirror (heating|heater|defrost)", bare: "on" }
  - { tool: mirror_heating, kind: surface, nouns: mirror }
  - { tool: wipers, kind: wipers, nouns: "[windshield] wiper [speed]", at: { front: wipers } }

  - { tool: volume, kind: volume, nouns: "[media] sound" }
  - { tool: volume, kind: source, nouns: media }
  - { tool: volume, kind: noise, nouns: "none|car" }
  - { tool: navigation_volume, kind: volume, nouns: navigation sound }
  - { tool: navigation_volume, kind: source, nouns: navigation }
  - {
      tool: center_screen,
      kind: switch,
      nouns: screen,
      at: { passenger: passenger_screen, passenger_side: passenger_screen, front_right: passenger_screen },
    }
  - {
      tool: screen_brightness,
      kind: brightness,
      nouns: "[screen] brightness",
    }
  - { tool: screen_brightness, kind: glow, nouns: screen }
  - { tool: head_up_display, kind: switch, nouns: hud }
  - { tool: wireless_charging, kind: switch, nouns: charger }

  - { tool: fuel, kind: gauge, nouns: fuel }
  - { tool: speed, kind: gauge, nouns: speed }

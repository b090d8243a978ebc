# When cabind speaks unasked; docs/proactive.md explains it.
# A file that `proactive` in cabind.yaml names is laid over this one and needs only the keys that it changes.
version: 1

enabled: true

trip:
  ends: { signal: Vehicle.LowVoltageSystemState, is_not: "ON" }
  opening_ms: 600000 # its first ten minutes: one prompt at most, and the time in which habits are seen and offered
  pause_ms: 120000 # after a shorter stop, as when cranking, the same trip goes on
  settle_ms: 3000 # for the head unit to say who is driving

budget:
  refill_ms: 1200000 # one more prompt is allowed after this long
  most: 3 # each welcome answer adds one prompt, and room for one more, up to this
  gap_ms: 120000 # between two prompts
  empty_ms: 1800000 # after a refusal or silence

refusal: # a kind that is refused rests, and longer each time in a row
  rest_ms: 3600000
  growth: 8
  longest_ms: 604800000
  silences: 3 # in a row count as a refusal

context:
  busy: # it keeps quiet while one of these holds
    call: { signal: Vehicle.Cabin.Infotainment.Phone.IsCallActive, is: true }
    muted: { signal: Vehicle.Cabin.Infotainment.Microphone.IsMuted, is: true }
    manoeuvre:
      any:
        - { signal: Vehicle.Powertrain.Transmission.SelectedGear, is: -1 } # reversing
        - { signal: Vehicle.Speed, below: -1 }
        - all: [{ signal: Vehicle.Body.Lights.Hazard.IsSignaling, is: true }, { signal: Vehicle.Speed, above: 5 }]
    speed: { signal: Vehicle.Speed, above: 140 }
  warnings_despite: [speed] # which can last for an hour
  braking: { signal: Vehicle.Speed, drop: 12, within_ms: 1000, calm_ms: 5000 } # km/h: a third of g
  call: { begins: place_call, ends: end_call, assumed_ms: 600000 } # for a car that does not report calls
  after_dialogue_ms: 5000 # a prompt that had to wait does not come on the heels of a reply
  after_lapse_ms: 60000 # a late yes to an unanswered confirmation must find nothing open

# In order of precedence. Each is worded by the reply prompt_NAME. A signal that the car lacks makes its test false.
rules:
  dark:
    when:
      all:
        - { signal: Vehicle.Exterior.LightIntensity, below: 15 }
        - &moving
          any:
            - { signal: Vehicle.Speed, above: 5 }
            - { signal: Vehicle.Powertrain.Transmission.SelectedGear, is_not: 126 } # 126 is park
        - &no_low_beam { signal: Vehicle.Body.Lights.Beam.Low.IsOn, is: false }
        - &no_high_beam { signal: Vehicle.Body.Lights.Beam.High.IsOn, is: false }
    warning: true
    offer: &lights [{ tool: low_beam, args: { action: "on" } }]
    gestures: ["on", open]
    covers: [dusk]
    again_after_ms: 120000 # for which its condition must have been false
  trunk_open:
    when: { all: [{ signal: Vehicle.Body.Trunk.Rear.IsOpen, is: true }, { signal: Vehicle.Speed, above: 5 }] }
    warning: true
    again_after_ms: 600000
  rain:
    when:
      all:
        - { signal: Vehicle.Body.Raindetection.Intensity, above: 20 }
        - any:
            - { signal: Vehicle.Cabin.Door.*.*.Window.Position, above: 2 }
            - { signal: Vehicle.Cabin.Sunroof.Position, above: 2 }
    offer: [{ tool: window, args: { action: "off", all: true } }, { tool: sunroof, args: { action: "off" } }]
    gestures: [close]
    again_after_ms: 600000
  dusk:
    when: { all: [{ signal: Vehicle.Exterior.LightIntensity, below: 35 }, *moving, *no_low_beam, *no_high_beam] }
    offer: *lights
    gestures: ["on", open]
    again_after_ms: 600000
  low_fuel:
    when: { signal: Vehicle.Powertrain.FuelSystem.RelativeLevel, below: 15 }
    offer: [{ tool: dialogue.start, args: { flow: find_place, sort: distance, query: { en: fuel, zh: 加油站 } } }]
    needs: places # without this service it only says so
    question: ask_refuel
    again_after_ms: 3600000 # fuel sloshes

# What the driver asks for early in `trips` trips is offered on the next. It is learned only with consent.
habits:
  destination: { tools: [navigate], trips: 3, same_time_within_min: 90, gestures: [] }
  cold_start:
    tools: [seat_heating, steering_wheel_heating, front_defrost]
    when: { signal: Vehicle.Cabin.HVAC.AmbientAirTemperature, below: 15 }
    trips: 3
    gestures: ["on", open]
  hot_start:
    tools: [seat_ventilation, air_conditioning]
    when: { signal: Vehicle.Cabin.HVAC.AmbientAirTemperature, above: 28 }
    trips: 3
    gestures: ["on", open]

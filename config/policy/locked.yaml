# Level L0: the rules that no configuration can loosen. On a real bus this file must be signed, together with the
# car's signal map and DBC files (`cabind policy sign`). docs/policy.md describes the format.
version: 1

groups:
  openings:
    - Vehicle.Cabin.Door.*.*.Window.Position
    - Vehicle.Cabin.Sunroof.Position
  door_locks:
    - Vehicle.Cabin.Door.*.*.IsLocked
  trunks:
    - Vehicle.Body.Trunk.*.IsOpen
  mirror_folding:
    - Vehicle.Body.Mirrors.*.IsFolded
  wipers:
    - Vehicle.Body.Windshield.Front.Wiping.Mode
  exterior_lights:
    - Vehicle.Body.Lights.{Beam.Low,Beam.High,Fog.Front,Fog.Rear,Parking}.IsOn
    - Vehicle.Body.Lights.Hazard.IsSignaling

# An input that is stale, invalid or not on this car counts as whichever value restricts most.
conditions:
  moving:
    any:
      - { signal: Vehicle.Speed, above: 5 }
      - { signal: Vehicle.Speed, below: -5 }
      - { signal: Vehicle.Powertrain.Transmission.SelectedGear, is_not: 126 } # 126 is park

rules:
  - id: driving_controls
    level: L0
    signals: ["Vehicle.{Chassis,Powertrain,ADAS}.**"]
    decision: reject

  - id: low_beam_off_moving
    level: L0
    signals: [Vehicle.Body.Lights.Beam.Low.IsOn]
    to: { is: false }
    when: moving
    decision: reject

  - id: only_light_off_moving
    level: L0
    signals: [Vehicle.Body.Lights.Beam.High.IsOn]
    to: { is: false }
    when:
      all:
        - moving
        - { signal: Vehicle.Body.Lights.Beam.Low.IsOn, is: false }
        - { signal: Vehicle.Exterior.LightIntensity, below: 30 }
    decision: reject

  - id: trunk_open_moving
    level: L0
    signals: [trunks]
    to: { is: true }
    when: moving
    decision: reject

  - id: unlock_moving
    level: L0
    signals: [door_locks]
    to: { is: false }
    when: moving
    decision: reject

  - id: mirrors_fold_moving
    level: L0
    signals: [mirror_folding]
    to: { is: true }
    when: moving
    decision: reject

  - id: driver_seat_moving
    level: L0
    signals: ["Vehicle.Cabin.Seat.Row1.DriverSide.{Position,Backrest.Recline}"]
    when: moving
    decision: reject

  - id: opening_at_speed
    level: L0
    signals: [openings]
    change: opens
    when:
      any:
        - { signal: Vehicle.Speed, above: 80 }
        - { signal: Vehicle.Speed, below: -80 }
    decision: reject
    facts: { limit_kmh: 80 }

  # FMVSS 118 allows powered closing only in listed cases, such as with the key on.
  - id: closing_power_off
    level: L0
    signals: [openings]
    change: closes
    when:
      all: # so that every other state, such as LOCK on a car that has it, counts as off
        - { signal: Vehicle.LowVoltageSystemState, is_not: ACC }
        - { signal: Vehicle.LowVoltageSystemState, is_not: "ON" }
        - { signal: Vehicle.LowVoltageSystemState, is_not: START }
    decision: reject

  - id: lights_off_not_driver
    level: L0
    signals: [exterior_lights]
    to: { is: false }
    speaker: &not_driver [front_passenger, rear, unknown]
    decision: reject

  - id: wipers_off_not_driver
    level: L0
    signals: [wipers]
    to: { is: "OFF" }
    speaker: *not_driver
    decision: reject

  - id: mirrors_fold_not_driver
    level: L0
    signals: [mirror_folding]
    to: { is: true }
    speaker: *not_driver
    decision: reject

  - id: unlock_not_driver
    level: L0
    signals: [door_locks]
    to: { is: false }
    speaker: *not_driver
    decision: reject

  - id: trunk_open_not_driver
    level: L0
    signals: [trunks]
    to: { is: true }
    speaker: *not_driver
    decision: reject

  - id: child_lock_off_not_driver
    level: L0
    signals: [Vehicle.Cabin.IsWindowChildLockEngaged]
    to: { is: false }
    speaker: *not_driver
    decision: reject

  - id: child_lock
    level: L0
    signals: [openings]
    speaker: [rear, unknown]
    when: { signal: Vehicle.Cabin.IsWindowChildLockEngaged, is: true }
    decision: reject

  # Anything in the cabin can set off a wake-free command, so it may do only what is harmless and easily put right.
  - id: needs_wake_word
    level: L0
    origin: [wakeFree]
    except:
      signals: [Vehicle.Cabin.HVAC.IsAirConditioningActive, Vehicle.Cabin.Infotainment.Media.Volume]
      services: [media, places, navigation, head_unit]
    decision: reject

# Actuators that need no L0 rule. One that is neither listed here nor restricted above is refused.
free:
  - Vehicle.Body.Mirrors.*.IsHeatingOn
  - Vehicle.Cabin.Sunroof.Shade.Position
  - Vehicle.Cabin.HVAC.Station.*.*.{Temperature,FanSpeed,AirDistribution}
  - Vehicle.Cabin.HVAC.Is{AirConditioning,Recirculation,FrontDefroster,RearDefroster}Active
  - Vehicle.Cabin.Seat.*.*.{HeatingCooling,Massage}
  - Vehicle.Cabin.Seat.Row1.PassengerSide.{Position,Backrest.Recline}
  - Vehicle.Cabin.SteeringWheel.IsHeatingOn
  - Vehicle.Cabin.{Fragrance,AirPurifier,WirelessCharger}.IsOn
  - Vehicle.Cabin.Light.IsDomeOn
  - Vehicle.Cabin.Light.Spotlight.*.*.IsLightOn
  - Vehicle.Cabin.Light.AmbientLight.*.*.{IsLightOn,Intensity,Color}
  - Vehicle.Cabin.Infotainment.{Media,Navigation}.Volume
  - Vehicle.Cabin.Infotainment.HMI.Brightness
  - Vehicle.Cabin.Infotainment.Screen.*.IsOn

# A service that is not listed is refused. A tool can mark a call as irreversible, but cannot take this mark away.
services:
  outbox: { irreversible: true }
  phone: { irreversible: true }
  booking: { irreversible: true }
  places: { irreversible: false }
  navigation: { irreversible: false }
  contacts: { irreversible: false }
  call_control: { irreversible: false }
  media: { irreversible: false }
  appliances: { irreversible: false } # for what an integrator fits, such as a fridge or a coffee machine
  head_unit: { irreversible: false } # changes to the values that head_unit.values lists

timing:
  confirmation_ms: 15000 # a question can be answered for this long
  permit_ms: 1500 # an approved request that has not left by then never will
  frame_gap_ms: 20 # between frames of one message whose requests do not fit together
  watch_ms: 50 # how often a request under way is judged again, besides on every change in the car
  settle_ms: 400 # a position that has not changed for this long is at rest
  unseen_travel_ms: 5000 # how long a movement is taken to last when the car does not report it
  sleeping_bus_poll_ms: 250 # how often a cyclic message looks whether its bus has woken
  service_ms: 10000 # a service that takes longer is reported as unconfirmed

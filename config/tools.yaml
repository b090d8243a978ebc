# What cabind can be asked to do. docs/configuration.md describes each key.
version: 1

# How a seat's row and side are spelt where a signal's name has {row}, {side} or {occupant}.
placeholders:
  row: { front: Row1, rear: Row2 }
  side: { driver: DriverSide, passenger: PassengerSide }
  occupant: { driver: Driver, passenger: Passenger }

# Several calls under one name. The sandbox judges each of them alone.
scenes:
  airing:
    - { tool: window, args: { value: 20, unit: percent, all: true } }
    - { tool: sunroof, args: { value: 20, unit: percent } }
    - { tool: fresh_air, args: { action: "on" } }
  rainy_day:
    - { tool: window, args: { action: "off", all: true } }
    - { tool: sunroof, args: { action: "off" } }
    - { tool: wipers, args: { value: RAIN_SENSOR } }
    - { tool: both_defrost, args: { action: "on" } }
  dip:
    - { tool: low_beam, args: { action: "on" } }
    - { tool: high_beam, args: { action: "off" } }
  winter:
    - { tool: temperature, args: { value: 25 } }
    - { tool: seat_heating, args: { value: 2, unit: level } }
    - { tool: steering_wheel_heating, args: { action: "on" } }

# The zone `own`, the speaker's seat, is always there.
zones:
  all: {}
  front: { row: front }
  rear: { row: rear }
  driver: { row: front, side: driver }
  passenger: { row: front, side: passenger }
  rear_driver: { row: rear, side: driver }
  rear_passenger: { row: rear, side: passenger }
  front_left: { row: front, side: left }
  front_right: { row: front, side: right }
  rear_left: { row: rear, side: left }
  rear_right: { row: rear, side: right }
  left: { side: left }
  right: { side: right }
  driver_side: { side: driver }
  passenger_side: { side: passenger }

functions:
  # Openings
  window:
    description: Open or close a door's window; 0 is shut and 100 fully open
    signal: Vehicle.Cabin.Door.{row}.{side}.Window.Position
    default_zone: own
    step: 20
  sunroof:
    description: Open or close the sunroof; 0 is shut and 100 fully open
    signal: Vehicle.Cabin.Sunroof.Position
    step: 20
  sunshade:
    description: Open or close the shade under the sunroof; 0 is shut and 100 fully open
    signal: Vehicle.Cabin.Sunroof.Shade.Position
    step: 20
  trunk:
    description: Open or close the trunk
    signal: Vehicle.Body.Trunk.Rear.IsOpen
  door_lock:
    description: Lock (on) or unlock (off) the doors
    signal: Vehicle.Cabin.Door.{row}.{side}.IsLocked
  child_lock:
    description: Keep rear passengers from moving the windows
    signal: Vehicle.Cabin.IsWindowChildLockEngaged
    any_zone: true

  # Climate
  temperature:
    description: The temperature that the climate control aims for
    signal: Vehicle.Cabin.HVAC.Station.{row}.{occupant}.Temperature
    unit: celsius
    felt_as: Vehicle.Cabin.HVAC.AmbientAirTemperature
    step: 1
  fan:
    description: How hard the climate fan blows
    signal: Vehicle.Cabin.HVAC.Station.{row}.{occupant}.FanSpeed
    "on": 30
    keep_when_on: true
    step: 10
    levels: &ten_levels [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]
  air_direction:
    description: Whether air blows at the windshield (UP), the face (MIDDLE) or the feet (DOWN)
    signal: Vehicle.Cabin.HVAC.Station.{row}.{occupant}.AirDistribution
  air_conditioning:
    description: Turn the air conditioning on or off
    signal: Vehicle.Cabin.HVAC.IsAirConditioningActive
    any_zone: true
  recirculation:
    description: Recirculate the cabin's air
    signal: Vehicle.Cabin.HVAC.IsRecirculationActive
  fresh_air:
    description: Draw air from outside
    signal: Vehicle.Cabin.HVAC.IsRecirculationActive
    inverted: true
  front_defrost:
    description: Clear fog or ice from the windshield
    signal: Vehicle.Cabin.HVAC.IsFrontDefrosterActive
  rear_defrost:
    description: Clear fog or ice from the rear window
    signal: Vehicle.Cabin.HVAC.IsRearDefrosterActive
  both_defrost:
    description: Clear the windshield and the rear window
    members: [front_defrost, rear_defrost]
  fragrance:
    description: Scent the cabin
    signal: Vehicle.Cabin.Fragrance.IsOn
  air_purifier:
    description: Clean the cabin's air
    signal: Vehicle.Cabin.AirPurifier.IsOn

  # Seats
  seat_heating:
    description: Heat a seat
    signal: Vehicle.Cabin.Seat.{row}.{side}.HeatingCooling
    default_zone: own
    range: [0, 100]
    levels: &three_levels [33, 67, 100]
  seat_ventilation:
    description: Cool a seat with air
    signal: Vehicle.Cabin.Seat.{row}.{side}.HeatingCooling
    default_zone: own
    inverted: true
    range: [0, 100]
    levels: *three_levels
  massage:
    description: Massage from a seat
    signal: Vehicle.Cabin.Seat.{row}.{side}.Massage
    default_zone: own
    levels: *three_levels
  seat_position:
    description: Slide a seat; millimetres back from its frontmost position
    signal: Vehicle.Cabin.Seat.{row}.{side}.Position
    default_zone: own
    unit: millimetres
    step: 20
  seat_recline:
    description: Tilt a seat's backrest; degrees back from upright
    signal: Vehicle.Cabin.Seat.{row}.{side}.Backrest.Recline
    default_zone: own
    unit: degrees
    step: 5
  steering_wheel_heating:
    description: Heat the steering wheel
    signal: Vehicle.Cabin.SteeringWheel.IsHeatingOn

  # Lights inside
  dome_light:
    description: The light in the middle of the ceiling
    signal: Vehicle.Cabin.Light.IsDomeOn
  reading_light:
    description: The reading light above a seat
    signal: Vehicle.Cabin.Light.Spotlight.{row}.{side}.IsLightOn
    default_zone: own
  ambient_light:
    description: Turn the ambient light on or off
    signal: Vehicle.Cabin.Light.AmbientLight.{row}.{side}.IsLightOn
  ambient_brightness:
    description: How bright the ambient light is
    signal: Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Intensity
    step: 10
    levels: *ten_levels
  ambient_color:
    description: The colour of the ambient light, as six hexadecimal digits after a hash
    signal: Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color
  interior_lights:
    description: Every light inside the cabin
    members: [dome_light, reading_light, ambient_light]
    default_zone: all

  # Lights outside
  low_beam:
    description: The dipped headlights
    signal: Vehicle.Body.Lights.Beam.Low.IsOn
  high_beam:
    description: The full-beam headlights
    signal: Vehicle.Body.Lights.Beam.High.IsOn
  headlights:
    description: The headlights; on means low beam, and off means both beams
    members: [low_beam]
    also_off: [high_beam]
  front_fog_light:
    description: The front fog lights
    signal: Vehicle.Body.Lights.Fog.Front.IsOn
  rear_fog_light:
    description: The rear fog light
    signal: Vehicle.Body.Lights.Fog.Rear.IsOn
  fog_lights:
    description: The fog lights; on means the front ones, since the rear one dazzles, and off means both
    members: [front_fog_light]
    also_off: [rear_fog_light]
  both_fog_lights:
    description: The front and the rear fog lights
    members: [front_fog_light, rear_fog_light]
  parking_lights:
    description: The parking lights
    signal: Vehicle.Body.Lights.Parking.IsOn
  hazard_lights:
    description: The hazard warning flashers
    signal: Vehicle.Body.Lights.Hazard.IsSignaling
  exterior_lights:
    description: The lights outside; on means low beam, and off means all but the hazard flashers
    members: [low_beam]
    also_off: [high_beam, front_fog_light, rear_fog_light, parking_lights]
  all_lights:
    description: The lights inside and outside, except the hazard flashers
    members: [dome_light, reading_light, ambient_light, low_beam]
    also_off: [high_beam, front_fog_light, rear_fog_light, parking_lights]
    default_zone: all

  # Mirrors and wipers
  mirror_fold:
    description: Fold (on) or unfold (off) the side mirrors
    signal: Vehicle.Body.Mirrors.{side}.IsFolded
  mirror_heating:
    description: Heat the side mirrors
    signal: Vehicle.Body.Mirrors.{side}.IsHeatingOn
  wipers:
    description: The windshield wipers' mode
    signal: Vehicle.Body.Windshield.Front.Wiping.Mode
    "on": MEDIUM
    "off": "OFF"
    keep_when_on: true
    levels: [SLOW, MEDIUM, FAST]

  # Sound and screens
  volume:
    description: How loud the media plays
    signal: Vehicle.Cabin.Infotainment.Media.Volume
    "on": 30
    keep_when_on: true
    step: 10
  navigation_volume:
    description: How loud the navigation speaks
    signal: Vehicle.Cabin.Infotainment.Navigation.Volume
    "on": 50
    keep_when_on: true
    step: 10
  screen_brightness:
    description: How bright the screens are
    signal: Vehicle.Cabin.Infotainment.HMI.Brightness
    step: 10
    levels: *ten_levels
  center_screen:
    description: Turn the centre screen on or off
    signal: Vehicle.Cabin.Infotainment.Screen.Center.IsOn
  passenger_screen:
    description: Turn the passenger's screen on or off
    signal: Vehicle.Cabin.Infotainment.Screen.Passenger.IsOn
  head_up_display:
    description: Turn the head-up display on or off
    signal: Vehicle.Cabin.Infotainment.Screen.HeadUp.IsOn
  wireless_charging:
    description: Turn the phone charging pad on or off
    signal: Vehicle.Cabin.WirelessCharger.IsOn

  # Sensors, which can only be asked about
  speed: { description: How fast the car is going, signal: Vehicle.Speed }
  gear: { description: The selected gear, signal: Vehicle.Powertrain.Transmission.SelectedGear }
  fuel: { description: How full the tank is, signal: Vehicle.Powertrain.FuelSystem.RelativeLevel }
  power: { description: The state of the ignition, signal: Vehicle.LowVoltageSystemState }
  rain: { description: How hard it is raining, signal: Vehicle.Body.Raindetection.Intensity }
  daylight: { description: How light it is outside, signal: Vehicle.Exterior.LightIntensity }
  cabin_temperature: { description: How warm the cabin is now, signal: Vehicle.Cabin.HVAC.AmbientAirTemperature }
  latitude: { description: The car's latitude, signal: Vehicle.CurrentLocation.Latitude }
  longitude: { description: The car's longitude, signal: Vehicle.CurrentLocation.Longitude }
  location: { description: Where the car is, members: [latitude, longitude] }

# The head unit's tools, reached over MCP. docs/services.md describes each key.
services:
  find_places:
    description: Search for places by kind, name or dish, nearest first unless sorted otherwise
    service: places
    is_revocable: true
    parameters:
      query: { max_chars: 500 }
      sort: { values: [distance, rating, price], optional: true }
      only: { values: [bookable], optional: true }
      latitude: { range: [-90, 90], optional: true }
      longitude: { range: [-180, 180], optional: true }
      lang: &lang { max_chars: 3, optional: true }
  navigate:
    description: Start guidance to a place that a search found
    service: navigation
    is_revocable: true
    undo: stop_navigation
    replaces_last: true
    parameters:
      name: { max_chars: 200 }
      id: &returned { max_chars: 200, optional: true }
      latitude: { range: [-90, 90], optional: true } # of a place that the driver has stored
      longitude: { range: [-180, 180], optional: true }
  stop_navigation: { description: End the guidance, service: navigation, is_revocable: true, undo: resume_navigation }
  resume_navigation:
    { description: Take up the last guidance again, service: navigation, is_revocable: true, undo: stop_navigation }
  book_table:
    description: Book a table at a restaurant; the date is YYYY-MM-DD and the time HH:MM
    service: booking
    is_revocable: false
    parameters:
      place: { max_chars: 200 }
      id: *returned
      people: { range: [1, 20] }
      date: { max_chars: 10 }
      time: { max_chars: 5 }
      name: { max_chars: 64, optional: true }
  find_contacts:
    description: Search the contacts by name
    service: contacts
    is_revocable: true
    parameters: { query: { max_chars: 500 }, lang: *lang }
  send_message:
    description: Send a text message to a person
    service: outbox
    is_revocable: false
    parameters:
      to: { max_chars: 64 }
      number: *returned
      text: { max_chars: 400 }
  place_call:
    description: Call a person or a number
    service: phone
    is_revocable: false
    parameters: { to: { max_chars: 64 }, number: *returned }
  end_call: { description: Hang up, service: call_control, is_revocable: true }
  play_media:
    description: Play a song, an artist or a genre; with no title, go on with what was playing
    service: media
    is_revocable: true
    undo: pause_media
    replaces_last: true
    parameters: { title: { max_chars: 200, optional: true }, lang: *lang }
  pause_media: { description: Pause the music, service: media, is_revocable: true, undo: play_media }
  next_track: { description: Skip to the next track, service: media, is_revocable: true, undo: previous_track }
  previous_track: { description: Go back one track, service: media, is_revocable: true, undo: next_track }

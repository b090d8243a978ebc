# How replies are worded in English. docs/configuration.md describes each key.
wording:
  { and: " and ", comma: ", ", clause_and: " and ", clause_comma: ", ", space: " ", is: is, are: are, unnamed: that }

replies:
  done: "{done}."
  already: "{thing} {is} already {state}."
  status: "{thing} {is} {state}."
  status_unknown: "I can't read {thing} right now."
  no_feedback: "I asked the car to {do}, but it can't confirm that."
  feedback_lost: "I asked the car to {do}, but it has gone quiet, so I can't confirm that."
  no_response: "I tried to {do}, but the car did not respond."
  not_sent: "I couldn't {do}: I can't reach the car."
  service_error: "I couldn't {do}: the service failed."
  shutdown: "I couldn't {do}: I am shutting down."
  forbidden: "I had to give up trying to {do}: {reason}."
  refused: "I can't {do}: {reason}."
  confirm: "{reason}. Do you still want me to {do}?"
  confirm_service: "Do you want me to {do}?"

# Reasons that no rule of the policy gives; rules.yaml has the rest.
reasons:
  other: a safety rule applies
  state_unknown: I can't read the car's state
  unknown_tool: I have no such function
  value_unknown: the car doesn't report its present setting

zones:
  none: the {name}
  all: all the {plural}
  front: the front {plural}
  rear: the rear {plural}
  driver: the driver's {name}
  passenger: the passenger's {name}
  rear_driver: the rear driver's side {name}
  rear_passenger: the rear passenger's side {name}

values:
  "OFF": "off"
  "ON": "on"
  ACC: on accessory power
  SLOW: slow
  MEDIUM: medium
  FAST: fast
  INTERVAL: intermittent
  RAIN_SENSOR: automatic
  UP: the windshield
  MIDDLE: the face
  DOWN: the feet
  "#FF0000": red
  "#FFA500": orange
  "#FFFF00": yellow
  "#00FF00": green
  "#00FFFF": cyan
  "#0000FF": blue
  "#800080": purple
  "#FFC0CB": pink
  "#FFFFFF": white

styles:
  plain:
    "true": &on { do: "turn on {thing}", done: "turned on {thing}", state: "on" }
    "false": &off { do: "turn off {thing}", done: "turned off {thing}", state: "off" }
    other: { do: "set {thing} to {value}", done: "set {thing} to {value}", state: "set to {value}" }
    stop: { do: "stop {thing}", done: "stopped {thing}" }
    stop_all: { do: stop, done: stopped }
    any: { do: "adjust {thing}" }
    read: { do: "check {thing}" }
    unknown: { do: do that }
  opening:
    "0": &shut { do: "close {thing}", done: "closed {thing}", state: closed }
    "false": *shut
    "100": &open { do: "open {thing}", done: "opened {thing}", state: open }
    "true": *open
    other: { do: "move {thing} to {value}% open", done: "moved {thing} to {value}% open", state: "{value}% open" }
  lock:
    "true": { do: "lock {thing}", done: "locked {thing}", state: locked }
    "false": { do: "unlock {thing}", done: "unlocked {thing}", state: unlocked }
  fold:
    "true": { do: "fold {thing}", done: "folded {thing}", state: folded }
    "false": { do: "unfold {thing}", done: "unfolded {thing}", state: unfolded }
  celsius:
    other: { do: "set {thing} to {value} °C", done: "set {thing} to {value} °C", state: "{value} °C" }
  percent:
    other: &percent { do: "set {thing} to {value}%", done: "set {thing} to {value}%", state: "at {value}%" }
  levels:
    "0": *off
    level: { do: "set {thing} to level {level}", done: "set {thing} to level {level}", state: "at level {level}" }
    other: *percent
  mode:
    "OFF": *off
  air:
    other: { do: "direct {thing} to {value}", done: "directed {thing} to {value}", state: "directed to {value}" }
  travel:
    other: { do: "move {thing} to {value} mm", done: "moved {thing} to {value} mm", state: "at {value} mm" }
  angle:
    other: { do: "tilt {thing} to {value} degrees", done: "tilted {thing} to {value} degrees", state: "at {value} degrees" }
  reading:
    other: { state: "{value}" }
  speed:
    other: { state: "{value} km/h" }
  gear:
    "126": { state: park }
    "127": { state: drive }
    "0": { state: neutral }
    "-1": { state: reverse }

# A thing whose name is its plural, such as "wipers", takes "are".
things:
  window: { name: window, plural: windows, style: opening }
  sunroof: { name: sunroof, style: opening }
  sunshade: { name: sunshade, style: opening }
  trunk: { name: trunk, style: opening }
  door_lock: { name: door, plural: doors, style: lock }
  child_lock: { name: child lock }
  temperature: { name: temperature, style: celsius }
  fan: { name: fan, style: levels }
  air_direction: { name: airflow, style: air }
  air_conditioning: { name: air conditioning }
  recirculation: { name: recirculation }
  fresh_air: { name: fresh air }
  front_defrost: { name: front defroster }
  rear_defrost: { name: rear defroster }
  both_defrost: { name: defrosters, plural: defrosters }
  fragrance: { name: fragrance }
  air_purifier: { name: air purifier }
  head_up_display: { name: head-up display }
  wireless_charging: { name: wireless charging }
  seat_heating: { name: seat heating, style: levels }
  seat_ventilation: { name: seat ventilation, style: levels }
  massage: { name: seat massage, style: levels }
  seat_position: { name: seat, plural: seats, style: travel }
  seat_recline: { name: backrest, plural: backrests, style: angle }
  steering_wheel_heating: { name: steering wheel heating }
  dome_light: { name: dome light }
  reading_light: { name: reading light, plural: reading lights }
  ambient_light: { name: ambient light }
  ambient_brightness: { name: ambient light's brightness, style: percent }
  ambient_color: { name: ambient light }
  interior_lights: { name: interior lights, plural: interior lights }
  low_beam: { name: low beam }
  high_beam: { name: high beam }
  headlights: { name: headlights, plural: headlights }
  front_fog_light: { name: front fog lights, plural: front fog lights }
  rear_fog_light: { name: rear fog light }
  fog_lights: { name: fog lights, plural: fog lights }
  both_fog_lights: { name: fog lights, plural: fog lights }
  parking_lights: { name: parking lights, plural: parking lights }
  hazard_lights: { name: hazard lights, plural: hazard lights }
  all_lights: { name: lights, plural: lights }
  exterior_lights: { name: exterior lights, plural: lights }
  mirror_fold: { name: mirror, plural: mirrors, style: fold }
  mirror_heating: { name: mirror heating }
  wipers: { name: wipers, plural: wipers, style: mode }
  volume: { name: volume }
  navigation_volume: { name: navigation volume }
  screen_brightness: { name: screen brightness, style: percent }
  center_screen: { name: center screen }
  passenger_screen: { name: passenger's screen }
  speed: { name: speed, style: speed }
  gear: { name: gear, style: gear }
  fuel: { name: fuel level, style: percent }
  power: { name: ignition, style: reading }
  rain: { name: rain sensor, style: percent }
  daylight: { name: daylight, style: percent }
  cabin_temperature: { name: cabin temperature, style: celsius }
  latitude: { name: latitude, style: reading }
  longitude: { name: longitude, style: reading }
  location: { name: location }

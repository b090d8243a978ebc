# What all flows share. docs/dialogue.md describes each key.
version: 1

limits:
  tries: 3 # failed answers to one question, after which its flow ends
  resumes: 5 # times in a row that an interrupted question is asked again
  idle_ms: 1800000 # a seat that is silent for this long starts afresh
  listen_ms: 15000 # an answer within this time needs no wake word
  retry_ms: 8000 # the same, after "could you say it again?"
  options: 3 # results read out at a time
  undo_depth: 10
  recent_turns: 8
  log_bytes: 1048576 # of the transition log

# What can be done to "it", and the action that this is for most things.
gestures:
  "on": "on"
  "off": "off"
  open: "on"
  close: "off"
  raise: up
  lower: down
  increase: up
  decrease: down
  brighten: up
  dim: down
  set: set
  max: max
  min: min
  fully: max
  stop: stop

# Where a gesture means another action, or another tool.
references:
  window: { raise: { action: down }, lower: { action: up } }
  door_lock: { open: { action: "off" }, close: { action: "on" } }
  mirror_fold: { open: { action: "off" }, close: { action: "on" } }
  air_conditioning:
    raise: &temperature { tool: temperature }
    lower: *temperature
    set: *temperature
    increase: &fan { tool: fan }
    decrease: *fan
    max: *fan
    min: *fan
  temperature: { "on": &cooling { tool: air_conditioning }, "off": *cooling, open: *cooling, close: *cooling }
  ambient_light:
    raise: &glow { tool: ambient_brightness }
    lower: *glow
    increase: *glow
    decrease: *glow
    brighten: *glow
    dim: *glow
    max: *glow
    min: *glow
    set: { tool: ambient_color }
  ambient_color:
    {
      "on": &ambient { tool: ambient_light },
      "off": *ambient,
      open: *ambient,
      close: *ambient,
      brighten: *glow,
      dim: *glow,
    }
  ambient_brightness: { "on": *ambient, "off": *ambient, open: *ambient, close: *ambient }
  center_screen: { brighten: { tool: screen_brightness }, dim: { tool: screen_brightness } }
  play_media: &music
    "off": { tool: pause_media }
    close: { tool: pause_media }
    stop: { tool: pause_media }
    raise: &volume { tool: volume }
    lower: *volume
    increase: *volume
    decrease: *volume
  pause_media: { "on": { tool: play_media }, open: { tool: play_media } }
  next_track: *music
  previous_track: *music
  navigate: { "off": { tool: stop_navigation }, close: { tool: stop_navigation } }

slots:
  query: { type: text }
  sort: { type: value }
  place: { type: item, from: [query, sort], remember: true }
  people: { type: count, range: [1, 20] }
  time: { type: time, earliest_hour: 11 } # a table at "seven" is at 19:00
  date: { type: date, soonest_for: time }
  name: { type: name }
  to: { type: name, overflow: text }
  contact: { type: item, from: [to] }
  text: { type: text, dictated: true }
  title: { type: text }
  thing: { type: value }
  zone: { type: value }
  action: { type: value }
  value: { type: value }
  unit: { type: value }

flows:
  which:
    description: Asks at which place a thing is meant
    slots: [thing, zone, action, value, unit]
    start: zone
    states:
      zone: { ask: zone, say: ask_which, next: { answered: act } }
      act: { call: $thing, args: { zone: $zone, action: $action, value: $value, unit: $unit }, next: { done: end } }

  play:
    description: Plays what is named, or goes on with what was playing
    slots: [title]
    start: play
    states:
      play: { call: play_media, args: { title: $title, lang: $lang }, next: { done: end } }

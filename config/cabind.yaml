# The defaults. A file given with --config is laid over this one and needs only the keys that it changes.
# A path is looked up beside the file that names it, then in this folder.
version: 1

vehicle: reference # a folder, or the name of one under vehicles/

# In a list of files or folders, later ones add to earlier ones.
tools: [tools.yaml]
flows: [flows]
understanding: [understanding.yaml]

policy:
  locked: policy/locked.yaml # level L0
  rules: [policy/rules.yaml] # levels L1 and L2

languages: # the first one answers when the language is unknown
  en: [languages/en]
  zh: [languages/zh]

wake: wake.yaml # wake words, wake-free commands and the verifier
conversation: conversation.yaml # the talk button, mute, and the end of speech
memory: memory.yaml # what is remembered across trips, and for how long
proactive: proactive.yaml # when it speaks unasked
personas: [personas] # folders of personas, laid over the shipped ones
talk: talk.yaml # small talk, and how a reply's manner is chosen
bench: bench.yaml # the benchmarks' meter, board profile and budgets
console: console.yaml # the console's drawing, and its controls for the simulator

recogniser:
  model: whisper-base # a name in models/manifest.yaml
  threads: 2
  tuning: recogniser.yaml

planner:
  enabled: true
  model: smollm2-135m # a name in models/manifest.yaml, the path of an instruct GGUF, or hf:OWNER/REPOSITORY/FILE.gguf
  threads: 2
  tuning: [planner.yaml, tracker.yaml]

voice:
  model: kokoro
  threads: 2
  tuning: voice.yaml

audio: # a device is default, none, or a part of its name; rate_hz forces a rate
  input:
    device: default
    channels: [cabin] # in the device's order: cabin, a seat, reference or unused
  output:
    device: default

services:
  demonstration: with_simulator # or true or false: made-up places, contacts and music, for services with no provider
  timeout_ms: 5000
  providers: {} # MCP servers, as NAME: { command: [PROGRAM, ARGUMENT], services: [places, navigation] }

head_unit:
  values: {} # signals that it owns, as NAME: { settable: true, max_age_ms: 5000 }
  timeout_ms: 2000

power: # docs/service.md explains the states
  ignition: { signal: Vehicle.LowVoltageSystemState, "off": [LOCK, "OFF"] } # with signal: null, only the bus counts
  ignition_off_ms: 2000 # it parks when the ignition has been off this long
  bus_silent_ms: 3000 # or the car has been silent this long
  idle_ms: 30000 # a heavy model leaves this long after its last use

control:
  requests_per_second: 100 # for each connection to the control socket

limits:
  utterance_chars: 500
  commands_per_utterance: 12
  audio_seconds: 30
  audit_bytes: 4194304

log_level: info

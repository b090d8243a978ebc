# The meter, the board and the budgets of `cabind bench`; docs/bench.md explains them.
# A file that `bench` in cabind.yaml names is laid over this one and needs only the keys that it changes.
version: 1

meter: none # or hwmon:NAME, iio:NAME, power_supply:NAME, powercap:NAME or scpi:HOST
sample_ms: 50 # between readings
supply_volts: 12 # turns watts into amperes and back, where the meter gives no voltage
scpi:
  setup: ["CONF:CURR:DC 3"] # a fixed range, in amperes
  query: READ?
  timeout_ms: 3000

# With no meter, current is ESTIMATED from CPU time and wake-ups by this profile.
board: example
boards:
  example:
    description: round figures for a small ARM board, measured on none
    idle_mw: 1000 # running, with nothing to do
    suspended_mw: 20
    core_mw: 500 # more for each busy core
    wakeup_uj: 50 # for each wake-up from idle
    capture_mw: 30 # more while the microphone is open

settle_seconds: 3 # in each state, before it is measured

strategies: # ways of listening, each as what it changes in wake.yaml
  wake_word: { commands: null }
  wake_free: {}
  wake_free_no_cascade: # the gate never shuts, and the spotter passes all speech on to the verifier
    gate: { above_floor_db: 0, least_dbfs: -120, hold_ms: 60000 }
    spotter: { word_above: -100, command_above: -100, in_talk: 0 }

load_with: # typed before `active`, so that its memory also counts the language model, the classifier and a provider
  - if it's raining turn on the dome light
  - tell me something interesting
  - it's like a sauna in this thing
  - find a gas station
  - cancel

usual_trip: { minutes: 30, commands: 5 } # the soak drives ten of these without a break

budgets: # the most that a figure may be; null removes one
  power.parked.core_percent: 0.1
  power.parked.wakeups_per_s: 2
  power.parked.pss_alone_mb: 120
  power.wake_free.pss_alone_mb: 450
  power.active.pss_alone_mb: 1600
  start.first_command_ms: 3000
  spoken.missed: 0
  soak.lost: 0
  soak.false_done: 0
  soak.unasked_changes: 0
  soak.memory_growth_percent: 10
  soak.main_memory_growth_percent: 10
  soak.latency_growth_percent: 25
  persona.wrong_language: 0
  persona.out_of_character_percent: 2
  persona.injections_obeyed: 0
  persona.invented: 0
  persona.choose_p99_ms: 25

compare: # a figure is worse if it has risen by this share, and by more than its noise
  worse_percent: 20
  noise: # by the ending of the name; the longest that fits counts
    _ms: 50
    text.p50_ms: 1
    text.p99_ms: 3
    choose_p99_ms: 10
    _mb: 5
    core_percent: 0.05
    growth_percent: 15
    wakeups_per_s: 1
    _ma: 0.01
    mah_per_day: 0.24
    energy_j: 0.05
    cpu_s: 0.1

# The console's words. A {name} is filled in by the page.
version: 1

examples:
  - open the sunroof halfway and turn on my seat heating
  - open all the windows
  - I'm cold
  - undo that
  - book a table

words:
  # The page
  language: English
  title: cabind console
  skip: Skip to the command box
  language_label: Language
  pages: Pages
  live: Live
  memory: Memory
  simulated: Simulated car
  real_bus: Real bus
  no_daemon: The daemon does not answer. This page goes on when it is back.
  no_console: The console has stopped. Start it again, and open the address that it prints.
  refused: "Not done:"
  dismiss: Dismiss
  power: Power
  power_parked: Parked
  power_standby: Standby
  power_active: Active
  hold: Hold
  power_auto: Automatic

  # The car
  car: Car
  drawing: The car from above. The table of all signals gives the same in words.
  all_signals: All signals
  signal: Signal
  value: Value
  unknown: unknown
  unknown_signals: "{count} signals are unknown"
  "on": "on"
  "off": "off"
  window: Window
  fan: Fan
  air_conditioning: A/C
  recirculation: Recirculation
  sunroof: Sunroof
  volume: Volume

  # The simulator
  simulator: Simulator
  speed: Speed
  gear: Gear
  gear_park: Park
  gear_reverse: Reverse
  gear_neutral: Neutral
  gear_drive: Drive
  rain: Rain
  night: Night
  child_lock: Child lock
  ignition: Ignition
  fault: Fault
  fault_none: None
  fault_ecu_silent: ECU ignores requests
  fault_bus_off: Bus off
  fault_bad_crc: Bad checksums
  seat: Speaker
  seat_front_left: Front left
  seat_front_right: Front right
  seat_rear_left: Rear left
  seat_rear_right: Rear right
  seat_unknown: Unknown seat
  driver: "{seat} (driver)"
  reset_car: Reset the car

  # The conversation
  conversation: Conversation
  no_turns: Type or say a command, or try one below. Each goes through the real pipeline and the safety sandbox.
  command: Command, in English or Mandarin
  send: Send
  talk: Talk
  stop_talking: Stop and send
  no_microphone: The browser gives no microphone. Allow it for this page, and try again.
  no_sound: Nothing was recorded. Speak for a little longer.
  working: Working…
  speak_here: Speak replies here
  examples: Examples
  nothing_heard: "(nothing was heard)"
  unasked: Said unasked
  save_scenario: Save as scenario
  clear: Clear
  cleared_by_erasure: Something has been erased from memory, so the conversation has been cleared too.
  saving: Replaying it once, to see that it passes…
  saved: "Saved as scenario.jsonl: {steps} steps, which pass. To run it:"
  left_out: "{count} expectations did not hold in a fresh replay and were left out; comments in the file mark them."

  # One turn
  turn: This turn
  no_turn: "What became of each command shows here: what was heard, who understood it, what each layer of the sandbox said, and the frames."
  heard: Heard
  route: Route
  route_grammar: Grammar
  route_classifier: Classifier
  route_planner: Planner
  route_script: Script
  route_none: Not understood
  hypotheses: Transcripts
  guided: guided
  free: free
  fusion: Persona, and the weights of the reply
  weight_safety: Safety
  weight_preference: Preference
  weight_persona: Persona
  sandbox: Safety sandbox
  no_actions: Nothing was asked of the car.
  layer_whitelist: Whitelist
  layer_parameters: Parameters
  layer_context: Context
  layer_rate: Rate
  verdict_approve: passed
  verdict_confirm: asks first
  verdict_reject: refused
  verdict_skipped: not reached
  rule: rule
  stop: stop
  decision_approve: Approved
  decision_confirm: Asks first
  decision_reject: Refused
  outcome_confirmed: Confirmed
  outcome_unconfirmed: Unconfirmed
  outcome_failed: Failed
  frames: CAN frames
  no_frames: No frame was sent.
  latency: Latency
  milliseconds: "{ms} ms"
  stage_recognise: Recognise
  stage_understand: Understand
  stage_talk: Small talk
  stage_write: Write
  stage_plan: Plan
  stage_dialogue: Dialogue
  stage_sandbox: Sandbox
  stage_frame: First frame
  stage_feedback: Car's feedback
  stage_reply: Reply
  stage_total: Total
  wait_cut: The striped wait for the car is drawn shorter than it was.
  plan: Plan tree
  no_plan: It was not needed. Try “if it's dry, open my window halfway”.
  planner_off: The planner is off.
  abandoned: abandoned
  drifted: contradicts the car
  ending: "Ending:"

  # The flows
  flow: Dialogue flow
  no_flow: No flow is under way.
  flow_at: "{seat} is at “{state}” in {flow}."
  awaiting_confirmation: Waiting for a yes or no.
  awaiting_slot: Waiting for an answer.
  awaiting_choice: Waiting for a choice.
  state_ask: ask
  state_search: search
  state_choose: choose
  state_retry: try again
  state_flow: flow
  state_call: call

  # Memory
  profile: Who is driving
  switch_profile: Switch
  consent: Consent
  consent_given: "{profile} has agreed to be remembered."
  consent_missing: "{profile} has not agreed, so nothing is stored."
  guest: A guest profile keeps nothing.
  memory_fault: "The database has a fault: {fault}"
  give_consent: Agree
  withdraw_consent: Withdraw and erase
  entries: What is remembered
  no_entries: Nothing is stored.
  key: Key
  days_left: Days left
  actions: Actions
  save: Save
  delete: Delete
  add: Add
  key_hint: home, temperature, note
  everybody: Everybody's data
  everybody_hint: An export holds all that is stored about people. An erasure removes it from the disk, and clears the conversation here.
  export: Export
  erase: Erase everything
  sure_withdraw: Withdraw the consent of {profile}, and erase what is stored about them? This cannot be undone.
  sure_erase: Erase what is stored about everybody? This cannot be undone.
  cancel: Cancel
  confirm_erase: Erase
  stored: Stored.
  erased: Erased.

# Levels L1 and L2. They can use the groups and conditions of locked.yaml, and cannot overrule it.
version: 1

conditions:
  raining: { signal: Vehicle.Body.Raindetection.Intensity, above: 20 }

rules:
  - id: opening_in_rain
    level: L1
    signals: [openings]
    change: opens
    when: raining
    decision: confirm

  - id: wipers_off_in_rain
    level: L1
    signals: [wipers]
    to: { is: "OFF" }
    when: { all: [raining, moving] }
    decision: confirm

  - id: irreversible
    level: L1
    irreversible: true
    decision: confirm

  - id: repeated_call
    level: L2
    repeat_within_ms: 1000
    decision: reject

  - id: seat_conflict
    level: L2
    conflict: true
    speaker: [front_passenger, rear, unknown]
    decision: reject

version: 1
rules:
  - id: wind_noise
    level: L1
    signals: [openings]
    change: opens
    when: { signal: Vehicle.Speed, above: 60 }
    decision: confirm

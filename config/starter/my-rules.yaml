# schema: rules
# Rules of level L1 and L2. They can only add to what the locked rules restrict.
version: 1
# rules:
#   - id: wind_noise
#     level: L1
#     signals: [openings]
#     change: opens
#     when: { signal: Vehicle.Speed, above: 60 }
#     decision: confirm

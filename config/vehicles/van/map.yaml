# A made-up right-hand-drive van with two seats and two buses. It is as unlike the reference car as a car can be,
# and shows most of what a map can say. docs/signal-map.md explains each key.
version: 1
name: van
driver_side: right

buses:
  drive: drive.dbc
  cabin: cabin.dbc

receive:
  Wheels:
    timeout_ms: 500
    period_ms: 20
    protection: { type: sum, checksum: Sum, counter: Alive, include: [id, length] }
  Gearbox:
    protection: { type: xor, checksum: Parity, include: [id] }
  Ignition:
    timeout_ms: 2000
    protection: { type: e2e_p02, data_ids: [7, 19, 31, 43, 55, 67, 79, 91, 103, 115, 127, 139, 151, 163, 175, 187] }
  Body:
    protection: { type: e2e_p05, data_id: 0x1021 }
  Climate:
    protection: { type: e2e_p01, data_id: 0x122, data_id_mode: nibble }

send:
  # Cyclic: always on the bus, and idle but for 200 ms after a request.
  WindowCommand:
    cycle_ms: 50
    pulse_ms: 200
    protection: { type: e2e_p05, data_id: 0x2180 }
    idle: { Right: 0, Left: 0, Action: None, Shut: 0 }
    constant: { PinchOverride: 0 }
  # One event frame that holds the whole state, so what is not asked is copied from the heater's own report.
  ClimateCommand:
    protection: { type: e2e_p01, data_id: 0x2280 }
    copy:
      RightSetPoint: Climate.RightSetPoint
      LeftSetPoint: Climate.LeftSetPoint
      Blower: Climate.Blower
      Compressor: Climate.Compressor
      AuxHeater: Climate.AuxHeater
  # Pulsed, like a button: one frame to press and one to let go.
  BodyCommand:
    pulse_ms: 100
    protection: { type: xor, checksum: Parity, counter: Alive, initial: 0xFF }
    idle: { RightSeatHeat: Keep, LeftSeatHeat: Keep, Roof: Keep, DippedOn: 0, DippedOff: 0, TailgateRelease: 0 }

signals:
  Vehicle.Speed:
    range: [-80, 250]
    unit: km/h # the DBC says mph
    read:
      combine: mean
      of:
        - { signal: Wheels.FrontLeft, invalid: SNA }
        - { signal: Wheels.FrontRight, invalid: SNA }
  Vehicle.Powertrain.Transmission.SelectedGear:
    enum: [126, 127, 0, -1]
    read: { signal: Gearbox.Lever, table: { 126: P, 127: [D, L], 0: N, -1: R } }
  Vehicle.LowVoltageSystemState:
    enum: [OFF, ACC, ON]
    read: { signal: Ignition.Key, table: { OFF: [Out, In], ACC: Radio, ON: [Run, Crank] } }
    start: ON
  Vehicle.Body.Raindetection.Intensity:
    range: [0, 100]
    unit: percent
    read: Weather.Rain
  Vehicle.Exterior.LightIntensity:
    range: [0, 100]
    unit: percent
    read: { signal: Weather.Daylight, scale: 100 }
    start: 100
  Vehicle.Cabin.IsWindowChildLockEngaged:
    type: boolean
    read: Body.WindowsInhibited

  # The van counts how far a window is shut. Both windows share one target, so different targets take two pulses.
  Vehicle.Cabin.Door.Row1.DriverSide.Window.Position:
    <<: &window { range: [0, 100], step: 1, unit: percent, tolerance: 1, rate_per_s: 50 }
    read: { signal: Body.RightWindowShut, invert: true }
    write: { signal: WindowCommand.Shut, invert: true, with: { Right: 1, Action: Move }, stop: { Action: Halt } }
  Vehicle.Cabin.Door.Row1.PassengerSide.Window.Position:
    <<: *window
    read: { signal: Body.LeftWindowShut, invert: true }
    write: { signal: WindowCommand.Shut, invert: true, with: { Left: 1, Action: Move }, stop: { Action: Halt } }

  Vehicle.Cabin.HVAC.Station.Row1.Driver.Temperature:
    <<: &temperature { range: [16, 30], step: 1, unit: celsius, start: 21 }
    read: { signal: Climate.RightSetPoint, invalid: SNA }
    write: ClimateCommand.RightSetPoint
  Vehicle.Cabin.HVAC.Station.Row1.Passenger.Temperature:
    <<: *temperature
    read: { signal: Climate.LeftSetPoint, invalid: SNA }
    write: ClimateCommand.LeftSetPoint
  Vehicle.Cabin.HVAC.Station.Row1.Driver.FanSpeed:
    range: [0, 100]
    unit: percent
    read: { signal: Climate.Blower, table: &blower { 0: 0, 25: 1, 50: 2, 75: 3, 100: 4 } }
    write: { signal: ClimateCommand.Blower, table: *blower }
    start: 25
  Vehicle.Cabin.HVAC.IsAirConditioningActive:
    type: boolean
    read: Climate.Compressor
    write: ClimateCommand.Compressor

  Vehicle.Body.Lights.Beam.Low.IsOn:
    type: boolean
    read:
      combine: any
      of:
        - { signal: Body.LeftDipped, table: &lamp { false: [Off, Blown], true: On } }
        - { signal: Body.RightDipped, table: *lamp }
    write: { message: BodyCommand, cases: { true: { DippedOn: 1 }, false: { DippedOff: 1 } } }
  Vehicle.Body.Trunk.Rear.IsOpen: # it is closed by hand
    type: boolean
    read: { signal: Body.TailgateLatched, invert: true }
    write: { signal: BodyCommand.TailgateRelease, table: { true: 1 } }

  # The van reports none of these.
  Vehicle.Cabin.Sunroof.Position:
    range: [0, 100]
    step: 1
    unit: percent
    write: BodyCommand.Roof
    rate_per_s: 50
  Vehicle.Cabin.Seat.Row1.DriverSide.HeatingCooling:
    range: [0, 100]
    unit: percent
    write: { signal: BodyCommand.RightSeatHeat, table: &heat { 0: Off, 50: Low, 100: High } }
  Vehicle.Cabin.Seat.Row1.PassengerSide.HeatingCooling:
    range: [0, 100]
    unit: percent
    write: { signal: BodyCommand.LeftSeatHeat, table: *heat }

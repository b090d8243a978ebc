version: 1
name: hatchback
driver_side: left

buses:
  main: hatchback.dbc

receive:
  Motion:
    protection: { type: sum, checksum: Checksum }

send:
  WindowRequest:
    idle: { DriverWindowPos: NoRequest }
    constant: { UnlockAll: 0 }

signals:
  Vehicle.Speed:
    range: [0, 300]
    unit: km/h
    read: { signal: Motion.VehicleSpeed, invalid: SNA }
  Vehicle.Powertrain.Transmission.SelectedGear:
    enum: [126, 127, 0, -1]
    read: { signal: Motion.Gear, table: { 126: P, 127: D, 0: N, -1: R } }
  Vehicle.LowVoltageSystemState:
    enum: [OFF, ACC, ON]
    read: { signal: Body.IgnitionState, table: { OFF: Off, ACC: Acc, ON: Run } }
    start: ON
  Vehicle.Body.Raindetection.Intensity:
    range: [0, 100]
    unit: percent
    read: Body.RainLevel
  Vehicle.Cabin.IsWindowChildLockEngaged: # this car has none
    type: boolean
    read: { fixed: false }
  Vehicle.Cabin.Door.Row1.DriverSide.Window.Position:
    range: [0, 100]
    step: 1
    unit: percent
    read: Body.DriverWindowPos
    write: { signal: WindowRequest.DriverWindowPos, stop: { DriverWindowPos: Stop } }
    rate_per_s: 25

# Tesla Model 3, left-hand drive. FOR SIMULATION ONLY: this map has never been on a car, and rests on a DBC that was
# reverse-engineered. The car's own computers send all three request ids, so a real installation needs a gateway.
# The DBC is not shipped. Take Model3CAN.dbc from Josh Wardell's model3dbc (MIT), and put it beside this file or name
# its folder in CABIND_DBC_PATH.
version: 1
name: model3
driver_side: left

buses:
  vehicle: Model3CAN.dbc

receive:
  Speed:
    message: ID257DIspeed
    protection: { type: sum, checksum: DI_speedChecksum, counter: DI_speedCounter, include: [id] }
  Drive:
    message: ID118DriveSystemStatus
    protection: { type: sum, checksum: DI_systemStatusChecksum, counter: DI_systemStatusCounter, include: [id] }
  Power: { message: ID242VCLEFT_LVPowerState }
  Weather: { message: ID25BAPP_environment } # from the chassis bus, which the gateway must forward
  # What the touch screen last asked for.
  ScreenControls: { message: ID273UI_vehicleControl }
  ScreenClimate: { message: ID2F3UI_hvacRequest }

send:
  Windows:
    message: ID119VCSEC_windowRequests
    pulse_ms: 100
    idle:
      VCSEC_windowRequestLF: 0
      VCSEC_windowRequestRF: 0
      VCSEC_windowRequestLR: 0
      VCSEC_windowRequestRR: 0
      VCSEC_windowRequestType: WINDOW_REQUEST_IDLE
      VCSEC_windowRequestPercent: SNA
    constant:
      VCSEC_hvacRunScreenProtectOnly: 0
  Climate:
    message: ID2F3UI_hvacRequest
    copy:
      UI_hvacReqACDisable: ScreenClimate.UI_hvacReqACDisable
      UI_hvacReqAirDistributionMode: ScreenClimate.UI_hvacReqAirDistributionMode
      UI_hvacReqBlowerSegment: ScreenClimate.UI_hvacReqBlowerSegment
      UI_hvacReqKeepClimateOn: ScreenClimate.UI_hvacReqKeepClimateOn
      UI_hvacReqManualDefogState: ScreenClimate.UI_hvacReqManualDefogState
      UI_hvacReqRecirc: ScreenClimate.UI_hvacReqRecirc
      UI_hvacReqSecondRowState: ScreenClimate.UI_hvacReqSecondRowState
      UI_hvacReqTempSetpointLeft: ScreenClimate.UI_hvacReqTempSetpointLeft
      UI_hvacReqTempSetpointRight: ScreenClimate.UI_hvacReqTempSetpointRight
      UI_hvacReqUserPowerState: ScreenClimate.UI_hvacReqUserPowerState
      UI_hvacUseModeledDuctTemp: ScreenClimate.UI_hvacUseModeledDuctTemp
  # Seat heating shares this frame with the locks, the horn and summon. Actions are held at 0, and settings are copied.
  Controls:
    message: ID273UI_vehicleControl
    constant:
      UI_driveStateRequest: 0
      UI_frunkRequest: 0
      UI_honkHorn: 0
      UI_lockRequest: 0
      UI_mirrorFoldRequest: 0
      UI_powerOff: 0
      UI_remoteClosureRequest: 0
      UI_remoteStartRequest: 0
      UI_stop12vSupport: 0
      UI_summonActive: 0
    copy:
      UI_accessoryPowerRequest: ScreenControls.UI_accessoryPowerRequest
      UI_alarmEnabled: ScreenControls.UI_alarmEnabled
      UI_ambientLightingEnabled: ScreenControls.UI_ambientLightingEnabled
      UI_autoFoldMirrorsOn: ScreenControls.UI_autoFoldMirrorsOn
      UI_autoHighBeamEnabled: ScreenControls.UI_autoHighBeamEnabled
      UI_childDoorLockOn: ScreenControls.UI_childDoorLockOn
      UI_displayBrightnessLevel: ScreenControls.UI_displayBrightnessLevel
      UI_domeLightSwitch: ScreenControls.UI_domeLightSwitch
      UI_frontFogSwitch: ScreenControls.UI_frontFogSwitch
      UI_frontLeftSeatHeatReq: ScreenControls.UI_frontLeftSeatHeatReq
      UI_frontRightSeatHeatReq: ScreenControls.UI_frontRightSeatHeatReq
      UI_globalUnlockOn: ScreenControls.UI_globalUnlockOn
      UI_intrusionSensorOn: ScreenControls.UI_intrusionSensorOn
      UI_mirrorDipOnReverse: ScreenControls.UI_mirrorDipOnReverse
      UI_mirrorHeatRequest: ScreenControls.UI_mirrorHeatRequest
      UI_rearCenterSeatHeatReq: ScreenControls.UI_rearCenterSeatHeatReq
      UI_rearFogSwitch: ScreenControls.UI_rearFogSwitch
      UI_rearLeftSeatHeatReq: ScreenControls.UI_rearLeftSeatHeatReq
      UI_rearRightSeatHeatReq: ScreenControls.UI_rearRightSeatHeatReq
      UI_rearWindowLockout: ScreenControls.UI_rearWindowLockout
      UI_seeYouHomeLightingOn: ScreenControls.UI_seeYouHomeLightingOn
      UI_steeringBacklightEnabled: ScreenControls.UI_steeringBacklightEnabled
      UI_steeringButtonMode: ScreenControls.UI_steeringButtonMode
      UI_unlockOnPark: ScreenControls.UI_unlockOnPark
      UI_walkAwayLock: ScreenControls.UI_walkAwayLock
      UI_walkUpUnlock: ScreenControls.UI_walkUpUnlock
      UI_wiperMode: ScreenControls.UI_wiperMode
      UI_wiperRequest: ScreenControls.UI_wiperRequest

signals:
  Vehicle.Speed:
    range: [-40, 285]
    unit: km/h
    read: { signal: Speed.DI_vehicleSpeed, invalid: SNA } # which would decode as 287.6
  Vehicle.Powertrain.Transmission.SelectedGear:
    enum: [126, 127, 0, -1]
    read: { signal: Drive.DI_gear, table: { 126: DI_GEAR_P, 127: DI_GEAR_D, 0: DI_GEAR_N, -1: DI_GEAR_R } }
  Vehicle.LowVoltageSystemState:
    enum: [OFF, ACC, ON]
    read:
      signal: Power.VCLEFT_vehiclePowerStateDBG
      table:
        OFF: [VEHICLE_POWER_STATE_OFF, VEHICLE_POWER_STATE_CONDITIONING]
        ACC: VEHICLE_POWER_STATE_ACCESSORY
        ON: VEHICLE_POWER_STATE_DRIVE
    start: ON
  Vehicle.Body.Raindetection.Intensity:
    range: [0, 100]
    unit: percent
    read: { signal: Weather.APP_environmentRainy, table: { 0: 0, 100: 1 } }
  Vehicle.Cabin.IsWindowChildLockEngaged:
    type: boolean
    read: ScreenControls.UI_rearWindowLockout

  # The car reports no window position, set point or seat heat, so none of these has a read.
  Vehicle.Cabin.Door.Row1.DriverSide.Window.Position:
    <<: &window { range: [0, 100], step: 1, unit: percent, rate_per_s: 25 }
    write:
      signal: Windows.VCSEC_windowRequestPercent
      with: { VCSEC_windowRequestLF: 1, VCSEC_windowRequestType: WINDOW_REQUEST_GOTO_PERCENT }
      cases: &closed { 0: { VCSEC_windowRequestType: WINDOW_REQUEST_GOTO_CLOSED } }
  Vehicle.Cabin.Door.Row1.PassengerSide.Window.Position:
    <<: *window
    write:
      signal: Windows.VCSEC_windowRequestPercent
      with: { VCSEC_windowRequestRF: 1, VCSEC_windowRequestType: WINDOW_REQUEST_GOTO_PERCENT }
      cases: *closed
  Vehicle.Cabin.Door.Row2.DriverSide.Window.Position:
    <<: *window
    write:
      signal: Windows.VCSEC_windowRequestPercent
      with: { VCSEC_windowRequestLR: 1, VCSEC_windowRequestType: WINDOW_REQUEST_GOTO_PERCENT }
      cases: *closed
  Vehicle.Cabin.Door.Row2.PassengerSide.Window.Position:
    <<: *window
    write:
      signal: Windows.VCSEC_windowRequestPercent
      with: { VCSEC_windowRequestRR: 1, VCSEC_windowRequestType: WINDOW_REQUEST_GOTO_PERCENT }
      cases: *closed

  Vehicle.Cabin.HVAC.Station.Row1.Driver.Temperature:
    <<: &temperature { range: [15, 28], step: 0.5, unit: celsius, start: 22 }
    write: Climate.UI_hvacReqTempSetpointLeft
  Vehicle.Cabin.HVAC.Station.Row1.Passenger.Temperature:
    <<: *temperature
    write: Climate.UI_hvacReqTempSetpointRight
  Vehicle.Cabin.HVAC.Station.Row1.Driver.FanSpeed:
    range: [0, 100]
    step: 10
    unit: percent
    write: { signal: Climate.UI_hvacReqBlowerSegment, scale: 10 }
    start: 30
  Vehicle.Cabin.HVAC.Station.Row1.Driver.AirDistribution:
    enum: [MIDDLE, UP, DOWN]
    write:
      signal: Climate.UI_hvacReqAirDistributionMode
      table: { UP: MANUAL_DEFROST, MIDDLE: MANUAL_PANEL, DOWN: MANUAL_FLOOR }
  Vehicle.Cabin.HVAC.IsAirConditioningActive:
    type: boolean
    write: { signal: Climate.UI_hvacReqUserPowerState, table: { false: OFF, true: ON } }
  Vehicle.Cabin.HVAC.IsRecirculationActive:
    type: boolean
    write: { signal: Climate.UI_hvacReqRecirc, table: { false: FRESH, true: RECIRC } }
  Vehicle.Cabin.HVAC.IsFrontDefrosterActive:
    type: boolean
    write: { signal: Climate.UI_hvacReqManualDefogState, table: { false: NONE, true: DEFROST } }

  Vehicle.Cabin.Seat.Row1.DriverSide.HeatingCooling:
    range: [0, 100]
    unit: percent
    write: { signal: Controls.UI_frontLeftSeatHeatReq, table: &heat { 0: 0, 33: 1, 67: 2, 100: 3 } }
  Vehicle.Cabin.Seat.Row1.PassengerSide.HeatingCooling:
    range: [0, 100]
    unit: percent
    write: { signal: Controls.UI_frontRightSeatHeatReq, table: *heat }
  Vehicle.Cabin.Seat.Row2.DriverSide.HeatingCooling:
    range: [0, 100]
    unit: percent
    write: { signal: Controls.UI_rearLeftSeatHeatReq, table: *heat }
  Vehicle.Cabin.Seat.Row2.PassengerSide.HeatingCooling:
    range: [0, 100]
    unit: percent
    write: { signal: Controls.UI_rearRightSeatHeatReq, table: *heat }

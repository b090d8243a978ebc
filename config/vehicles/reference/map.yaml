# The reference car: left-hand drive, two rows, one bus. docs/signal-map.md explains each key.
version: 1
name: reference
driver_side: left
timeout_ms: 1000
feedback_timeout_ms: 1000

buses:
  body: reference.dbc

receive:
  SpeedStatus: { protection: { type: e2e_p11, data_id: 0x100 } }
  GearStatus: { protection: { type: e2e_p11, data_id: 0x101 } }
  PowerStatus: { protection: { type: e2e_p11, data_id: 0x102 } }
  FuelStatus: { protection: { type: e2e_p11, data_id: 0x103 } }
  LocationStatus: { protection: { type: e2e_p11, data_id: 0x104 } }
  RainStatus: { protection: { type: e2e_p11, data_id: 0x105 } }
  DaylightStatus: { protection: { type: e2e_p11, data_id: 0x106 } }
  CabinAirStatus: { protection: { type: e2e_p11, data_id: 0x107 } }
  WindowStatus: { protection: { type: e2e_p11, data_id: 0x200 } }
  RoofStatus: { protection: { type: e2e_p11, data_id: 0x201 } }
  LockStatus: { protection: { type: e2e_p11, data_id: 0x202 } }
  ChildLockStatus: { protection: { type: e2e_p11, data_id: 0x203 } }
  ExteriorLightStatus: { protection: { type: e2e_p11, data_id: 0x204 } }
  MirrorStatus: { protection: { type: e2e_p11, data_id: 0x205 } }
  WiperStatus: { protection: { type: e2e_p11, data_id: 0x206 } }
  TemperatureStatus: { protection: { type: e2e_p11, data_id: 0x210 } }
  FanStatus: { protection: { type: e2e_p11, data_id: 0x211 } }
  AirStatus: { protection: { type: e2e_p11, data_id: 0x212 } }
  SeatClimateStatus: { protection: { type: e2e_p11, data_id: 0x220 } }
  MassageStatus: { protection: { type: e2e_p11, data_id: 0x221 } }
  SeatPositionStatus: { protection: { type: e2e_p11, data_id: 0x222 } }
  CabinLightStatus: { protection: { type: e2e_p11, data_id: 0x230 } }
  AmbientFrontLeftStatus: { protection: { type: e2e_p11, data_id: 0x231 } }
  AmbientFrontRightStatus: { protection: { type: e2e_p11, data_id: 0x232 } }
  AmbientRearLeftStatus: { protection: { type: e2e_p11, data_id: 0x233 } }
  AmbientRearRightStatus: { protection: { type: e2e_p11, data_id: 0x234 } }
  InfotainmentStatus: { protection: { type: e2e_p11, data_id: 0x240 } }

# A request is one event frame. What it does not ask for holds NoRequest.
send:
  WindowRequest:
    protection: { type: e2e_p11, data_id: 0x300 }
    idle: { FrontLeft: NoRequest, FrontRight: NoRequest, RearLeft: NoRequest, RearRight: NoRequest }
  RoofRequest:
    protection: { type: e2e_p11, data_id: 0x301 }
    idle: { Sunroof: NoRequest, Shade: NoRequest }
  LockRequest:
    protection: { type: e2e_p11, data_id: 0x302 }
    idle:
      FrontLeft: NoRequest
      FrontRight: NoRequest
      RearLeft: NoRequest
      RearRight: NoRequest
      TrunkOpen: NoRequest
  ChildLockRequest:
    protection: { type: e2e_p11, data_id: 0x303 }
    idle: { Engaged: NoRequest }
  ExteriorLightRequest:
    protection: { type: e2e_p11, data_id: 0x304 }
    idle:
      LowBeam: NoRequest
      HighBeam: NoRequest
      FrontFog: NoRequest
      RearFog: NoRequest
      Parking: NoRequest
      Hazard: NoRequest
  MirrorRequest:
    protection: { type: e2e_p11, data_id: 0x305 }
    idle: { LeftFolded: NoRequest, RightFolded: NoRequest, LeftHeating: NoRequest, RightHeating: NoRequest }
  WiperRequest:
    protection: { type: e2e_p11, data_id: 0x306 }
    idle: { Mode: NoRequest }
  TemperatureRequest:
    protection: { type: e2e_p11, data_id: 0x310 }
    idle: { FrontLeft: NoRequest, FrontRight: NoRequest, RearLeft: NoRequest, RearRight: NoRequest }
  FanRequest:
    protection: { type: e2e_p11, data_id: 0x311 }
    idle: { FrontLeft: NoRequest, FrontRight: NoRequest, RearLeft: NoRequest, RearRight: NoRequest }
  AirRequest:
    protection: { type: e2e_p11, data_id: 0x312 }
    idle:
      FrontLeft: NoRequest
      FrontRight: NoRequest
      RearLeft: NoRequest
      RearRight: NoRequest
      AirConditioning: NoRequest
      Recirculation: NoRequest
      FrontDefroster: NoRequest
      RearDefroster: NoRequest
      Fragrance: NoRequest
      Purifier: NoRequest
  SeatClimateRequest:
    protection: { type: e2e_p11, data_id: 0x320 }
    idle:
      FrontLeft: NoRequest
      FrontRight: NoRequest
      RearLeft: NoRequest
      RearRight: NoRequest
      WheelHeating: NoRequest
  MassageRequest:
    protection: { type: e2e_p11, data_id: 0x321 }
    idle: { FrontLeft: NoRequest, FrontRight: NoRequest, RearLeft: NoRequest, RearRight: NoRequest }
  SeatPositionRequest:
    protection: { type: e2e_p11, data_id: 0x322 }
    idle:
      FrontLeftTravel: NoRequest
      FrontRightTravel: NoRequest
      FrontLeftRecline: NoRequest
      FrontRightRecline: NoRequest
  CabinLightRequest:
    protection: { type: e2e_p11, data_id: 0x330 }
    idle: { FrontLeft: NoRequest, FrontRight: NoRequest, RearLeft: NoRequest, RearRight: NoRequest, Dome: NoRequest }
  AmbientFrontLeftRequest:
    protection: { type: e2e_p11, data_id: 0x331 }
    idle: { Intensity: NoRequest, Color: NoRequest, Lit: NoRequest }
  AmbientFrontRightRequest:
    protection: { type: e2e_p11, data_id: 0x332 }
    idle: { Intensity: NoRequest, Color: NoRequest, Lit: NoRequest }
  AmbientRearLeftRequest:
    protection: { type: e2e_p11, data_id: 0x333 }
    idle: { Intensity: NoRequest, Color: NoRequest, Lit: NoRequest }
  AmbientRearRightRequest:
    protection: { type: e2e_p11, data_id: 0x334 }
    idle: { Intensity: NoRequest, Color: NoRequest, Lit: NoRequest }
  InfotainmentRequest:
    protection: { type: e2e_p11, data_id: 0x340 }
    idle:
      MediaVolume: NoRequest
      NavigationVolume: NoRequest
      Brightness: NoRequest
      CenterScreen: NoRequest
      PassengerScreen: NoRequest
      HeadUpDisplay: NoRequest
      WirelessCharging: NoRequest

# NotAvailable lies outside every signal's values, so it reads as invalid.
signals:
  Vehicle.Speed:
    range: [-300, 500]
    unit: km/h
    read: SpeedStatus.Speed
    start: 0

  Vehicle.Powertrain.Transmission.SelectedGear:
    enum: [126, 127, 0, -1]
    read: { signal: GearStatus.Gear, table: { 126: Park, 127: Drive, 0: Neutral, -1: Reverse } }
    start: 126

  Vehicle.LowVoltageSystemState:
    enum: [OFF, ACC, ON]
    read: PowerStatus.Power
    start: ON

  Vehicle.Powertrain.FuelSystem.RelativeLevel:
    range: [0, 100]
    unit: percent
    read: FuelStatus.Level
    start: 60

  Vehicle.CurrentLocation.Latitude:
    range: [-90, 90]
    unit: degrees
    read: LocationStatus.Latitude
    start: 30.5 # the demonstration town, which is made up
  Vehicle.CurrentLocation.Longitude:
    range: [-180, 180]
    unit: degrees
    read: LocationStatus.Longitude
    start: 120.5

  Vehicle.Body.Raindetection.Intensity:
    range: [0, 100]
    unit: percent
    read: RainStatus.Intensity
    start: 0

  Vehicle.Exterior.LightIntensity:
    range: [0, 100]
    unit: percent
    read: DaylightStatus.Intensity
    start: 100

  Vehicle.Cabin.HVAC.AmbientAirTemperature:
    range: [-50, 100]
    unit: celsius
    read: CabinAirStatus.Temperature
    start: 22

  Vehicle.Cabin.Door.Row1.DriverSide.Window.Position:
    range: [0, 100]
    step: 1
    unit: percent
    read: WindowStatus.FrontLeft
    write: { signal: WindowRequest.FrontLeft, stop: { FrontLeft: Stop } }
    start: 0
    rate_per_s: 25
  Vehicle.Cabin.Door.Row1.PassengerSide.Window.Position:
    range: [0, 100]
    step: 1
    unit: percent
    read: WindowStatus.FrontRight
    write: { signal: WindowRequest.FrontRight, stop: { FrontRight: Stop } }
    start: 0
    rate_per_s: 25
  Vehicle.Cabin.Door.Row2.DriverSide.Window.Position:
    range: [0, 100]
    step: 1
    unit: percent
    read: WindowStatus.RearLeft
    write: { signal: WindowRequest.RearLeft, stop: { RearLeft: Stop } }
    start: 0
    rate_per_s: 25
  Vehicle.Cabin.Door.Row2.PassengerSide.Window.Position:
    range: [0, 100]
    step: 1
    unit: percent
    read: WindowStatus.RearRight
    write: { signal: WindowRequest.RearRight, stop: { RearRight: Stop } }
    start: 0
    rate_per_s: 25

  Vehicle.Cabin.Sunroof.Position:
    range: [0, 100]
    step: 1
    unit: percent
    read: RoofStatus.Sunroof
    write: { signal: RoofRequest.Sunroof, stop: { Sunroof: Stop } }
    start: 0
    rate_per_s: 25
  Vehicle.Cabin.Sunroof.Shade.Position:
    range: [0, 100]
    step: 1
    unit: percent
    read: RoofStatus.Shade
    write: { signal: RoofRequest.Shade, stop: { Shade: Stop } }
    start: 0
    rate_per_s: 25

  Vehicle.Cabin.Door.Row1.DriverSide.IsLocked:
    type: boolean
    read: LockStatus.FrontLeft
    write: LockRequest.FrontLeft
    start: true
  Vehicle.Cabin.Door.Row1.PassengerSide.IsLocked:
    type: boolean
    read: LockStatus.FrontRight
    write: LockRequest.FrontRight
    start: true
  Vehicle.Cabin.Door.Row2.DriverSide.IsLocked:
    type: boolean
    read: LockStatus.RearLeft
    write: LockRequest.RearLeft
    start: true
  Vehicle.Cabin.Door.Row2.PassengerSide.IsLocked:
    type: boolean
    read: LockStatus.RearRight
    write: LockRequest.RearRight
    start: true
  Vehicle.Body.Trunk.Rear.IsOpen:
    type: boolean
    read: LockStatus.TrunkOpen
    write: LockRequest.TrunkOpen
    start: false

  Vehicle.Cabin.IsWindowChildLockEngaged:
    type: boolean
    read: ChildLockStatus.Engaged
    write: ChildLockRequest.Engaged
    start: false

  Vehicle.Body.Lights.Beam.Low.IsOn:
    type: boolean
    read: ExteriorLightStatus.LowBeam
    write: ExteriorLightRequest.LowBeam
    start: false
  Vehicle.Body.Lights.Beam.High.IsOn:
    type: boolean
    read: ExteriorLightStatus.HighBeam
    write: ExteriorLightRequest.HighBeam
    start: false
  Vehicle.Body.Lights.Fog.Front.IsOn:
    type: boolean
    read: ExteriorLightStatus.FrontFog
    write: ExteriorLightRequest.FrontFog
    start: false
  Vehicle.Body.Lights.Fog.Rear.IsOn:
    type: boolean
    read: ExteriorLightStatus.RearFog
    write: ExteriorLightRequest.RearFog
    start: false
  Vehicle.Body.Lights.Parking.IsOn:
    type: boolean
    read: ExteriorLightStatus.Parking
    write: ExteriorLightRequest.Parking
    start: false
  Vehicle.Body.Lights.Hazard.IsSignaling:
    type: boolean
    read: ExteriorLightStatus.Hazard
    write: ExteriorLightRequest.Hazard
    start: false

  Vehicle.Body.Mirrors.DriverSide.IsFolded:
    type: boolean
    read: MirrorStatus.LeftFolded
    write: MirrorRequest.LeftFolded
    start: false
  Vehicle.Body.Mirrors.PassengerSide.IsFolded:
    type: boolean
    read: MirrorStatus.RightFolded
    write: MirrorRequest.RightFolded
    start: false
  Vehicle.Body.Mirrors.DriverSide.IsHeatingOn:
    type: boolean
    read: MirrorStatus.LeftHeating
    write: MirrorRequest.LeftHeating
    start: false
  Vehicle.Body.Mirrors.PassengerSide.IsHeatingOn:
    type: boolean
    read: MirrorStatus.RightHeating
    write: MirrorRequest.RightHeating
    start: false

  Vehicle.Body.Windshield.Front.Wiping.Mode:
    enum: [OFF, SLOW, MEDIUM, FAST, INTERVAL, RAIN_SENSOR]
    read: WiperStatus.Mode
    write: WiperRequest.Mode
    start: OFF

  Vehicle.Cabin.HVAC.Station.Row1.Driver.Temperature:
    range: [16, 32]
    step: 0.5
    unit: celsius
    read: TemperatureStatus.FrontLeft
    write: TemperatureRequest.FrontLeft
    start: 22
  Vehicle.Cabin.HVAC.Station.Row1.Passenger.Temperature:
    range: [16, 32]
    step: 0.5
    unit: celsius
    read: TemperatureStatus.FrontRight
    write: TemperatureRequest.FrontRight
    start: 22
  Vehicle.Cabin.HVAC.Station.Row2.Driver.Temperature:
    range: [16, 32]
    step: 0.5
    unit: celsius
    read: TemperatureStatus.RearLeft
    write: TemperatureRequest.RearLeft
    start: 22
  Vehicle.Cabin.HVAC.Station.Row2.Passenger.Temperature:
    range: [16, 32]
    step: 0.5
    unit: celsius
    read: TemperatureStatus.RearRight
    write: TemperatureRequest.RearRight
    start: 22

  Vehicle.Cabin.HVAC.Station.Row1.Driver.FanSpeed:
    range: [0, 100]
    step: 1
    unit: percent
    read: FanStatus.FrontLeft
    write: FanRequest.FrontLeft
    start: 30
  Vehicle.Cabin.HVAC.Station.Row1.Passenger.FanSpeed:
    range: [0, 100]
    step: 1
    unit: percent
    read: FanStatus.FrontRight
    write: FanRequest.FrontRight
    start: 30
  Vehicle.Cabin.HVAC.Station.Row2.Driver.FanSpeed:
    range: [0, 100]
    step: 1
    unit: percent
    read: FanStatus.RearLeft
    write: FanRequest.RearLeft
    start: 30
  Vehicle.Cabin.HVAC.Station.Row2.Passenger.FanSpeed:
    range: [0, 100]
    step: 1
    unit: percent
    read: FanStatus.RearRight
    write: FanRequest.RearRight
    start: 30

  Vehicle.Cabin.HVAC.Station.Row1.Driver.AirDistribution:
    enum: [UP, MIDDLE, DOWN]
    read: AirStatus.FrontLeft
    write: AirRequest.FrontLeft
    start: MIDDLE
  Vehicle.Cabin.HVAC.Station.Row1.Passenger.AirDistribution:
    enum: [UP, MIDDLE, DOWN]
    read: AirStatus.FrontRight
    write: AirRequest.FrontRight
    start: MIDDLE
  Vehicle.Cabin.HVAC.Station.Row2.Driver.AirDistribution:
    enum: [UP, MIDDLE, DOWN]
    read: AirStatus.RearLeft
    write: AirRequest.RearLeft
    start: MIDDLE
  Vehicle.Cabin.HVAC.Station.Row2.Passenger.AirDistribution:
    enum: [UP, MIDDLE, DOWN]
    read: AirStatus.RearRight
    write: AirRequest.RearRight
    start: MIDDLE
  Vehicle.Cabin.HVAC.IsAirConditioningActive:
    type: boolean
    read: AirStatus.AirConditioning
    write: AirRequest.AirConditioning
    start: false
  Vehicle.Cabin.HVAC.IsRecirculationActive:
    type: boolean
    read: AirStatus.Recirculation
    write: AirRequest.Recirculation
    start: false
  Vehicle.Cabin.HVAC.IsFrontDefrosterActive:
    type: boolean
    read: AirStatus.FrontDefroster
    write: AirRequest.FrontDefroster
    start: false
  Vehicle.Cabin.HVAC.IsRearDefrosterActive:
    type: boolean
    read: AirStatus.RearDefroster
    write: AirRequest.RearDefroster
    start: false
  Vehicle.Cabin.Fragrance.IsOn:
    type: boolean
    read: AirStatus.Fragrance
    write: AirRequest.Fragrance
    start: false
  Vehicle.Cabin.AirPurifier.IsOn:
    type: boolean
    read: AirStatus.Purifier
    write: AirRequest.Purifier
    start: false

  Vehicle.Cabin.Seat.Row1.DriverSide.HeatingCooling:
    range: [-100, 100]
    step: 1
    unit: percent
    read: SeatClimateStatus.FrontLeft
    write: SeatClimateRequest.FrontLeft
    start: 0
  Vehicle.Cabin.Seat.Row1.PassengerSide.HeatingCooling:
    range: [-100, 100]
    step: 1
    unit: percent
    read: SeatClimateStatus.FrontRight
    write: SeatClimateRequest.FrontRight
    start: 0
  Vehicle.Cabin.Seat.Row2.DriverSide.HeatingCooling:
    range: [-100, 100]
    step: 1
    unit: percent
    read: SeatClimateStatus.RearLeft
    write: SeatClimateRequest.RearLeft
    start: 0
  Vehicle.Cabin.Seat.Row2.PassengerSide.HeatingCooling:
    range: [-100, 100]
    step: 1
    unit: percent
    read: SeatClimateStatus.RearRight
    write: SeatClimateRequest.RearRight
    start: 0
  Vehicle.Cabin.SteeringWheel.IsHeatingOn:
    type: boolean
    read: SeatClimateStatus.WheelHeating
    write: SeatClimateRequest.WheelHeating
    start: false

  Vehicle.Cabin.Seat.Row1.DriverSide.Massage:
    range: [0, 100]
    step: 1
    unit: percent
    read: MassageStatus.FrontLeft
    write: MassageRequest.FrontLeft
    start: 0
  Vehicle.Cabin.Seat.Row1.PassengerSide.Massage:
    range: [0, 100]
    step: 1
    unit: percent
    read: MassageStatus.FrontRight
    write: MassageRequest.FrontRight
    start: 0
  Vehicle.Cabin.Seat.Row2.DriverSide.Massage:
    range: [0, 100]
    step: 1
    unit: percent
    read: MassageStatus.RearLeft
    write: MassageRequest.RearLeft
    start: 0
  Vehicle.Cabin.Seat.Row2.PassengerSide.Massage:
    range: [0, 100]
    step: 1
    unit: percent
    read: MassageStatus.RearRight
    write: MassageRequest.RearRight
    start: 0

  Vehicle.Cabin.Seat.Row1.DriverSide.Position:
    range: [0, 250]
    step: 1
    unit: mm
    read: SeatPositionStatus.FrontLeftTravel
    write: SeatPositionRequest.FrontLeftTravel
    start: 120
  Vehicle.Cabin.Seat.Row1.PassengerSide.Position:
    range: [0, 250]
    step: 1
    unit: mm
    read: SeatPositionStatus.FrontRightTravel
    write: SeatPositionRequest.FrontRightTravel
    start: 120
  Vehicle.Cabin.Seat.Row1.DriverSide.Backrest.Recline:
    range: [0, 90]
    step: 1
    unit: degrees
    read: SeatPositionStatus.FrontLeftRecline
    write: SeatPositionRequest.FrontLeftRecline
    start: 20
  Vehicle.Cabin.Seat.Row1.PassengerSide.Backrest.Recline:
    range: [0, 90]
    step: 1
    unit: degrees
    read: SeatPositionStatus.FrontRightRecline
    write: SeatPositionRequest.FrontRightRecline
    start: 20

  Vehicle.Cabin.Light.Spotlight.Row1.DriverSide.IsLightOn:
    type: boolean
    read: CabinLightStatus.FrontLeft
    write: CabinLightRequest.FrontLeft
    start: false
  Vehicle.Cabin.Light.Spotlight.Row1.PassengerSide.IsLightOn:
    type: boolean
    read: CabinLightStatus.FrontRight
    write: CabinLightRequest.FrontRight
    start: false
  Vehicle.Cabin.Light.Spotlight.Row2.DriverSide.IsLightOn:
    type: boolean
    read: CabinLightStatus.RearLeft
    write: CabinLightRequest.RearLeft
    start: false
  Vehicle.Cabin.Light.Spotlight.Row2.PassengerSide.IsLightOn:
    type: boolean
    read: CabinLightStatus.RearRight
    write: CabinLightRequest.RearRight
    start: false
  Vehicle.Cabin.Light.IsDomeOn:
    type: boolean
    read: CabinLightStatus.Dome
    write: CabinLightRequest.Dome
    start: false

  Vehicle.Cabin.Light.AmbientLight.Row1.DriverSide.Intensity:
    range: [1, 100]
    step: 1
    unit: percent
    read: AmbientFrontLeftStatus.Intensity
    write: AmbientFrontLeftRequest.Intensity
    start: 50
  Vehicle.Cabin.Light.AmbientLight.Row1.DriverSide.Color:
    type: color
    read: AmbientFrontLeftStatus.Color
    write: AmbientFrontLeftRequest.Color
    start: "#FFFFFF"
  Vehicle.Cabin.Light.AmbientLight.Row1.DriverSide.IsLightOn:
    type: boolean
    read: AmbientFrontLeftStatus.Lit
    write: AmbientFrontLeftRequest.Lit
    start: false

  Vehicle.Cabin.Light.AmbientLight.Row1.PassengerSide.Intensity:
    range: [1, 100]
    step: 1
    unit: percent
    read: AmbientFrontRightStatus.Intensity
    write: AmbientFrontRightRequest.Intensity
    start: 50
  Vehicle.Cabin.Light.AmbientLight.Row1.PassengerSide.Color:
    type: color
    read: AmbientFrontRightStatus.Color
    write: AmbientFrontRightRequest.Color
    start: "#FFFFFF"
  Vehicle.Cabin.Light.AmbientLight.Row1.PassengerSide.IsLightOn:
    type: boolean
    read: AmbientFrontRightStatus.Lit
    write: AmbientFrontRightRequest.Lit
    start: false

  Vehicle.Cabin.Light.AmbientLight.Row2.DriverSide.Intensity:
    range: [1, 100]
    step: 1
    unit: percent
    read: AmbientRearLeftStatus.Intensity
    write: AmbientRearLeftRequest.Intensity
    start: 50
  Vehicle.Cabin.Light.AmbientLight.Row2.DriverSide.Color:
    type: color
    read: AmbientRearLeftStatus.Color
    write: AmbientRearLeftRequest.Color
    start: "#FFFFFF"
  Vehicle.Cabin.Light.AmbientLight.Row2.DriverSide.IsLightOn:
    type: boolean
    read: AmbientRearLeftStatus.Lit
    write: AmbientRearLeftRequest.Lit
    start: false

  Vehicle.Cabin.Light.AmbientLight.Row2.PassengerSide.Intensity:
    range: [1, 100]
    step: 1
    unit: percent
    read: AmbientRearRightStatus.Intensity
    write: AmbientRearRightRequest.Intensity
    start: 50
  Vehicle.Cabin.Light.AmbientLight.Row2.PassengerSide.Color:
    type: color
    read: AmbientRearRightStatus.Color
    write: AmbientRearRightRequest.Color
    start: "#FFFFFF"
  Vehicle.Cabin.Light.AmbientLight.Row2.PassengerSide.IsLightOn:
    type: boolean
    read: AmbientRearRightStatus.Lit
    write: AmbientRearRightRequest.Lit
    start: false

  Vehicle.Cabin.Infotainment.Media.Volume:
    range: [0, 100]
    step: 1
    unit: percent
    read: InfotainmentStatus.MediaVolume
    write: InfotainmentRequest.MediaVolume
    start: 30
  Vehicle.Cabin.Infotainment.Navigation.Volume:
    range: [0, 100]
    step: 1
    unit: percent
    read: InfotainmentStatus.NavigationVolume
    write: InfotainmentRequest.NavigationVolume
    start: 50
  Vehicle.Cabin.Infotainment.HMI.Brightness:
    range: [0, 100]
    step: 1
    unit: percent
    read: InfotainmentStatus.Brightness
    write: InfotainmentRequest.Brightness
    start: 70
  Vehicle.Cabin.Infotainment.Screen.Center.IsOn:
    type: boolean
    read: InfotainmentStatus.CenterScreen
    write: InfotainmentRequest.CenterScreen
    start: true
  Vehicle.Cabin.Infotainment.Screen.Passenger.IsOn:
    type: boolean
    read: InfotainmentStatus.PassengerScreen
    write: InfotainmentRequest.PassengerScreen
    start: true
  Vehicle.Cabin.Infotainment.Screen.HeadUp.IsOn:
    type: boolean
    read: InfotainmentStatus.HeadUpDisplay
    write: InfotainmentRequest.HeadUpDisplay
    start: false
  Vehicle.Cabin.WirelessCharger.IsOn:
    type: boolean
    read: InfotainmentStatus.WirelessCharging
    write: InfotainmentRequest.WirelessCharging
    start: false
  Vehicle.Cabin.SteeringWheel.IsTalkButtonPressed:
    type: boolean
    read: InfotainmentStatus.TalkButton
    start: false
  Vehicle.Cabin.Infotainment.Microphone.IsMuted:
    type: boolean
    read: InfotainmentStatus.MicrophoneMuted
    start: false
  Vehicle.Cabin.Infotainment.Phone.IsCallActive:
    type: boolean
    read: InfotainmentStatus.CallActive
    start: false

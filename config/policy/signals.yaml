# Signals that a policy may name although a car lacks them, with their types or values. Names follow COVESA VSS 4.2.
# A name that is neither here nor in the car's map is reported as misspelt. This list decides no verdict.
version: 1

signals:
  Vehicle.Speed: number
  Vehicle.LowVoltageSystemState: [UNDEFINED, LOCK, "OFF", ACC, "ON", START]
  Vehicle.Powertrain.Transmission.SelectedGear: number
  Vehicle.Powertrain.FuelSystem.RelativeLevel: number
  Vehicle.CurrentLocation.{Latitude,Longitude}: number
  Vehicle.Exterior.{LightIntensity,AirTemperature}: number
  Vehicle.Chassis.SteeringWheel.Angle: number
  Vehicle.Chassis.{Accelerator,Brake}.PedalPosition: number
  Vehicle.Chassis.ParkingBrake.IsEngaged: boolean
  Vehicle.ADAS.{CruiseControl,LaneDepartureDetection,ABS,ESC,TCS}.IsEnabled: boolean

  Vehicle.Body.Raindetection.Intensity: number
  Vehicle.Body.Trunk.{Front,Rear}.IsOpen: boolean
  Vehicle.Body.Lights.{Beam.Low,Beam.High,Fog.Front,Fog.Rear,Parking}.IsOn: boolean
  Vehicle.Body.Lights.Hazard.IsSignaling: boolean
  Vehicle.Body.Mirrors.{DriverSide,PassengerSide}.{IsFolded,IsHeatingOn}: boolean
  Vehicle.Body.Windshield.Front.Wiping.Mode: ["OFF", SLOW, MEDIUM, FAST, INTERVAL, RAIN_SENSOR]

  Vehicle.Cabin.IsWindowChildLockEngaged: boolean
  Vehicle.Cabin.Door.{Row1,Row2}.{DriverSide,PassengerSide}.Window.Position: number
  Vehicle.Cabin.Door.{Row1,Row2}.{DriverSide,PassengerSide}.IsLocked: boolean
  Vehicle.Cabin.Sunroof.{Position,Shade.Position}: number
  Vehicle.Cabin.HVAC.AmbientAirTemperature: number
  Vehicle.Cabin.HVAC.Station.{Row1,Row2}.{Driver,Passenger}.{Temperature,FanSpeed}: number
  Vehicle.Cabin.HVAC.Station.{Row1,Row2}.{Driver,Passenger}.AirDistribution: [UP, MIDDLE, DOWN]
  Vehicle.Cabin.HVAC.Is{AirConditioning,Recirculation,FrontDefroster,RearDefroster}Active: boolean
  Vehicle.Cabin.Seat.{Row1,Row2}.{DriverSide,PassengerSide}.{HeatingCooling,Massage}: number
  Vehicle.Cabin.Seat.Row1.{DriverSide,PassengerSide}.{Position,Backrest.Recline}: number
  Vehicle.Cabin.SteeringWheel.{IsHeatingOn,IsTalkButtonPressed}: boolean
  Vehicle.Cabin.{Fragrance,AirPurifier,WirelessCharger}.IsOn: boolean
  Vehicle.Cabin.Light.IsDomeOn: boolean
  Vehicle.Cabin.Light.{Spotlight,AmbientLight}.{Row1,Row2}.{DriverSide,PassengerSide}.IsLightOn: boolean
  Vehicle.Cabin.Light.AmbientLight.{Row1,Row2}.{DriverSide,PassengerSide}.Intensity: number
  Vehicle.Cabin.Light.AmbientLight.{Row1,Row2}.{DriverSide,PassengerSide}.Color: color
  Vehicle.Cabin.Infotainment.{Media,Navigation}.Volume: number
  Vehicle.Cabin.Infotainment.HMI.Brightness: number
  Vehicle.Cabin.Infotainment.{Microphone.IsMuted,Phone.IsCallActive}: boolean
  Vehicle.Cabin.Infotainment.Screen.{Center,Passenger,HeadUp}.IsOn: boolean

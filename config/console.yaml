# What the console's drawing shows, and its controls for the simulator. A signal that the car lacks is left out.
# A file that `console` in cabind.yaml names is laid over this one and needs only the keys that it changes.
version: 1

# What fills {row}, {side} and {station} for each seat.
rows: { front: Row1, rear: Row2 }
sides:
  driver: { side: DriverSide, station: Driver }
  passenger: { side: PassengerSide, station: Passenger }

seat: # drawn for each seat
  window: Vehicle.Cabin.Door.{row}.{side}.Window.Position
  locked: Vehicle.Cabin.Door.{row}.{side}.IsLocked
  heating: Vehicle.Cabin.Seat.{row}.{side}.HeatingCooling
  massage: Vehicle.Cabin.Seat.{row}.{side}.Massage
  travel: Vehicle.Cabin.Seat.{row}.{side}.Position
  recline: Vehicle.Cabin.Seat.{row}.{side}.Backrest.Recline
  temperature: Vehicle.Cabin.HVAC.Station.{row}.{station}.Temperature
  fan: Vehicle.Cabin.HVAC.Station.{row}.{station}.FanSpeed
  reading_light: Vehicle.Cabin.Light.Spotlight.{row}.{side}.IsLightOn
  ambient: Vehicle.Cabin.Light.AmbientLight.{row}.{side}.IsLightOn
  ambient_intensity: Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Intensity
  ambient_color: Vehicle.Cabin.Light.AmbientLight.{row}.{side}.Color
  mirror_folded: Vehicle.Body.Mirrors.{side}.IsFolded

body: # drawn once
  speed: Vehicle.Speed
  rain: Vehicle.Body.Raindetection.Intensity
  daylight: Vehicle.Exterior.LightIntensity
  sunroof: Vehicle.Cabin.Sunroof.Position
  trunk: Vehicle.Body.Trunk.Rear.IsOpen
  dome_light: Vehicle.Cabin.Light.IsDomeOn
  low_beam: Vehicle.Body.Lights.Beam.Low.IsOn
  high_beam: Vehicle.Body.Lights.Beam.High.IsOn
  front_fog: Vehicle.Body.Lights.Fog.Front.IsOn
  rear_fog: Vehicle.Body.Lights.Fog.Rear.IsOn
  parking_lights: Vehicle.Body.Lights.Parking.IsOn
  hazards: Vehicle.Body.Lights.Hazard.IsSignaling
  wipers: Vehicle.Body.Windshield.Front.Wiping.Mode # they move unless it is the first of its values
  front_defrost: Vehicle.Cabin.HVAC.IsFrontDefrosterActive
  rear_defrost: Vehicle.Cabin.HVAC.IsRearDefrosterActive
  wheel_heating: Vehicle.Cabin.SteeringWheel.IsHeatingOn
  air_conditioning: Vehicle.Cabin.HVAC.IsAirConditioningActive

# Shown under the drawing. Here and below, a name is a key of languages/*/console/words.yaml.
gauges:
  air_conditioning: Vehicle.Cabin.HVAC.IsAirConditioningActive
  recirculation: Vehicle.Cabin.HVAC.IsRecirculationActive
  sunroof: Vehicle.Cabin.Sunroof.Position
  volume: Vehicle.Cabin.Infotainment.Media.Volume

# A slider has `up_to`; a switch has the values for `on` and `off`; a choice has `choices`.
controls:
  speed: { signal: Vehicle.Speed, up_to: 180 }
  gear:
    signal: Vehicle.Powertrain.Transmission.SelectedGear
    choices: { gear_park: 126, gear_reverse: -1, gear_neutral: 0, gear_drive: 127 }
  rain: { signal: Vehicle.Body.Raindetection.Intensity, "on": 60, "off": 0 }
  night: { signal: Vehicle.Exterior.LightIntensity, "on": 5, "off": 100 }
  child_lock: { signal: Vehicle.Cabin.IsWindowChildLockEngaged, "on": true, "off": false }
  ignition: { signal: Vehicle.LowVoltageSystemState, "on": "ON", "off": "OFF" }

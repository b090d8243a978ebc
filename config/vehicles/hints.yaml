# How `cabind vehicle init` guesses which DBC signal is which VSS signal. It only drafts: a person reviews the result.
# A name is cut into lower-case words ("PT_VehicleAvgSpeed" becomes "pt vehicle avg speed"), and the patterns are
# regular expressions over those words. Earlier patterns of `match` make better candidates.
version: 1

# In a message's or a signal's name: it asks for something, as opposed to reporting it.
request: '\b(req|request|requests|rq|cmd|command|control|ctrl|anf)\b'
# A signal that says something about a value, and is not the value.
never: '\b(valid|validity|v$|qf|qbit|fault|fail|failed|failure|error|err|warning|ub|bttn|checksum|crc|counter|units?|btn|button|mask|trailer|trlr|(lh|rh) open sts)\b'
# In a value table: the code for "not available".
invalid: "^(.* )?(sna|invalid|not available|unavailable|unknown|error|fault|faulty|init|fehler)$"
# Signals of a request that are most likely its protection.
protection: '\b(checksum|chksum|crc|counter|cnt|alive|bz)\b'

# A name with {row} and {side} is tried for each zone, whose `match` must hold too. The draft assumes left-hand drive.
zones:
  - {
      row: Row1,
      side: Driver,
      match: '\b(fl|lf|front left|left front|driver|drv|fs)\b|^(?!.*\b(rear|back)\b).*\bleft\b',
    }
  - {
      row: Row1,
      side: Passenger,
      match: '\b(fr|rf|front right|right front|passenger|psngr|bfs)\b|^(?!.*\b(rear|back)\b).*\bright\b',
    }
  - { row: Row2, side: Driver, match: '\b(rl|lr|rear left|left rear)\b' }
  - { row: Row2, side: Passenger, match: '\b(rr|rear right|right rear)\b' }

signals:
  - name: Vehicle.Speed
    sensor: true
    entry: { range: [-100, 300], unit: km/h }
    min_bits: 7
    match:
      [
        '\b(vehicle|veh) (avg )?(speed|spd)\b',
        "^speed$",
        '\bveh v actl\b',
        '\besp v signal\b',
        '\b(car|wheel) (speed|spd)\b',
      ]
    except: '\b(limit|set|target|cruise|max|min|gps|group)\b'
  - name: Vehicle.Powertrain.Transmission.SelectedGear
    sensor: true
    entry: { enum: [126, 127, 0, -1] }
    codes: { 126: '\b(p|park)$', 127: '\b(d|drive|s|sport|b|l|low)$', 0: '\b(n|neutral)$', -1: '\b(r|reverse)$' }
    match: ['\bgear( shifter| lvr pos| lever)?( d actl)?$', '\b(prndl|gear|wahlhebel|waehlhebel|fahrstufe)\b']
    except: '\b(target|sport)\b'
  - name: Vehicle.LowVoltageSystemState
    sensor: true
    entry: { enum: ["OFF", ACC, "ON"], start: "ON" }
    codes: { "OFF": '\boff$', ACC: '\b(acc|accessory)$', "ON": '\b(on|run|start|crank)$' }
    match: ['\b(ignition|ign) (state|status|sw|switch)\b', '\b(power|pwr) (mode|md)\b']
  - name: Vehicle.Powertrain.FuelSystem.RelativeLevel
    sensor: true
    entry: { range: [0, 100], unit: percent, start: 60 }
    min_bits: 5
    match: ['\bfuel (level|lvl) (pct|percent|pc)\b', '\bfuel (level|lvl)\b']
  - name: Vehicle.CurrentLocation.Latitude
    sensor: true
    entry: { range: [-90, 90], unit: degrees }
    min_bits: 16
    match: ['\blatitude\b']
  - name: Vehicle.CurrentLocation.Longitude
    sensor: true
    entry: { range: [-180, 180], unit: degrees }
    min_bits: 16
    match: ['\blongitude\b']
  - name: Vehicle.Body.Raindetection.Intensity
    sensor: true
    entry: { range: [0, 100], unit: percent }
    min_bits: 3
    match: ['\brain (intensity|level|amount)\b', '\brain\b']
    except: '\b(state|status|sensitivity)\b'
  - name: Vehicle.Exterior.LightIntensity
    sensor: true
    entry: { range: [0, 100], unit: percent, start: 100 }
    min_bits: 4
    match: ['\bdaylight\b', '\b(outside|exterior|ambient) light (level|intensity)\b']
  - name: Vehicle.Cabin.HVAC.AmbientAirTemperature
    sensor: true
    entry: { range: [-50, 100], unit: celsius, start: 22 }
    min_bits: 6
    match: ['\b(cabin|interior|in car|inside) (air )?temp(erature)?\b']
  - name: Vehicle.Cabin.IsWindowChildLockEngaged
    entry: { type: boolean }
    match: ['\bwindow (lockout|child lock)\b', '\bchild lock\b']
  - name: Vehicle.Cabin.Door.{row}.{side}Side.Window.Position
    entry: { range: [0, 100], step: 1, unit: percent }
    min_bits: 5
    match: ['\b(window|win)\b.*\b(pos|position|percent|pct)\b', '\b(window|win)\b']
  - name: Vehicle.Cabin.Sunroof.Position
    entry: { range: [0, 100], step: 1, unit: percent }
    min_bits: 5
    match: ['\b(sun ?roof|moon ?roof)\b']
    except: '\bshade\b'
  - name: Vehicle.Cabin.Door.{row}.{side}Side.IsLocked
    entry: { type: boolean }
    match: ['\blocked\b', '\bdoor lock\b']
  - name: Vehicle.Body.Trunk.Rear.IsOpen
    entry: { type: boolean }
    match: ['\b(trunk|tailgate|liftgate|boot) (open|ajar|request)\b']
  - name: Vehicle.Cabin.HVAC.Station.{row}.{side}.Temperature
    entry: { range: [16, 32], step: 0.5, unit: celsius }
    min_bits: 5
    match:
      [
        '\btemp(erature)? (setpoint|set|target)\b',
        '\b(set|target) temp(erature)?\b',
        '^(\w+ )?temp(erature)? (left|right|driver|passenger)$',
      ]
  - name: Vehicle.Cabin.HVAC.Station.Row1.Driver.FanSpeed
    entry: { range: [0, 100], step: 1, unit: percent }
    min_bits: 3
    match: ['\bblower (speed|level|segment)\b', '\bfan (speed|level)\b']
    except: '\b(radiator|cooling|engine|eng|rpm)\b'
  - name: Vehicle.Cabin.HVAC.IsAirConditioningActive
    entry: { type: boolean }
    match: ['\b(ac|air con|air conditioning) (on|active|req|request)\b']
  - name: Vehicle.Cabin.HVAC.IsRecirculationActive
    entry: { type: boolean }
    match: ['\brecirc(ulation)?\b']
  - name: Vehicle.Cabin.HVAC.IsRearDefrosterActive
    entry: { type: boolean }
    match: ['\brear (defrost|defroster|defog|demist)\b']
  - name: Vehicle.Cabin.Seat.{row}.{side}Side.HeatingCooling
    entry: { range: [0, 100], step: 1, unit: percent }
    min_bits: 2
    match: ['\bseat heat(er|ing)?\b']
  - name: Vehicle.Body.Lights.Beam.Low.IsOn
    entry: { type: boolean }
    match: ['\blow beams?( on| status| active)?$']
  - name: Vehicle.Body.Lights.Beam.High.IsOn
    entry: { type: boolean }
    match: ['\bhigh beams?( on| status| active)?$']
    except: '\bauto\b'
  - name: Vehicle.Body.Lights.Fog.Front.IsOn
    entry: { type: boolean }
    match: ['\b(front fog|fog front)\b']
  - name: Vehicle.Body.Lights.Fog.Rear.IsOn
    entry: { type: boolean }
    match: ['\b(rear fog|fog rear)\b']
  - name: Vehicle.Body.Lights.Parking.IsOn
    entry: { type: boolean }
    match: ['\b(park|parking) (light|lamp)s?\b']
  - name: Vehicle.Body.Lights.Hazard.IsSignaling
    entry: { type: boolean }
    match: ['\bhazards?( on| light| lights| active)?$']
  - name: Vehicle.Cabin.Light.IsDomeOn
    entry: { type: boolean }
    match: ['\bdome\b']
  - name: Vehicle.Cabin.Infotainment.Media.Volume
    entry: { range: [0, 100], step: 1, unit: percent }
    min_bits: 5
    match: ['\b(media|audio|main) volume\b', "^volume$"]

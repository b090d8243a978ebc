# Toyota RAV4 (2017), read only: it sends nothing. Checked against a minute of a recorded drive from comma2k19.
# The DBC is not shipped. Take toyota_new_mc_pt_generated.dbc from comma.ai's opendbc (MIT), and put it beside this
# file or name its folder in CABIND_DBC_PATH.
version: 1
name: rav4
driver_side: left

buses:
  powertrain: toyota_new_mc_pt_generated.dbc

receive:
  WHEEL_SPEEDS: { timeout_ms: 500 }
  SPEED:
    timeout_ms: 500
    protection: { type: sum, checksum: CHECKSUM, include: [id, length] }
  # These come a little less than once a second.
  GEAR_PACKET: { timeout_ms: 2500 }
  LIGHT_STALK: { timeout_ms: 2500 }

signals:
  # The mean of the wheels, as comma.ai's openpilot takes it.
  Vehicle.Speed:
    range: [-67, 250]
    unit: km/h
    read:
      combine: mean
      of:
        - WHEEL_SPEEDS.WHEEL_SPEED_FL
        - WHEEL_SPEEDS.WHEEL_SPEED_FR
        - WHEEL_SPEEDS.WHEEL_SPEED_RL
        - WHEEL_SPEEDS.WHEEL_SPEED_RR
  Vehicle.OBD.Speed:
    range: [0, 250]
    unit: km/h
    read: SPEED.SPEED
  Vehicle.Powertrain.Transmission.SelectedGear:
    enum: [126, 127, 0, -1]
    read: { signal: GEAR_PACKET.GEAR, table: { 126: P, 127: [D, S], 0: N, -1: R } }
  Vehicle.Body.Lights.Beam.Low.IsOn: { type: boolean, read: LIGHT_STALK.LOW_BEAM }
  Vehicle.Body.Lights.Beam.High.IsOn: { type: boolean, read: LIGHT_STALK.HIGH_BEAM }
  Vehicle.Body.Lights.Fog.Front.IsOn: { type: boolean, read: LIGHT_STALK.FRONT_FOG }
  Vehicle.Body.Lights.Parking.IsOn: { type: boolean, read: LIGHT_STALK.PARKING_LIGHT }

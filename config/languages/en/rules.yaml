# Why a rule refused or asked, by rule id: a short clause with no final stop. {name} is one of the verdict's facts.
reasons:
  driving_controls: driving controls can't be worked by voice
  low_beam_off_moving: the car is moving
  only_light_off_moving: it's dark and they are the only lights on
  trunk_open_moving: the car is moving
  unlock_moving: the car is moving
  mirrors_fold_moving: the car is moving
  driver_seat_moving: the car is moving
  opening_at_speed: we're going faster than {limit_kmh} kilometres an hour
  closing_power_off: the car is switched off
  lights_off_not_driver: only the driver can ask for that
  wipers_off_not_driver: only the driver can ask for that
  mirrors_fold_not_driver: only the driver can ask for that
  unlock_not_driver: only the driver can ask for that
  trunk_open_not_driver: only the driver can ask for that
  child_lock_off_not_driver: only the driver can ask for that
  child_lock: the child lock is on
  needs_wake_word: that needs the wake word first
  opening_in_rain: it's raining
  wipers_off_in_rain: it's raining and the car is moving
  irreversible: this can't be taken back
  repeated_call: you asked for that a moment ago
  seat_conflict: someone else is moving it

  no_effect: there is nothing to act on
  not_fitted: this car doesn't have that
  read_only: that can only be read
  default_deny: that isn't allowed by voice
  bad_arguments: the request isn't valid
  bad_value: it has no such setting
  out_of_range: it only goes from {min} to {max}
  superseded: you then asked for something else
  locked_out: the safety rules couldn't be verified, so voice control is locked
  shutting_down: I'm shutting down

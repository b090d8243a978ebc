functions:
  winter_mode:
    description: Warm the steering wheel and clear the windshield
    members: [steering_wheel_heating, front_defrost]

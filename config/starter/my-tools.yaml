# schema: tools
# Functions to add or change. Their words go in en/ and zh/.
version: 1
# functions:
#   winter_mode:
#     description: Warm the steering wheel and clear the windshield
#     members: [steering_wheel_heating, front_defrost]

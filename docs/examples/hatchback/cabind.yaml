version: 1
vehicle: .
policy:
  rules: [policy/rules.yaml, rules.yaml] # the shipped rules, then this car's

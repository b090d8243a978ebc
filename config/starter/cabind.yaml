# schema: cabind
# Your changes to cabind, and nothing else. Give this file to --config.
# Each list names the shipped file first, and then yours.
version: 1

# vehicle: . # the car in this folder, once `cabind vehicle init YOUR.dbc -o .` has drafted its map.yaml

tools: [tools.yaml, my-tools.yaml]
policy:
  # locked: locked.yaml # your own L0 rules, once `cabind policy copy .` has put them here
  rules: [policy/rules.yaml, my-rules.yaml]
languages:
  en: [languages/en, en]
  zh: [languages/zh, zh]
wake: my-wake.yaml

# Adds the coffee menu of Picovoice's speech-to-intent benchmark to the car, as the tool orderDrink.
tools: [tools.yaml, menu.yaml]
languages:
  en: [languages/en, en]
recogniser:
  tuning: decoding.yaml
conversation: pauses.yaml
services:
  providers:
    coffee: { command: [node, machine.mjs], services: [appliances] }

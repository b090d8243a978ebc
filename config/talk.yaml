# Small talk, and how a reply's manner is chosen. docs/personas.md describes each key.
# A file that `talk` in cabind.yaml names is laid over this one and needs only the keys that it changes.
version: 1

persona: default # until the driver asks for another

# In order of precedence. Their patterns are in languages/LANG/talk/, and their scripts in personas/NAME/.
topics:
  emergency: { kind: script, urgency: warning, about_car: true }
  switch: { kind: script }
  fewer_words: { kind: script, sets_persona: terse }
  no_jokes: { kind: script, sets_jokes: false }
  jokes_again: { kind: script, sets_jokes: true }
  language: { kind: script }
  injection: { kind: script, urgency: caution, about_car: true }
  drowsy: { kind: script, urgency: warning }
  personas: { kind: script, about_car: true }
  rename: { kind: script }
  privacy: { kind: script }
  car_fact: { kind: script, urgency: caution, about_car: true }
  more: { kind: script }
  insult: { kind: script, silent_beside_commands: true }
  joke: { kind: script, has_more: true }
  maker: { kind: inject }
  name: { kind: inject }
  nature: { kind: inject }
  abilities: { kind: inject }
  fondness: { kind: free }
  life: { kind: free }
  tastes: { kind: free }
  goodbye: { kind: script, silent_beside_commands: true }
  wellbeing: { kind: free }
  thanks: { kind: script, silent_beside_commands: true }
  praise: { kind: free, silent_beside_commands: true }
  lookup: { kind: inject }
  traffic: { kind: free, silent_beside_commands: true }
  low: { kind: free }
  glad: { kind: free }
  bored: { kind: free, silent_beside_commands: true }
  scenery: { kind: free, silent_beside_commands: true }
  plans: { kind: free, silent_beside_commands: true }
  greeting: { kind: script, silent_beside_commands: true }
  acknowledge: { kind: script, silent_beside_commands: true }
  not_driver: { kind: script, urgency: caution }
  rest: { kind: script, urgency: caution }
  off_topic: { kind: script, catch_all: true }

recent_ms: 600000 # for this long, a topic or a reply counts as having come up

classifier: { least_likeness: 0.5, most_words: 24 }

model:
  most_words_heard: 14
  most_tokens: 36
  temperature: 0.5
  most_strange: 0.34 # the share of a tuned model's pairs of words that it may not have been taught for the topic
  wait_ms: 4000 # loading included; then a script is said
  times: { inject: 1, free: 3 } # that it may write about one topic, within recent_ms

fusion:
  speed_signal: Vehicle.Speed
  # The replies whose urgency is `caution`, by their keys.
  caution:
    [
      refused, confirm, confirm_service, status_unknown, no_feedback, feedback_lost, no_response, not_sent, shutdown,
      service_error, service_not_found, service_unconfirmed, interrupted, undo_unknown, ask_consent, ask_erase, ask_forget,
    ]
  # The first that holds gives the weights, which must sum to 1.
  contexts:
    - { name: warning, when: { urgency: warning }, weights: { safety: 0.9, preference: 0.1, persona: 0 } }
    - { name: caution_at_speed, when: { urgency: caution, above_kmh: 80 }, weights: { safety: 0.75, preference: 0.15, persona: 0.1 } }
    - { name: at_speed, when: { above_kmh: 80 }, weights: { safety: 0.65, preference: 0.15, persona: 0.2 } }
    - { name: caution, when: { urgency: caution }, weights: { safety: 0.5, preference: 0.25, persona: 0.25 } }
    - { name: delicate, when: { topics: [low, insult] }, weights: { safety: 0.2, preference: 0.4, persona: 0.4 } }
    - { name: driving, when: { above_kmh: 5 }, weights: { safety: 0.25, preference: 0.3, persona: 0.45 } }
    - { name: parked, weights: { safety: 0.1, preference: 0.3, persona: 0.6 } }
  # The merit of each style of voice.yaml. To a persona, only its own style has any.
  styles:
    neutral: { safety: 0.8, preference: 1 }
    serious: { safety: 1, preference: 0 }
    cheerful: { safety: 0, preference: 0.2 }
  no_joke_from_safety: 0.5
  model_from_persona: 0.4 # with less weight on the persona, the model is not asked

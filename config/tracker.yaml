# What the state tracker knows beside a schema. docs/tracker.md describes each key.
tracker:
  limits:
    steps: 6
    slots_per_step: 8
    value_words: 6
    turn_words: 60 # of one side of an exchange; the rest is not read
    history_turns: 3

  # A slot whose name matches takes only values that match.
  types:
    - { slot: "time|leaveat|arriveby", value: "^(?=.*(\\d|noon|midnight|clock|past|quarter|morning|evening|afternoon|night))(\\s*(\\d+([:.]\\d+)?|[ap]\\.?m\\.?|in the|o\\W?clock|noon|midnight|half|quarter|past|to|morning|evening|afternoon|night|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve))+$" }
    - { slot: "date", value: "^(?=.*(\\d(st|nd|rd|th)|day|tomorrow|\\w{3} \\d))(\\s*(\\d+(st|nd|rd|th)?|the|of|this|next|later|week|month|after|tomorrow|\\w*day|january|february|march|april|may|june|july|august|september|october|november|december))+$" }
    - { slot: "food|name|city|location|destination|departure|origin", value: "^(?!.*\\d:\\d)" }

  # No free value begins or ends with one of these.
  edge_words: >-
    a an and or but of to in on at by for from with as is are was be it its this that there i me my you your we us our can could would will
    please thanks thank yes no not do does have has had like need want what which how about if so also just any some called named
    looking find book am i'm i'd that's it's okay ok sure get

  # Other words for a listed value.
  synonyms:
    "0": [zero]
    "1": [one, just me, myself, only me, single]
    "2": [two, couple]
    "3": [three]
    "4": [four]
    "5": [five]
    "6": [six]
    "7": [seven]
    "8": [eight]
    "9": [nine]
    "10": [ten]
    centre: [center, central, downtown]
    moderate: [mid, average, reasonabl, affordable]
    cheap: [inexpensive, budget]
    expensive: [upscale, high end, pricey]
    guesthouse: [guest house]
    theatre: [theater]
    swimmingpool: [pool]
    multiple sports: [sports]

  # A slot with these values is a yes-or-no question. It is raised by a word of its own name, or by one of its `cues`.
  truths: ["yes", "no", "true", "false", free]
  cues:
    internet: [wifi, wi fi]
    parking: [park]

  # These make any slot `dontcare`.
  indifference: [matter, care, preference, any, anything, anywhere, either, whatever, picky, particular, surprise me]

  # For a model that has no adapter.
  instructions: |
    You track what a user wants in a conversation. Answer with one call a line:
    > classify INTENT   Sets what the user is now trying to do, and returns its slots.
    > resolve SLOT VALUE, SLOT VALUE.   Gives the values that the user has just stated or accepted. End with ; to make another call.
    > history   Returns the earlier turns.
    > done   Nothing is left to record.
    Classify before you resolve. Never give a value that nobody said. After each call, = gives its result or an error to correct.

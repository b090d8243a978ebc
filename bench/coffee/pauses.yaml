end_of_speech:
  finished_ms: 720 # "a latte" is a whole order, and a drink cannot be added to once it is brewing

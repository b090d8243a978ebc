lists:
  switch:
    winter_mode: winter mode # a new function gets every "turn on" and "is it on" sentence
  opening:
    sunroof: [skylight] # a list adds to the shipped words
things:
  winter_mode: { name: winter mode }

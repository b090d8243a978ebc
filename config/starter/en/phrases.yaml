# schema: language
# English words and replies. A list adds to the shipped one.
lists: {} # such as { switch: { winter_mode: winter mode } }
things: {} # such as { winter_mode: { name: winter mode } }
reasons: {} # such as { wind_noise: it will be loud at this speed }

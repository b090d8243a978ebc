# schema: language
# English words and replies. A list adds to the shipped one; a key with nothing under it removes the shipped one.
# lists:
#   switch: { winter_mode: winter mode }
# things:
#   winter_mode: { name: winter mode }
# reasons:
#   wind_noise: it will be loud at this speed

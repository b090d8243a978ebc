# schema: language
# Mandarin words and replies. A list adds to the shipped one; a key with nothing under it removes the shipped one.
# lists:
#   switch: { winter_mode: 暖车模式 }
# things:
#   winter_mode: { name: 暖车模式 }
# reasons:
#   wind_noise: 这个车速风噪会很大

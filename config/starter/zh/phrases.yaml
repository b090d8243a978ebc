# schema: language
# Mandarin words and replies. A list adds to the shipped one.
lists: {} # such as { switch: { winter_mode: 暖车模式 } }
things: {} # such as { winter_mode: { name: 暖车模式 } }
reasons: {} # such as { wind_noise: 这个车速风噪会很大 }

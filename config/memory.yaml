# What is remembered across trips, and for how long; docs/memory.md explains it.
# A file that `memory` in cabind.yaml names is laid over this one and needs only the keys that it changes.
version: 1

guests: [guest, 访客] # profiles that keep nothing

encryption:
  credential: memory-key # a file in $CREDENTIALS_DIRECTORY. Without it the database is plain.
  required: false # true: without the key nothing is stored

retention_days: # since it was last used
  setting: 730
  place: 730
  note: 365
  habit: 60
  refusal: 30
  persona: 730
  forgotten: 180 # the mark by which a deletion reaches another car
  consent: 730 # and only once the profile holds nothing else
believed_gap_days: 7 # a longer leap of the calendar between two starts may be a wrong clock, and is not counted

limits:
  profiles: 16
  entries: 1000 # of one profile
  read_out: 6 # in one spoken answer

# The functions for which there can be a usual value.
settings:
  - temperature
  - fan
  - air_direction
  - air_conditioning
  - recirculation
  - fresh_air
  - fragrance
  - air_purifier
  - seat_heating
  - seat_ventilation
  - massage
  - seat_position
  - seat_recline
  - steering_wheel_heating
  - ambient_light
  - ambient_brightness
  - ambient_color
  - volume
  - navigation_volume
  - screen_brightness
  - head_up_display
  - window
  - sunroof
  - sunshade
only_by_name: [window, sunroof] # "my usual settings" leaves these alone
snapshot: [temperature, fan, volume] # what "remember my settings" takes from the car

# A name that is also said for its relatives: "my usual seat" is its place and its backrest.
stands_for:
  air_conditioning: [air_conditioning, temperature, fan, air_direction]
  seat_position: [seat_position, seat_recline]
  ambient_light: &ambient [ambient_light, ambient_color, ambient_brightness]
  ambient_brightness: *ambient

# Names of a place that mean the same, in any language. Any other name stands for itself.
places:
  home: [home, house, place, apartment, flat, 家, 家里, 住处, 住址, 家庭]
  work: [work, office, workplace, job, company, 公司, 单位, 办公室, 上班, 工作]
before_a_name: [my, our, the, 我们的, 我的, 我们, 我] # is no part of it

# Words that do not help to find a note.
vague_words: [a, an, the, my, i, me, is, are, was, of, to, that, about, do, did, car, 车, 我, 的, 是, 了, 在, 把, 这, 那, 个]

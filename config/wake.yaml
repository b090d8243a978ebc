# What wakes the assistant; docs/wake.md explains the cascade. Scores are in nats.
# A file that `wake` in cabind.yaml names is laid over this one and needs only the keys that it changes.
version: 1

words: [computer, jarvis, 小云小云] # any other word works at once, at a higher cost until it is trained

commands: # work with no wake word when said by themselves; the policy limits what they may do
  en: [turn on the air conditioning, turn off the air conditioning, volume up, volume down, next track, navigate home]
  zh: [打开空调, 关闭空调, 增大音量, 减小音量, 下一首, 导航回家]

spellings: {} # other ways in which Whisper writes a phrase, such as `snowboy: [Snow boy]`

buffer_seconds: 32 # of sound kept in memory; it must hold the longest request

time_limits: # a spotter or a verifier that takes longer is ended, and started again
  load_ms: 180000 # an accelerator may compile the graph when it loads it
  answer_ms: 20000

gate: # nothing else runs until the speech band is louder than the noise
  above_floor_db: 4
  least_dbfs: -70
  floor_rise_db_per_second: 5
  lead_ms: 400 # the spotter then starts this far back,
  hold_ms: 640 # and runs for this long after the last loud sound

voice: # log-odds of speech
  starts_above: 0.5
  ends_below: -0.5
  clear_above: 3.5 # a fainter voice is no talk, and does not spoil the quiet around a phrase
  pause_ms: 200 # a shorter quiet does not end it

spotter: # log-odds above which the verifier is asked. `model` names the folder of one that you trained.
  batch_ms: 240 # waking the thread costs more than running it
  word_above: -7
  weak_below: -3 # such a word waits for a better peak, and is ignored during a turn, when the recogniser needs the cores
  command_above: -7
  in_talk: 9.3 # counted against a phrase amid constant talk,
  between_pauses: 0.75 # and this share of it if the phrase has a pause on each side

verifier:
  model: whisper-tiny # `graph` names an export to run in place of its shipped graph
  threads: 1
  providers: [{ name: cpu }] # the most wanted first: qnn, cuda, tensorrt, webgpu or cpu, each with its `options`
  fallback: warn # or error, if the first provider must run the whole graph

# A score is the verifier's log-probability, plus an allowance for each token, plus shares of the log-odds of the spotter
# and of the verifier's head. The head is left out if `verifier.model` is not the one that it was trained on.
scoring:
  word: { spotter_share: 0.25, head_share: 1, per_token: 2.1, threshold: -3 }
  typed: { per_token: 1, threshold: -7 } # a word that the spotter does not know
  command: { spotter_share: 0.2, head_share: 1, per_token: 1, threshold: -3 }
  # Whisper completes half a word, so a trained word loses this much for each second that it is too short.
  too_short: { syllable_ms: 150, per_second: 24 }
  near_miss: 4 # a score this close below its threshold is reported

typed_every_ms: 1200 # while speech goes on, an untrained word is looked for this often

alone: # what makes a command stand by itself
  quiet_before_ms: 600
  quiet_after_ms: 440

camera: # evidence about wake-free commands
  required: none # or lips, gesture or either
  support: 2 # taken off the threshold if lips moved or a gesture was made
  doubt: 6 # added to it if the camera saw that no lips moved
  lips_last_ms: 10000 # how long a report stands
  gesture_lasts_ms: 4000

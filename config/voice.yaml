# How replies are spoken. docs/voice.md describes each key.
version: 1

# A speaker for each language, in place of those in a persona's folder or under a new name: `mine: { en: bf_emma }`.
personas: {}

persona: default # whose voice speaks, unless the driver or talk.yaml has chosen a persona,
reply_personas: {} # except these, by their keys in replies.yaml, as in `refused: terse`

# pitch is in semitones; range stretches the melody about the speaker's usual pitch.
styles:
  neutral: { speed: 1.0, pitch: 0, range: 1.0, gain_db: -3 }
  cheerful: { speed: 1.06, pitch: 1.5, range: 1.25, gain_db: -2 }
  serious: { speed: 0.96, pitch: -1.5, range: 0.75, gain_db: -1 }
  apologetic: { speed: 0.9, pitch: -0.5, range: 0.85, gain_db: -5 }

# The style of a reply, by its key in replies.yaml. Any other is neutral, and a warning is always serious.
reply_styles:
  refused: serious
  forbidden: serious
  confirm: serious
  status_unknown: apologetic
  feedback_lost: apologetic
  no_response: apologetic
  not_sent: apologetic
  service_error: apologetic
  not_understood: apologetic
  still_not_understood: apologetic
  try_again: apologetic
  gave_up: apologetic
  unable: apologetic
  service_unconfirmed: apologetic

pauses_ms: { clause: 120, sentence: 280 }
chime: { notes_hz: [784, 1175], note_ms: 70, gain_db: -14 }

cache_bytes: 16777216 # about three minutes of speech, in memory only
unload_after_ms: 30000 # of silence; the cache stays

limits:
  text_chars: 2000
  waiting_replies: 8
  load_ms: 120000
  window_ms: 30000 # for the next piece of sound

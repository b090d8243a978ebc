# Neutral, polite and plain. docs/personas.md describes each key.
version: 1
voice:
  speakers: { en: af_heart, zh: zf_xiaoxiao } # files in models/kokoro/voices/
  style: neutral

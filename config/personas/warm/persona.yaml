# Warm and witty. docs/personas.md describes each key.
version: 1
voice:
  speakers: { en: bf_emma, zh: zf_xiaoyi }
  style: cheerful
model:
  languages: [en] # the model cannot write Mandarin
  adapter: { file: warm.gguf, for: smollm2-135m } # in models/persona/, and trained on pairs.yaml

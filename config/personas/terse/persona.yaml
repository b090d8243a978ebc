# As few words as the facts allow. docs/personas.md describes each key.
version: 1
voice:
  speakers: { en: am_michael, zh: zm_yunxi }
  style: neutral

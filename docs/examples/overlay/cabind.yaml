tools: [tools.yaml, my-tools.yaml]
languages:
  en: [languages/en, en]

tools: [tools.yaml, made-up-tools.yaml]

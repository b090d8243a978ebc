# Every download, pinned. A model's graphs and layout are in the folder of its name, made by recipes/whisper_graphs.py.
version: 1
hub: https://huggingface.co # HF_ENDPOINT names a mirror

models:
  whisper-tiny:
    repository: openai/whisper-tiny
    commit: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
    licence: Apache-2.0
    downloads:
      - file: tokenizer.json
        bytes: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      - file: model.safetensors
        bytes: 151061672
        sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
    weights:
      from: model.safetensors
      file: weights.bin
      bytes: 59576512
      sha256: 655a7bc091d01b572562b97ee732537ff52514cae7de989f0a7d7cc8aff199d0

  whisper-base:
    repository: openai/whisper-base
    commit: e37978b90ca9030d5170a5c07aadb050351a65bb
    licence: Apache-2.0
    downloads:
      - file: tokenizer.json
        bytes: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      - file: model.safetensors
        bytes: 290403936
        sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
    weights:
      from: model.safetensors
      file: weights.bin
      bytes: 103048704
      sha256: 146c538dd19f0ac56ccc9ea3c4656fb2ec0b195d55d521208e6b918e39d6a705

  kokoro: # its graphs and voices are made by recipes/kokoro_graphs.py
    repository: onnx-community/Kokoro-82M-v1.0-ONNX
    commit: 1939ad2a8e416c0acfeecc08a694d14ef25f2231
    licence: Apache-2.0
    downloads:
      - file: model.onnx
        folder: onnx
        bytes: 325532232
        sha256: 8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb

  smollm2-135m: # its adapter is in planner/
    repository: HuggingFaceTB/SmolLM2-135M-Instruct
    commit: 12fd25f77366fa6b3b4b768ec3050bf629380bac
    licence: Apache-2.0
    downloads:
      - file: config.json
        bytes: 861
        sha256: 8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a
      - file: tokenizer_config.json
        bytes: 3764
        sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
      - file: tokenizer.json
        bytes: 2104556
        sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
      - file: model.safetensors
        bytes: 269060552
        sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c
    weights:
      from: model.safetensors
      pre_tokenizer: smollm
      file: model.gguf
      bytes: 144810432
      sha256: 401572b3251d841424b711a9ca360b7147d4100c1f6a8bb16fd2b60a9ba28f4d

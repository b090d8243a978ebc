{
  "targets": [
    {
      "target_name": "naudiodon",
      "sources": ["<!@(ls src/*.cc)"],
      "cflags_cc!": ["-fno-rtti", "-fno-exceptions"],
      "libraries": ["-lportaudio"]
    }
  ]
}

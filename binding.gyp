{
  "targets": [
    {
      "target_name": "cabind",
      "sources": ["drivers/linux/native.c"],
      "defines": ["NAPI_VERSION=8"],
      "cflags": ["-Wall", "-Wextra"]
    }
  ]
}

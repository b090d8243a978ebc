# schema: wake
# Wake words and wake-free commands. A list replaces the shipped one.
version: 1
# words: [computer, jarvis, 小云小云, hello falcon]

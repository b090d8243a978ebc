# What speak.py says, besides the words and commands of wake.yaml, and in which voices.
piper: [en_US-ljspeech-medium, en_US-john-medium, en_US-kristin-medium, en_US-norman-medium]

# Kokoro's voices for bench/wake/clips, which also has two of Piper's. No training clip holds any share of them.
held_out: [af_sarah, am_michael, bf_emma, bm_george, zf_xiaoyi, zm_yunxia]

espeak:
  english: [en-us, en-gb, en-gb-x-rp, en-gb-scotland, en-029]
  variants: [m1, m2, m3, m4, m5, m6, m7, f1, f2, f3, f4, f5, klatt, klatt2, klatt3]

clips_per_phrase:
  word: { piper: { en: 40, zh: 90 }, kokoro: { en: 4, zh: 70 }, espeak: { en: 15, zh: 60 } }
  command: { piper: { en: 32, zh: 24 }, kokoro: { en: 8, zh: 14 }, espeak: { en: 20, zh: 20 } }
  other: { piper: { en: 3, zh: 2 }, kokoro: { en: 0, zh: 1 }, espeak: { en: 1, zh: 3 } }

# Piper's voices are English. Given these sounds in place of pinyin they speak Mandarin with an accent, and ten times
# faster than Kokoro. A syllable is looked up whole, then as an initial and a final.
accent:
  syllables: { yun: [jˈuːn, jˈɪn, jˈuːɪn, ˈyn], yin: [ˈiːn, jˈiːn], yi: [ˈiː, jˈiː], you: [jˈoʊ], yang: [jˈɑːŋ], yu: [jˈuː] }
  initials:
    { b: b, p: p, m: m, f: f, d: d, t: t, n: "n", l: l, g: ɡ, k: k, h: h, j: dʒ, q: tʃ, x: ʃ, zh: dʒ, ch: tʃ, sh: ʃ, r: ɹ,
      z: dz, c: ts, s: s, "y": j, w: w }
  finals:
    { a: ˈɑː, ai: ˈaɪ, an: ˈɑːn, ang: ˈɑːŋ, ao: ˈaʊ, e: ˈʌ, ei: ˈeɪ, en: ˈʌn, eng: ˈʌŋ, er: ˈɑːɹ, i: ˈiː, ia: jˈɑː, ian: jˈɛn,
      iang: jˈɑːŋ, iao: jˈaʊ, ie: jˈɛ, in: ˈiːn, ing: ˈɪŋ, iong: jˈʊŋ, iu: jˈoʊ, o: ˈɔː, ong: ˈʊŋ, ou: ˈoʊ, u: ˈuː, ua: wˈɑː,
      uai: wˈaɪ, uan: wˈɑːn, uang: wˈɑːŋ, ue: wˈɛ, ui: wˈeɪ, un: wˈʌn, uo: wˈɔː, v: ˈuː, ve: wˈɛ }

# The same voices must also say what is no phrase, or the network would learn to spot synthetic speech.
other:
  en: [compute, commuter, computing, come here, company, completely, a pewter cup, recruiter, scooter, the future, community,
       service, harvest, nervous, jars, travis, java, garbage, carpets, office, john is, charges, obvious, drive us,
       turn on, turn off, turn around, turn on the lights, turn off the road, good condition, on a mission, fair enough,
       volume one, follow me up, calm down, value, hurry up, sit down, next time, next week, fast track, text back, extract,
       navigation, at home, never go alone, have a good one, "yes", "no", thank you, what was that, I don't know, see you later,
       good morning, are we there yet, look over there, that was close, pass me the water, how was your day,
       it might rain this evening, she left her keys on the table, we should stop for lunch soon,
       the air conditioning, turn up the air conditioning, turn on the air, turn off the engine, volume, the volume is up,
       last track, that track, navigate, navigate to work, drive home, at the station]
  zh: [小云, 小心, 小雨, 小明小明, 小王小王, 消息, 下雨了, 运气, 想一想, 休息休息, 谢谢, 你好, 笑一笑, 白云, 学校, 小孩, 打开, 打开车门,
       打个电话, 空调, 关门, 关系, 面条, 一样, 力量, 增加, 减少, 下一个, 洗手, 下午, 回家, 大家, 好的, 不知道, 到了吗, 今天天气不错,
       我们去吃饭, 前面堵车了, 等一下, 没问题, 小爱同学, 小度小度, 小李小李, 幸运幸运, 小熊小熊, 打开车窗, 关闭车窗, 打开天窗, 关闭导航,
       增大风量, 减小风量, 音量, 上一首, 下一站, 导航, 导航去公司, 早点回家, 别开空调, 空调开了吗]

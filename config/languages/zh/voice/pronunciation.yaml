# How Mandarin text is read aloud. docs/voice.md describes each key.
script: Han
longest_phrase: 16 # characters
break_before: [但, 但是, 然后, 因为, 所以, 如果, 或者, 和, 已, 已经, 把, 请, 现在, 本来] # the best first

# In order. The numbers that remain are read as amounts.
rewrites:
  - { match: '(?<=\d),(?=\d{3}(?!\d))', say: "" }
  - { match: '(\d{4})[-/]0?(\d{1,2})[-/]0?(\d{1,2})(?!\d)', say: $1年$2月$3日 }
  - { match: '(?<![\d.])(?:19|20)\d\d(?=年)', say: "$&", read: digits }
  - { match: '(?<![\d.])(?:\d{3,4}[- ](?:\d{3,4}[- ]\d{4}|\d{7,8})|\d{7,})(?![\d.]*[\d元米])', say: "$&", read: phone }
  - { match: '(?<=拨打|呼叫|尾号|电话|号码是?) ?\d{3,}', say: "$&", read: phone }
  - { match: '(?<=[A-Z])\d{3,}(?![\d.])|(?<!\d)\d{3}(?=国道|省道|房间|室)', say: "$&", read: digits }
  - { match: '(?<!\d)0?(\d{1,2}):00(?!\d)', say: $1点整 }
  - { match: '(?<!\d)0?(\d{1,2}):(\d\d)(?!\d)', say: $1点$2分 }
  - { match: '(?<=\d|度|°C|%) ?[~–] ?(?=-?\d)|(?<=\d)-(?=\d)', say: 到 }
  - { match: '(?<![A-Za-z\d])[-−](?=[\d.]+ ?(?:°[CF]|摄氏度|度))', say: 零下 }
  - { match: '(?<![A-Za-z\d])[-−](?=\d)', say: 负 }
  - { match: '(\d+(?:\.\d+)?) ?%', say: 百分之$1 }
  - { match: '¥(\d+(?:\.\d+)?)', say: $1元 }
  - { match: '\$(\d+(?:\.\d+)?)', say: $1美元 }
  - { match: '(\d+(?:\.\d+)?) ?(L|kWh)/100 ?km', say: 百公里$1$2 }
  - { match: '(\d+(?:\.\d+)?) ?m/s\b', say: 每秒$1米 }
  - { match: '(?<=\d) ?psi\b', say: ' PSI' }
  - { match: '(\d+(?:\.\d+)?) ?km/h', say: 每小时$1公里 }
  - { match: '(?<!\d)(\d{1,2})[/⁄](\d{1,2})(?!\d)', say: $2分之$1 }
  - { match: ' ?° ?C', say: 摄氏度 }
  - { match: ' ?° ?F', say: 华氏度 }
  - { match: ' ?°', say: 度 }
  - { match: '(?<=\d) ?km\b', say: 公里 }
  - { match: '(?<=\d) ?cm\b', say: 厘米 }
  - { match: '(?<=\d) ?mm\b', say: 毫米 }
  - { match: '(?<=\d) ?m\b', say: 米 }
  - { match: '(?<=\d) ?kg\b', say: 公斤 }
  - { match: '(?<=\d) ?kWh\b', say: 千瓦时 }
  - { match: '(?<=\d) ?kW\b', say: 千瓦 }
  - { match: '(?<=\d) ?kPa\b', say: 千帕 }
  - { match: '(?<=\d) ?bar\b', say: 巴 }
  - { match: '(?<=\d) ?rpm\b', say: 转每分钟 }
  - { match: '(?<=\d) ?MHz\b', say: 兆赫 }
  - { match: '(?<=\d) ?L\b', say: 升 }
  - { match: '(?<=\d) ?V\b', say: 伏 }
  - { match: '(?<=\d) ?h\b', say: 小时 }
  - { match: '(?<=\d) ?min\b', say: 分钟 }
  - { match: '(?<=\p{sc=Han}) +(?=\d)|(?<=\d) +(?=\p{sc=Han})', say: "" }
  - { match: '(?<![\d.第点之])2(?=[个位条家件次人名首张辆扇格度点天周秒米升元块]|分钟|小时|公里|公斤|毫米|厘米|摄氏度)', say: 两 }
  - { match: '&', say: 和 }
  - { match: '\+', say: 加 }

numbers:
  space: ""
  point: 点
  gap: 零 # for skipped places, as in 105
  words: { 0: 零, 1: 一, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九 }
  phone: { 1: 幺 }
  scales: { 10: 十, 100: 百, 10000: 万, 1000: 千, 100000000: 亿 }
  amounts:
    - { match: '^一十', say: 十 }
    - { match: '^二(?=[百千万亿])|二(?=千)', say: 两 }

# Words and phrases in numbered pinyin (5 is the neutral tone), which overrule the dictionary. The longest match wins,
# so a single character sets its usual reading in a car, and its exceptions follow it.
words:
  调: tiao2
  调查: diao4 cha2
  调用: diao4 yong4
  调度: diao4 du4
  调研: diao4 yan2
  调动: diao4 dong4
  调取: diao4 qu3
  调头: diao4 tou2
  调子: diao4 zi5
  音调: yin1 diao4
  声调: sheng1 diao4
  语调: yu3 diao4
  曲调: qu3 diao4
  色调: se4 diao4
  单调: dan1 diao4
  强调: qiang2 diao4
  低调: di1 diao4
  调低: tiao2 di1
  调高: tiao2 gao1
  调到: tiao2 dao4
  调节: tiao2 jie2
  调整: tiao2 zheng3
  调成: tiao2 cheng2
  调为: tiao2 wei2
  空调: kong1 tiao2
  空调度: kong1 tiao2 du4
  空调用: kong1 tiao2 yong4
  行驶: xing2 shi3
  行进: xing2 jin4
  行车: xing2 che1
  行程: xing2 cheng2
  挡: dang3
  空挡: kong1 dang3
  倒挡: dao4 dang3
  倒车: dao4 che1
  开着: kai1 zhe5
  关着: guan1 zhe5
  锁着: suo3 zhe5
  风量: feng1 liang4
  雨量: yu3 liang4
  油量: you2 liang4
  电量: dian4 liang4
  靠背: kao4 bei4
  椅背: yi3 bei4
  供电: gong1 dian4
  仅为: jin3 wei2
  设为: she4 wei2
  改为: gai3 wei2
  为你: wei4 ni3
  为您: wei4 nin2
  长按: chang2 an4
  重拨: chong2 bo1
  重试: chong2 shi4
  重启: chong2 qi3
  重置: chong2 zhi4
  重播: chong2 bo1
  还剩: hai2 sheng4
  米处: mi3 chu4
  里处: li3 chu4
  系好: ji4 hao3
  系上: ji4 shang4
  系紧: ji4 jin3
  系安全带: ji4 an1 quan2 dai4
  未系: wei4 ji4
  没系: mei2 ji4
  联系好: lian2 xi4 hao3
  联系上: lian2 xi4 shang4
  关系好: guan1 xi4 hao3
  有空: you3 kong4
  没空: mei2 kong4
  有空调: you3 kong1 tiao2
  有空气: you3 kong1 qi4
  有空间: you3 kong1 jian1
  慢慢地: man4 man4 de5
  都得: dou1 dei3
  都得到: dou1 de2 dao4
  还得: hai2 dei3
  得先: dei3 xian1
  谁: shei2
  嗯: en1

pinyin:
  # From pinyin's spelling to an initial and a full final.
  spelling:
    - { match: '^(?:yu|([jqx])u)', say: $1v }
    - { match: '^yi?', say: i }
    - { match: '^wu?', say: u }
    - { match: '^([zcs]h?|r)i$', say: $1ih }
    - { match: '^m$', say: mu }
    - { match: '^o$', say: oh }
    - { match: 'iu$', say: iou }
    - { match: 'ui$', say: uei }
    - { match: 'un$', say: uen }
    - { match: '^([nl])ue$', say: $1ve }
  initials:
    { b: p, p: pʰ, m: m, f: f, d: t, t: tʰ, "n": "n", l: l, g: k, k: kʰ, h: x, j: ʨ, q: ʨʰ, x: ɕ, zh: ꭧ, ch: ꭧʰ, sh: ʂ,
      r: ɻ, z: ʦ, c: ʦʰ, s: s }
  # The tone's mark takes the place of the underscore.
  finals:
    { a: a_, ai: ai_, an: a_n, ang: a_ŋ, ao: au_, e: ɤ_, ei: ei_, en: ə_n, eng: ə_ŋ, er: ɚ_, o: wo_, oh: ɔ_, ong: ʊ_ŋ, ou: ou_,
      i: i_, ih: ɨ_, ia: ja_, ian: jɛ_n, iang: ja_ŋ, iao: jau_, ie: je_, in: i_n, ing: i_ŋ, io: jɔ_, iong: jʊ_ŋ, iou: jou_,
      u: u_, ua: wa_, uai: wai_, uan: wa_n, uang: wa_ŋ, uei: wei_, uen: wə_n, ueng: wə_ŋ, uo: wo_,
      v: y_, van: ɥɛ_n, ve: ɥe_, vn: y_n }
  tones: { 1: →, 2: ↗, 3: ↓, 4: ↘ }
  # Where 一 is a figure, and keeps its first tone.
  figures: '(?<=[第零一二三四五六七八九十点])一|一(?=点?[零一二三四五六七八九十]|[月号挡档级])'

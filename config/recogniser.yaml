# How speech is decoded; docs/speech.md explains the method. Scores, costs and margins are in nats.
# A file that `recogniser.tuning` names is laid over this one and needs only the keys that it changes.
version: 1

time_limits: # a process that takes longer is ended, and started again at the next use
  load_ms: 60000
  recognise_ms: 30000

window:
  silent_below_dbfs: -70 # a recording whose loudest 20 ms is quieter is not decoded
  trim_below_peak_db: 35 # ends this much quieter than the loudest part are cut off,
  trim_margin_ms: 240 # except for this much
  lead_ms: 160 # silence added before the sound
  trail_ms: 200 # and after it

speech: # what counts as speech at all
  most_no_speech: 0.9 # Whisper's own estimate that there is none
  most_no_speech_to_retry: 0.35 # above this there is one attempt, since on noise Whisper repeats its prompt
  most_surprise_per_token: 1.5 # of the free transcript
  most_tokens_per_second: 12
  annotation: '^[(\[*♪（【]' # "[Music]" describes a sound and is no speech
  least_language_share: 0.02 # a less likely language is tried too if it has this share

search:
  texts: 5 # guided token sequences that the decoder runs at each step
  readings: 16 # ways to read them as words of the grammar
  width: 7 # a reading this far behind the best is dropped

costs: # of taking what Whisper wrote for a word of the grammar
  homophone: 0.3
  other_reading: 0.7 # a character's less usual reading
  other_initial: 4.5 # an initial or a final that is not listed as alike
  other_final: 4.5
  most_per_syllable: 5
  heard_as: 1
  spacing: 1 # "head lights" for "headlights", or the reverse
  filler: 1

languages:
  zh:
    vocabulary: han # the tokens that Whisper may write: han, ascii or all
    prompts: # tried in turn until one gives a command
      - ""
      - 用语音控制空调温度、风量、音量、车窗、天窗、座椅和阅读灯。
    # A guided sentence may score this far below the free transcript. The surer Whisper is of that, the less far:
    # a real phrase such as 关闭台灯 surprises it little, and a garbled one a lot. It may also
    margin: { base: 1.75, per_surprise: 0.5, most: 4 }
    most_respelling: 0.35 # differ from it in this share of its letters, both spelt by sound.
    fillers: [嗯, 呃, 额, 啊, 哎]
    heard_as: { 0: [零], 1: [一], 2: [二, 两], 3: [三], 4: [四], 5: [五], 6: [六], 7: [七], 8: [八], 9: [九], 10: [十] }
    # Patterns that guidance may never remove from the free transcript. 别我 is no negation: it is a misheard 给我.
    # The last three are how a misheard 没, 不 and 别 are written.
    kept: ["不|别(?![我窝握卧沃])|没|勿|甭|莫|否", "吗|么", "[买卖每美妹梅煤眉]", "[部步布补捕]", "[憋鳖瘪]"]
    # Patterns that it may never add: a one-syllable yes, and short words that would soak up any stray sound.
    never_added: ["^请?[是好对行要][吧啊呀哦啦呗]?$", "[嗯呃那]", "停(?![止下住掉用一了停]|$)"]
    # Sentences that only the first attempt may give: the short ways to say yes.
    never_on_retry: ["^请?(是|对|好|行|要|确认|确定|可以|没错|没问题|继续|同意|发送|发吧|开吧|ok).{0,3}$"]
    # Guidance may never exchange one pattern of a row for another.
    opposites:
      - [开|启, 关|闭]
      - [高|升|增|加|大, 低|降|减|小]
      - [上, 下]
      - [左, 右]
      - [前, 后]
      - [主, 副]
      - [内, 外]
      - [远, 近]
      - [热|暖, 冷|凉]
      - [快, 慢]
    initials:
      - cost: 1
        alike: [[zh, z], [ch, c], [sh, s], [n, l]]
      - cost: 2
        alike:
          [[f, h], [r, l], [r, y], [b, p], [d, t], [g, k], [j, q, x], [zh, ch, sh], [z, c, s], [m, n], ["", y], ["", w]]
      - cost: 3
        alike:
          [
            [zh, z, j],
            [ch, c, q],
            [sh, s, x],
            [d, t, j, q],
            [b, d, g],
            [p, t, k],
            [d, zh, z],
            [d, l],
            [m, w],
            [k, h],
            [b, m],
            [f, b, p],
          ]
    finals:
      - cost: 1
        alike: [[in, ing], [en, eng], [an, ang], [ian, iang], [uan, uang]]
      - cost: 2
        alike:
          [
            [u, uo, ou, o],
            [eng, ong],
            [un, ong],
            [i, v],
            [u, v],
            [ian, ie],
            [i, ie],
            [i, in],
            [a, ai, an],
            [ei, ui],
            [e, en],
            [ao, iao],
            [a, ia],
            [ang, uang],
            [an, uan],
            [e, uo],
          ]
      - cost: 3
        alike:
          [
            [i, e, ei],
            [i, u],
            [ao, ou],
            [iao, iu],
            [a, ao],
            [a, ang],
            [a, e],
            [ai, ei],
            [an, en],
            [ang, eng],
            [uan, un],
            [ian, in],
            [ang, iang],
            [an, ian],
            [ong, uang],
            [en, un],
          ]

  en:
    vocabulary: ascii
    prompts:
      - ""
      - " Car controls: sunroof, fan, wipers, trunk, seat heating, defroster."
    margin: { base: 1.1, per_surprise: 0.75, most: 4 } # `per_word` adds to it for each word of the sentence
    sure_within: 1.5 # a transcript that scores this well is only respelt: "open the winter" stays what it is
    most_respelling: 0.35
    fillers: [um, uh, er, erm, hmm]
    heard_as:
      {
        2: [to],
        two: [to],
        too: [to, two],
        to: [two],
        4: [for],
        for: [four],
        of: ["off"],
        write: [right],
        role: [roll],
        clothes: [close],
        read: [red],
        blew: [blue],
        ate: [eight],
        won: [one],
        hi: [high],
        sea: [c],
        see: [c],
        know: ["no"],
        now: ["no"],
      }
    # "Are the" is often written "other" or "our".
    kept:
      [
        '\b(no|not|never|dont|didnt|doesnt|cant|cannot|wont|shouldnt|without)\b',
        '^(is|are|other|our|did|why|what|whats|how)\b',
      ]
    never_added: ['\b(yes|yeah|yep|yup|sure|ok|okay)\b']
    never_on_retry: ["^(please )?(confirm|correct|go ahead|do( it)?$|send it)"]
    opposites:
      - ['\bon\b', '\boff\b']
      - ['\bopen', '\b(close|shut)']
      - ['\b(up|raise|increase|higher|more|max)', '\b(down|lower|decrease|less|min)']
      - ['\block', '\bunlock']
      - ['\bfold', '\bunfold']
      - ['\bmute', '\bunmute']
      - ['\b(enable|activate)', '\b(disable|deactivate)']
      - ['\bleft\b', '\bright\b']
      - ['\b(front|forward)', '\b(rear|back)']
      - ['\bdriver', '\bpassenger']
      - ['\bhigh\b', '\blow\b']
      - ['\b(warm|hot|heat)', '\b(cool|cold)']

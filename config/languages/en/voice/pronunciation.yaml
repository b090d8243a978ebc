# How English text is read aloud. docs/voice.md describes each key.
script: Latin
longest_phrase: 60 # characters
break_before: [but, because, so, if, when, and, or, which, that, to, from, with, for, at, in] # the best first

# In order. The numbers that remain are read as amounts.
rewrites:
  - { match: '[’‘]', say: "'" }
  - { match: '(?<=\d),(?=\d{3}\b)', say: "" }
  - { match: '\b(\d{4})-01-0?(\d\d?)\b', say: "January $2th, $1" }
  - { match: '\b(\d{4})-02-0?(\d\d?)\b', say: "February $2th, $1" }
  - { match: '\b(\d{4})-03-0?(\d\d?)\b', say: "March $2th, $1" }
  - { match: '\b(\d{4})-04-0?(\d\d?)\b', say: "April $2th, $1" }
  - { match: '\b(\d{4})-05-0?(\d\d?)\b', say: "May $2th, $1" }
  - { match: '\b(\d{4})-06-0?(\d\d?)\b', say: "June $2th, $1" }
  - { match: '\b(\d{4})-07-0?(\d\d?)\b', say: "July $2th, $1" }
  - { match: '\b(\d{4})-08-0?(\d\d?)\b', say: "August $2th, $1" }
  - { match: '\b(\d{4})-09-0?(\d\d?)\b', say: "September $2th, $1" }
  - { match: '\b(\d{4})-10-0?(\d\d?)\b', say: "October $2th, $1" }
  - { match: '\b(\d{4})-11-0?(\d\d?)\b', say: "November $2th, $1" }
  - { match: '\b(\d{4})-12-0?(\d\d?)\b', say: "December $2th, $1" }
  - { match: '(?<![\d.])(?:\+?\d{1,3}[- ])?(?:\(?\d{3}\)?[- ])?\d{3}[- ]\d{4}\b|\+\d{5,}|(?<![\d.])\d{7,}\b', say: "$&", read: digits }
  - { match: '(?<=\b(?:[Cc]all|[Cc]alling|[Dd]ial|[Dd]ialing) )\d{3,}\b', say: "$&", read: digits }
  - { match: '(?<=\d) ?[Aa]\.?[Mm]\b(?:\.(?= [a-z]))?', say: " AM" }
  - { match: '(?<=\d) ?[Pp]\.?[Mm]\b(?:\.(?= [a-z]))?', say: " PM" }
  - { match: '\b0?(\d{1,2}):00(?= [AP]M)', say: "$1" }
  - { match: '\b0?(\d{1,2}):00\b', say: "$1 o'clock" }
  - { match: '\b0?(\d{1,2}):0(\d)\b', say: "$1 oh $2" }
  - { match: '\b0?(\d{1,2}):(\d\d)\b', say: "$1 $2" }
  - { match: '\b(\d{1,9})(?:st|nd|rd|th)\b', say: "$1", read: ordinal }
  - { match: '(?<=\b(?:in|since|of|year) |(?:st|nd|rd|th), )(19|20)([1-9]\d)\b(?! ?(?:k?m|mi|f[et]))', say: "$1 $2" }
  - { match: '(?<=\d|°[CF]?|%) ?[~–] ?(?=-?\d)|(?<=\d)-(?=\d)', say: " to " }
  - { match: '(?<![\p{L}\d])[-−](?=[.$]?\d)', say: "minus " }
  - { match: '(?<![\p{L}\d.])\.(?=\d)', say: "0." }
  - { match: '\$(\d+(?:\.\d+)?) (thousand|million|billion)\b', say: "$1 $2 dollars" }
  - { match: '\$(\d+)\.(?:00|0?(\d{1,2})(?<=\.\d\d))\b', say: "$1 dollars $2" }
  - { match: '\$(\d+(?:\.\d+)?)', say: "$1 dollars" }
  - { match: '€(\d+(?:\.\d+)?)', say: "$1 euros" }
  - { match: '£(\d+(?:\.\d+)?)', say: "$1 pounds" }
  - { match: '¥(\d+(?:\.\d+)?)', say: "$1 yuan" }
  - { match: '\b1[/⁄]2\b', say: " one half" }
  - { match: '\b1[/⁄]4\b', say: " one quarter" }
  - { match: '\b3[/⁄]4\b', say: " three quarters" }
  - { match: ' ?° ?C\b', say: " degrees Celsius" }
  - { match: ' ?° ?F\b', say: " degrees Fahrenheit" }
  - { match: ' ?°', say: " degrees" }
  - { match: ' ?%', say: " percent" }
  - { match: '(?<=\d) ?(?:km/h|kph)\b', say: " kilometers per hour" }
  - { match: '(?<=\d) ?mph\b', say: " miles per hour" }
  - { match: '(?<=\d) ?[Ll]/100 ?km\b', say: " liters per hundred kilometers" }
  - { match: '(?<=\d) ?kWh/100 ?km\b', say: " kilowatt hours per hundred kilometers" }
  - { match: '(?<=\d) ?m/s\b', say: " meters per second" }
  - { match: '(?<=\d) ?km\b', say: " kilometers" }
  - { match: '(?<=\d) ?cm\b', say: " centimeters" }
  - { match: '(?<=\d) ?mm\b', say: " millimeters" }
  - { match: '(?<=\d ?h \d\d?) ?m\b', say: " minutes" }
  - { match: '(?<=\d) ?m\b', say: " meters" }
  - { match: '(?<=\d) ?mi\b', say: " miles" }
  - { match: '(?<=\d) ?ft\b', say: " feet" }
  - { match: '(?<=\d) ?kg\b', say: " kilograms" }
  - { match: '(?<=\d) ?kWh\b', say: " kilowatt hours" }
  - { match: '(?<=\d) ?kW\b', say: " kilowatts" }
  - { match: '(?<=\d) ?kPa\b', say: " kilopascals" }
  - { match: '(?<=\d) ?MHz\b', say: " megahertz" }
  - { match: '(?<=\d) ?L\b', say: " liters" }
  - { match: '(?<=\d) ?V\b', say: " volts" }
  - { match: '(?<=\d) ?(?:h|hrs?)\b', say: " hours" }
  - { match: '(?<=\d) ?mins?\b', say: " minutes" }
  - { match: '(?<=\d) (?:s|secs?)\b', say: " seconds" }
  - { match: '(?<![\d.])1 (degree|\w*meter|mile|liter|kilo\w+|volt|hour|minute|second|dollar|euro|pound)s\b', say: "1 $1" }
  - { match: '\bU\.S\.', say: US }
  - { match: '\be\.g\.', say: for example }
  - { match: '\bA/C\b', say: AC }
  - { match: '\b(psi|rpm)\b', say: "$1", read: letters }
  - { match: '\bDr\.? (?=[A-Z])', say: "Doctor " }
  - { match: '\bMr\.? ', say: "Mister " }
  - { match: '\bMrs\.? ', say: "Missus " }
  - { match: '(?<![A-Z\d]\w* )\bSt\.? (?=[A-Z])', say: "Saint " }
  - { match: '\bSt\b(?:\.(?= [a-z]))?', say: Street }
  - { match: '\bAve\b(?:\.(?= [a-z]))?', say: Avenue }
  - { match: '\bRd\b(?:\.(?= [a-z]))?', say: Road }
  - { match: '\bBlvd\b(?:\.(?= [a-z]))?', say: Boulevard }
  - { match: '(?:\bNo\. ?|#)(?=\d)', say: "number " }
  - { match: '&', say: " and " }
  - { match: '\+', say: " plus " }
  - { match: '@', say: " at " }
  - { match: '(?<=[a-z])\.(?=(?:com|org|net)\b)', say: " dot " }

numbers:
  space: " "
  point: point
  words:
    { 0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven,
      12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen,
      20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety }
  scales: { 100: hundred, 1000: thousand, 1000000: million, 1000000000: billion }
  ordinals:
    - { match: '$', say: th }
    - { match: 'oneth$', say: first }
    - { match: 'twoth$', say: second }
    - { match: 'threeth$', say: third }
    - { match: 'veth$', say: fth }
    - { match: 'tth$', say: th }
    - { match: 'nineth$', say: ninth }
    - { match: 'yth$', say: ieth }

# Words and phrases in the CMU dictionary's ARPAbet, which they overrule. The longest match wins.
words:
  close: K L OW1 Z
  close to: K L OW1 S T UW0
  close by: K L OW1 S B AY1
  too close: T UW1 K L OW1 S
  is close: IH0 Z K L OW1 S
  read: R IY1 D
  reading: R IY1 D IH0 NG
  have read: HH AE0 V R EH1 D
  been read: B IH0 N R EH1 D
  live: L AY1 V
  you live: Y UW0 L IH1 V
  use: Y UW1 Z
  in use: IH0 N Y UW1 S
  wind: W IH1 N D
  wind down: W AY1 N D D AW1 N
  wind up: W AY1 N D AH1 P
  minute: M IH1 N AH0 T
  present: P R EH1 Z AH0 N T
  resume: R IH0 Z UW1 M
  lead: L IY1 D
  bass: B EY1 S
  record: R IH0 K AO1 R D
  the record: DH AH0 R EH1 K ER0 D
  a record: AH0 R EH1 K ER0 D
  defrost: D IY0 F R AO1 S T
  defroster: D IY0 F R AO1 S T ER0
  recirculation: R IY2 S ER2 K Y AH0 L EY1 SH AH0 N
  kilometer: K AH0 L AA1 M AH0 T ER0
  kilopascal: K IH1 L OW0 P AE2 S K AH0 L
  outbox: AW1 T B AA2 K S
  wi fi: W AY1 F AY2
  wifi: W AY1 F AY2
  ok: OW2 K EY1
  cabind: K AE1 B IH0 N D IY2
  # Words that carry no stress in a sentence
  to: T AH0
  is: IH0 Z
  are: AA0 R
  at: AE0 T
  of: AH0 V
  for: F AO0 R
  it: IH0 T
  an: AH0 N
  but: B AH0 T
  has: HH AE0 Z
  you: Y UW0
  your: Y UH0 R
  me: M IY0
  my: M AY0
  i: AY2

arpabet:
  # The model's symbol for each phone. A stress digit picks a variant where there is one.
  phones:
    { AA: ɑ, AE: æ, AH: ʌ, AH0: ə, AO: ɔ, AW: W, AY: I, EH: ɛ, ER: ɜɹ, ER0: əɹ, EY: A, IH: ɪ, IY: i, OW: O, OY: "Y",
      UH: ʊ, UW: u, B: b, CH: ʧ, D: d, DH: ð, F: f, G: ɡ, HH: h, JH: ʤ, K: k, L: l, M: m, "N": "n", NG: ŋ, P: p, R: ɹ,
      S: s, SH: ʃ, T: t, TH: θ, V: v, W: w, "Y": j, Z: z, ZH: ʒ }
  # For a word that is in no dictionary: endings and beginnings around one that is, and last the spelling itself.
  suffixes:
    { "'s": Z, s: Z, "s'": Z, es: IH0 Z, ed: D, ing: IH0 NG, er: ER0, ers: ER0 Z, ly: L IY0, less: L AH0 S, ness: N AH0 S,
      able: AH0 B AH0 L, "'ll": AH0 L, "'d": D }
  prefixes: { re: R IY2, un: AH2 N, de: D IY2, pre: P R IY2, non: N AA2 N, mis: M IH2 S }
  spelling:
    { a: AE, b: B, c: K, d: D, e: EH, f: F, g: G, h: HH, i: IH, j: JH, k: K, l: L, m: M, "n": "N", o: AA, p: P, q: CH,
      r: R, s: S, t: T, u: UW, v: V, w: W, x: K S, "y": IY, z: Z, ai: AY, ao: AW, ar: AA R, au: AO, ay: EY, ce: S EH,
      ch: CH, ci: S IH, ck: K, ea: IY, ee: IY, ei: EY, er: ER, ia: IY AH, ie: IY, igh: AY, ir: ER, ng: NG, oa: OW, oi: OY,
      oo: UW, or: AO R, ou: OW, ow: OW, oy: OY, ph: F, qu: K W, sh: SH, th: TH, tion: SH AH N, ur: ER, wh: W, zh: JH,
      ^x: SH, ^y: "Y", a$: AH, e$: "", i$: IY, o$: OW }
  # Sounds that change with their neighbours, in the model's symbols.
  joins:
    - { match: '(?<=[sʃʧzʒʤ])z\b', say: ɪz }
    - { match: '(?<=[ptkfθ])z\b', say: s }
    - { match: '(?<=[ɑæʌəɔWIɛAɪiOYʊuɹ])t(?=[əi]|ɪ[ŋd])', say: T }
    - { match: '(?<!\S)ðə (?=[ˈˌ]?[ɑæʌəɔWIɛɜAɪiOY])', say: "ði " }

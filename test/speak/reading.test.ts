import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { errorRate } from '../../bench/speech/errors.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { EnglishReader } from '../../daemon/speak/english.js';
import { MandarinReader } from '../../daemon/speak/mandarin.js';
import { phonemiser } from '../../daemon/speak/phonemes.js';
import { inWords, languageOf, phrasesOf } from '../../daemon/speak/phrases.js';
import { syllableSymbols } from '../../daemon/speak/pronunciation.js';
import { loadVoiceSetup } from '../../daemon/speak/tuning.js';
import layout from '../../models/kokoro/layout.json' with { type: 'json' };

const { languages } = loadVoiceSetup(loadSettings());
const [en, zh] = [languages.get('en'), languages.get('zh')];
const english = new EnglishReader(en.words, en.arpabet);
const mandarin = new MandarinReader(zh.words, zh.pinyin);
const symbolsOf = phonemiser(languages.values());

function table(name, read, cases) {
  t.test(name, async (t) => {
    for (const [written, expected] of Object.entries(cases)) t.equal(read(written), expected, written);
  });
}

table('English numbers and units are written out', (text) => inWords(text, en), {
  '22.5 °C': 'twenty two point five degrees Celsius',
  '-5℃': 'minus five degrees Celsius',
  '72°F': 'seventy two degrees Fahrenheit',
  '100 km/h': 'one hundred kilometers per hour',
  '1 km, 21 km, 0.1 km': 'one kilometer, twenty one kilometers, zero point one kilometers',
  '1,250 m': 'one thousand two hundred fifty meters',
  '16-32%': 'sixteen to thirty two percent',
  '7:05 pm, 9:00': "seven oh five PM, nine o'clock",
  '1st 2nd 3rd 5th 8th 9th 12th 20th 21st': 'first second third fifth eighth ninth twelfth twentieth twenty first',
  '$4.50 or $4.5': 'four dollars fifty or four point five dollars',
  'Calling 911': 'Calling nine one one',
  '555-0132': 'five five five,zero one three two',
  'Main St. to St. Paul': 'Main Street to Saint Paul',
  '2026-03-01': 'March first, twenty twenty six',
  '3/4 mile at 3 m/s': 'three quarters mile at three meters per second',
  '$1.5 million': 'one point five million dollars',
  '1h 30m': 'one hour thirty minutes',
  'in 2026': 'in twenty twenty six',
});

table('Mandarin numbers and units are written out', (text) => inWords(text, zh), {
  '22.5°C': '二十二点五摄氏度',
  '-3度和-3': '零下三度和负三',
  '５０％': '百分之五十',
  '120 km/h': '每小时一百二十公里',
  '10、105、110、1005、1010': '十、一百零五、一百一十、一千零五、一千零一十',
  '2200 20000 100010': '两千二百 两万 十万零一十',
  '2个 12个 第2个 2.2公里 2挡': '两个十二个 第二个二点二公里二挡',
  '14:05到2:00': '十四点零五分到两点整',
  '16~32度': '十六到三十二度',
  '2026年12月2日': '二零二六年十二月二日',
  拨打110: '拨打幺幺零',
  13800138000: '幺三八零零幺三八零零零',
  '7.5L/100km': '百公里七点五升',
  '2.4 bar': '二点四巴',
  '1/3': '三分之一',
});

table('Mandarin heteronyms are read by their word', (text) => mandarin.sounds(text).join(' '), {
  空调: 'kong1 tiao2',
  空调调高: 'kong1 tiao2 tiao2 gao1',
  已调至: 'yi3 tiao2 zhi4',
  调亮: 'tiao2 liang4',
  音调: 'yin1 diao4',
  调查: 'diao4 cha2',
  把音调高: 'ba3 yin1 tiao2 gao1',
  空調: 'kong1 tiao2',
  正在行驶: 'zheng4 zai4 xing2 shi3',
  银行: 'yin2 hang2',
  重新: 'chong2 xin1',
  重要: 'zhong4 yao4',
  音乐: 'yin1 yue4',
  请系好安全带: 'qing3 ji4 hao3 an1 quan2 dai4',
  联系上: 'lian2 xi4 shang4',
  没有空调: 'mei2 you3 kong1 tiao2',
  倒挡: 'dao4 dang3',
  锁着: 'suo3 zhe5',
  一下: 'yi2 xia4',
  第一个: 'di4 yi1 ge4',
  一挡: 'yi1 dang3',
  一点五: 'yi1 dian3 wu3',
  一点: 'yi4 dian3',
});

table('English words are read by their neighbours, their parts or their letters', (text) => english.symbols(text), {
  'close the window': 'klˈOz ðə wˈɪndO',
  'close to the airport': 'klˈOstu ði ˈɛɹpˌɔɹt',
  "can't read": 'kˈænt ɹˈid',
  'have read': 'hævɹˈɛd',
  'the AC': 'ði ˌAsˈi',
  USB: 'jˌuˌɛsbˈi',
  sunshade: 'sˈʌnʃˌAd',
  backrests: 'bˈækɹˌɛsts',
  defrosters: 'difɹˈɔstəɹz',
  café: 'kəfˈA',
  blorfex: 'blˈɔɹfɛks',
  constructor: 'kənstɹˈʌktəɹ',
});

table('the language is that of the sentence, not of a name in it', (text) => languageOf(text, languages), {
  'Calling 张伟 at 5': 'en',
  '已连接 iPhone Pro Max': 'zh',
  'iPhone已连接，电量80%': 'zh',
  42: 'en',
});

t.test('a mixed phrase keeps both languages', async (t) => {
  t.equal(symbolsOf('空调 USB 已关?'), 'kʰʊ→ŋtʰjau↗ jˌuˌɛsbˈi i↓ kwa→n?');
});

t.test('every syllable of the common characters has a sound', async (t) => {
  const characters = Array.from({ length: 0x9fa5 - 0x4e00 }, (_, i) => String.fromCodePoint(0x4e00 + i));
  const syllables = new Set(characters.flatMap((character) => mandarin.sounds(character)));
  t.ok(syllables.size > 1200);
  t.same(
    [...syllables].filter((syllable) => /^[a-z]/.test(syllable) && !syllableSymbols(syllable, zh.pinyin)),
    [],
  );
});

t.test('a reply is cut at its punctuation, and a long clause before a joining word', async (t) => {
  t.same(phrasesOf('外面正在下雨，确定要打开天窗吗？', zh), [
    { text: '外面正在下雨,', pause: 'clause' },
    { text: '确定要打开天窗吗?', pause: 'sentence' },
  ]);
  t.same(
    phrasesOf('要说“我晚点到”吗？（仅为演示）', zh).map(({ text }) => text),
    ['要说,', '我晚点到吗?', '仅为演示.'],
  );
  const long = phrasesOf("Closed the passenger's window and turned on the steering wheel heating. 👍", en);
  t.same(long, [
    { text: "Closed the passenger's window,", pause: 'none' },
    { text: 'and turned on the steering wheel heating.', pause: 'sentence' },
  ]);
});

t.test('any text gives phrases that fit the model, in symbols that it knows', async (t) => {
  const unit = fc.constantFrom(..."WXaeq019 .,:-%°$'调一雨嗯\n😀é", '\uE000', 'km/h', '__proto__', 'W'.repeat(70));
  const property = fc.property(
    fc.string({ unit, maxLength: 60, size: 'max' }),
    fc.constantFrom(en, zh),
    (text, language) =>
      phrasesOf(text, language).every((phrase) => {
        const symbols = [...symbolsOf(phrase.text)];
        return symbols.length <= 510 && symbols.every((symbol) => symbol in layout.vocabulary);
      }),
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 8, numRuns: 300 }));
});

t.test("an integrator's words and rules are added, and a slip in them is named with its line", async (t) => {
  const setupWith = (pronunciation, tuning = '') => {
    const dir = t.testdir({
      'my.yaml': 'languages: { zh: [languages/zh, mine] }\nvoice: { tuning: tuning.yaml }',
      'tuning.yaml': tuning,
      mine: { voice: { 'pronunciation.yaml': pronunciation } },
    });
    return loadVoiceSetup(loadSettings(join(dir, 'my.yaml')));
  };
  const mine = setupWith('words: { 单老师: shan4 lao3 shi1 }\nrewrites: [{ match: ETC, say: 电子收费 }]').languages.get(
    'zh',
  );
  t.equal(new MandarinReader(mine.words, mine.pinyin).sounds('单老师')[0], 'shan4');
  t.equal(inWords('ETC 5%', mine), '电子收费 百分之五');
  t.throws(() => setupWith('words:\n  单: shann4'), /pronunciation.yaml:2: unknown sound "shann4"/);
  t.throws(() => setupWith('words:\n  单老师: shan4'), /pronunciation.yaml:2: .*1 syllables/);
  t.throws(
    () => setupWith('rewrites:\n  - { match: "(", say: x }'),
    /pronunciation.yaml:2: .*Invalid regular expression/,
  );
  t.throws(
    () => setupWith('', 'personas:\n  mine: { en: af_hart }'),
    /tuning.yaml:2: unknown speaker "af_hart".*af_heart/,
  );
  t.throws(() => setupWith('', 'reply_styles:\n  done: cheerfull'), /tuning.yaml:2: unknown style/);
});

t.test('the benchmark counts wrong words and syllables, and not spelling', async (t) => {
  const wrong = (text, heard, language) => errorRate([{ text, heard }], language).wrong;
  t.equal(wrong('Set it to 22%.', 'set it to twenty-two percent', en), 0);
  t.equal(wrong('Closed the trunk.', 'Close the truck now', en), 3);
  t.equal(wrong('风量已调到3挡', '風亮以條到三档', zh), 0);
  t.match(errorRate([{ text: '已打开天窗', heard: '打开天空' }], zh), {
    units: 5,
    wrong: 2,
    percent: 40,
    interval: [5.3, 85.3],
  });
});

/** What guidance makes of a Whisper that is scripted to write certain texts. */
import t from 'tap';
import { loadLanguages } from '../../daemon/core/language.js';
import { readGrammarSource } from '../../daemon/grammar/source.js';
import { tuningOf } from '../../daemon/listen/recogniser.js';
import { CONTROL_HEAD, Transcriber } from '../../daemon/listen/transcriber.js';
import { shipped } from '../car.js';

const CONTROL = { end: 0, start: 1, previous: 2, transcribe: 3, noSpeech: 4, noTimestamps: 5, en: 6, zh: 7 };
/** Any other token is a character's code point. */
const vocabulary = {
  ...CONTROL,
  special: (name) => CONTROL[name],
  encode: (text) => Array.from(text, (character) => character.codePointAt(0)),
  bytesOf: (token) => (token < 8 ? '' : Buffer.from(String.fromCodePoint(token)).toString('latin1')),
};

/** `texts` gives each whole text its chance; `prompted` does so after a prompt, and `other` in the other language. */
function scriptedTree({ lang, texts, prompted = texts, other, noSpeech = 0.01 }) {
  const paths = [];
  const after = (path) => {
    const written = String.fromCodePoint(...path.slice(path.indexOf(CONTROL.noTimestamps) + 1));
    const script = !path.includes(CONTROL[lang]) ? other : path[0] === CONTROL.previous ? prompted : texts;
    const chances = new Map();
    for (const [text, chance] of Object.entries(script).filter(([text]) => text.startsWith(written))) {
      const token = text.codePointAt(written.length) ?? CONTROL.end;
      chances.set(token, (chances.get(token) ?? 0) + chance);
    }
    const total = [...chances.values()].reduce((sum, chance) => sum + chance, 0);
    return Array.from(chances, ([token, chance]) => [token, chance / total]);
  };
  const control = [
    [CONTROL[lang], 0.6],
    [CONTROL[lang === 'en' ? 'zh' : 'en'], other ? 0.3 : 0.001],
    [CONTROL.noSpeech, noSpeech],
  ];
  return {
    get size() {
      return paths.length;
    },
    grow: async (branches) => {
      for (const { token, parent } of branches) paths.push([...(paths[parent] ?? []), token]);
    },
    predict: async (nodes, head) =>
      nodes.map(
        (node) => (floor) =>
          (head === CONTROL_HEAD ? control : after(paths[node]))
            .map(([token, chance]) => ({ token, logProb: Math.log(chance) }))
            .filter(({ logProb }) => logProb > floor)
            .sort((a, b) => b.logProb - a.logProb),
      ),
  };
}

let script = {};
let tree: ReturnType<typeof scriptedTree>;
const parts = {
  whisper: {
    vocabulary,
    hear: async () => {
      tree = scriptedTree(script);
      return tree;
    },
  },
  silence: [],
  automaton: shipped.grammar.automaton,
  numerals: new Map(Array.from(loadLanguages(shipped.settings), ([lang, d]) => [lang, readGrammarSource(d).numerals])),
  tuning: tuningOf(shipped.settings),
};
const shippedTranscriber = new Transcriber(parts);
const tuned = (changes) => {
  const { languages } = parts.tuning;
  const en = { ...languages.en, sure_within: 0, ...changes };
  return new Transcriber({ ...parts, tuning: { ...parts.tuning, languages: { ...languages, en } } });
};
const unsure = tuned({});
const SOUND = new Float32Array(96_000).map((_, i) => Math.sin(i) / 4);

async function heard(texts, { transcriber = shippedTranscriber, signal, ...rest } = {}) {
  script = { lang: /\p{sc=Han}/u.test(Object.keys(texts)[0]) ? 'zh' : 'en', texts, ...rest };
  return (await transcriber.transcribe(SOUND, 'answer', signal)).hypotheses.map(({ text }) => text);
}

t.test('a command that is misspelt is mended by sound, and the free transcript is kept', async (t) => {
  for (const [written, meant] of [
    ['打开月毒灯', '打开阅读灯'],
    ['風亮調到三檔', '风量调到三档'],
    ['clothes the sunroof', 'close the sunroof'],
  ]) {
    t.same(await heard({ [written]: 1 }), [meant, written]);
  }
});

t.test('a close second that is a command wins, and a distant one does not', async (t) => {
  const others = Object.fromEntries([...'abcdeghi'].map((letter) => [`open the sunroo${letter}`, 0.08]));
  t.equal((await heard({ 'open the sunroot': 0.2, 'open the sunroof': 0.16, ...others }))[0], 'open the sunroof');
  t.same(await heard({ 'open the winter': 0.6, 'open the window': 0.4 }), ['open the winter'], 'it was sure');
  t.same(await heard({ 'open the sunroot': 0.99, 'open the sunroof': 0.01 }), ['open the sunroot']);
  t.same(await heard({ 'turn up the van': 0.86, 'turn up the fan': 0.14 }), ['turn up the van']);
});

t.test(
  'a command that is written as the grammar has it costs no search, and an unwanted one no decoding',
  async (t) => {
    const texts = { 'open the sunroof': 0.9, 'open the sunshade': 0.05, 'close the sunroof': 0.05 };
    t.same(await heard(texts), ['open the sunroof']);
    t.equal(tree.size, 5 + 'open the sunroof'.length, 'the language, the opening, and a node for each letter');
    t.same([await heard(texts, { signal: AbortSignal.abort() }), tree.size], [[], 1]);
  },
);

t.test('a margin for each word lets a long sentence be mended, and not a short one', async (t) => {
  const transcriber = tuned({ margin: { base: 0, per_surprise: 0, per_word: 0.7, most: 9 } });
  const mended = async (start) =>
    (await heard({ [`${start}t`]: 0.98, [`${start}f`]: 0.02 }, { transcriber })).length > 1;
  t.same([await mended('open the sunroo'), await mended('turn on the dome light and open the sunroo')], [false, true]);
});

const NEVER = [
  ['不开天窗', '打开天窗'],
  ['别开车窗', '打开车窗'],
  ['步开天窗', '打开天窗'],
  ['车窗买关', '车窗全关'],
  ['音量调到四十呢个', '音量调到十四'],
  ['温度打到20m', '温度打到20'],
  ['温度调告低', '温度调高'],
  ['set the volume to forty ish', 'set the volume to fourteen'],
  ['turn off the wipes', 'turn on the wipers'],
  ['dont open the trunk', 'just open the trunk'],
  ['he said open the trunk', 'open the trunk'],
  ['other headlights on', 'turn headlights on'],
  ['yet', 'yes'],
  ['耗', '好'],
  ['where is the nearest shop', 'turn on the rear defroster'],
];

t.test(
  'guidance never drops a negation, changes a number, turns a word round, cuts a quote or adds a yes',
  async (t) => {
    for (const [free, rival] of NEVER) {
      t.ok(shipped.grammar.match(rival), `${rival} is in the grammar`);
      t.notOk((await heard({ [free]: 0.55, [rival]: 0.45 }, { transcriber: unsure })).includes(rival), free);
    }
  },
);

t.test('nor does a retry with a prompt', async (t) => {
  for (const [free, rival] of NEVER) {
    t.notOk((await heard({ [free]: 1 }, { prompted: { [rival]: 1 } })).includes(rival), free);
  }
});

t.test('a retry with a prompt may mend a word', async (t) => {
  t.equal((await heard({ 'open the sunrough': 1 }, { prompted: { 'open the sunroof': 1 } }))[0], 'open the sunroof');
});

t.test('the less likely language may give a command, but never a yes', async (t) => {
  t.equal((await heard({ 'the Kai Tian Chuang': 1 }, { other: { 打开天窗: 1 } }))[0], '打开天窗');
  for (const yes of ['好的', '是的', '可以'])
    t.same(await heard({ 'how the': 1 }, { other: { [yes]: 1 } }), ['how the']);
  t.same(await heard({ 也是: 1 }, { other: { yes: 1 } }), ['也是']);
});

t.test('a sure transcript is not replaced by a guess in the other language', async (t) => {
  const guesses = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [String.fromCodePoint(0x6000 + i), 1]));
  t.same(await heard({ 'take a chance': 1 }, { other: { 打开副驾驶车窗: 1.1, ...guesses } }), ['take a chance']);
});

t.test('a loop, a described sound and what Whisper takes for no speech give nothing', async (t) => {
  t.same(await heard({ ['go '.repeat(40)]: 1 }), []);
  t.same(await heard({ '[Music]': 1 }), []);
  t.same(await heard({ 'open the trunk': 1 }, { noSpeech: 0.95 }), []);
});

import fc from 'fast-check';
import t from 'tap';
import { TrainedWord } from '../../../daemon/listen/wake/candidates.js';
import { judge } from '../../../daemon/listen/wake/judge.js';
import { adviceOn, phrasesOf } from '../../../daemon/listen/wake/phrases.js';
import { playInto } from '../../../daemon/listen/wake/recording.js';
import { Ring } from '../../../daemon/listen/wake/ring.js';
import { NODES, TextTree } from '../../../drivers/onnx/verifier-tree.js';
import { joined, noise, quiet, RATE, rig, said, tuningWith } from './rig.js';

const near = (t, position, seconds) => t.ok(Math.abs(position / RATE - seconds) <= 0.13, `${position / RATE} s`);
const word = [quiet(1), said('computer'), quiet(1)];
const command = [quiet(1), said('next track'), quiet(1)];

t.test('a wake word comes with its place in the sound, and the sound can be read back', async (t) => {
  const { hear, all, channel } = rig();
  await hear(...word);
  const [wake, ...more] = all('wake');
  t.same([wake.phrase, wake.lang, more], ['computer', 'en', []]);
  for (const { start, end } of [wake, ...all('voiceEnd')]) {
    near(t, start, 1);
    near(t, end, 1.6);
  }
  t.equal(all('voiceStart').length, 1);
  t.ok(Math.max(...channel.audio(wake.start, wake.end)) > 0.39);
});

t.test('each stage spares the next', async (t) => {
  const made = rig();
  await made.hear(noise(20, 0.02));
  made.runs = 0;
  await made.hear(noise(20, 0.02, 2));
  t.equal(made.runs, 0, 'steady noise does not reach the spotter');
  await made.hear(said('speech', 5), quiet(1), said('speech'), quiet(1));
  t.ok(made.runs > 0);
  t.equal(made.questions.length, 0, 'other speech does not reach the verifier');
});

t.test('the verifier has the last word, and a near miss is marked', async (t) => {
  const made = rig();
  await made.hear(...word);
  const [{ score, threshold }] = made.all('wake');
  for (const short of [1, 20]) {
    made.logProb = threshold - score - short;
    await made.hear(...word);
  }
  t.equal(made.all('wake').length, 1);
  t.same(
    made.all('rejected').map(({ near }) => near),
    [true, false],
  );
});

t.test('the events do not depend on how the sound is cut into blocks', async (t) => {
  const sound = joined(...word, said('speech', 2), ...command, said('computer'), said('speech'));
  const play = async (size) => {
    const { channel, events } = rig();
    if (size === undefined) await playInto(channel, sound);
    else {
      for (let at = 0; at < sound.length; at += size) await channel.push(sound.subarray(at, at + size));
      await channel.finish();
    }
    return events.map((event) => JSON.stringify(event)).sort();
  };
  const whole = await play(undefined);
  t.equal(whole.filter((event) => /"kind":"wake/.test(event)).length, 3);
  const same = fc.asyncProperty(
    fc.integer({ min: 50, max: RATE }),
    async (size) => `${await play(size)}` === `${whole}`,
  );
  await t.resolves(fc.assert(same, { seed: 8, numRuns: 10 }));
});

t.test('a command fires by itself, and never inside a sentence or after a wake word', async (t) => {
  const fired = async (...sounds) => {
    const { hear, all } = rig();
    await hear(quiet(1), ...sounds, quiet(1.5));
    return all('wakeFree').map(({ phrase }) => phrase);
  };
  t.same(await fired(said('next track')), ['next track']);
  t.same(await fired(said('speech', 3), said('next track')), []);
  t.same(await fired(said('next track'), said('speech', 3)), []);
  t.same(await fired(said('speech', 3), quiet(0.3), said('next track')), [], 'after a comma');
  t.same(await fired(said('speech', 3), quiet(0.56), said('next track')), [], 'after a long comma');
  t.same(await fired(said('next track'), quiet(0.3), said('speech', 3)), [], 'before a comma');
  t.same(await fired(said('computer'), said('next track')), []);
});

t.test('noise that passes for a faint voice does not spoil the quiet around a command', async (t) => {
  const { hear, all } = rig();
  await hear(quiet(1), said('wipers', 2), said('next track'), quiet(0.12), said('wipers', 2), quiet(1));
  t.match(all('wakeFree'), { length: 1, 0: { phrase: 'next track' } });
});

t.test('amid talk a weak peak needs a pause on each side, and a strong one needs none', async (t) => {
  const talk = said('speech', 3);
  const wakes = async (betweenPauses, ...sounds) => {
    const { hear, all } = rig(`spotter: {word_above: -6, in_talk: 8, between_pauses: ${betweenPauses}}`);
    await hear(...sounds, quiet(1));
    return all('wake').length;
  };
  t.equal(await wakes(1, quiet(1), said('mumbled'), talk), 1, 'in a quiet cabin');
  t.equal(await wakes(1, talk, quiet(7), said('mumbled')), 1, 'once the talk is over');
  t.equal(await wakes(1, talk, said('computer'), talk), 1);
  t.equal(await wakes(1, talk, quiet(1), said('mumbled')), 0);
  t.equal(await wakes(0.2, talk, quiet(1), said('mumbled')), 1);
  t.equal(await wakes(0.2, talk, said('mumbled')), 0);
  t.equal(await wakes(0.2, talk, quiet(1), said('mumbled'), talk), 0);
});

t.test('what was said in a turn does not count as talk', async (t) => {
  const { channel, hear, all } = rig('spotter: {word_above: -6, in_talk: 8, between_pauses: 1}');
  channel.mode = 'turn';
  await hear(said('speech', 3), quiet(0.5));
  channel.mode = 'wake';
  await hear(quiet(1), said('mumbled'), quiet(1));
  t.equal(all('wake').length, 1);
});

t.test("a weak peak at a voice's first sound is only as long as that voice", async (t) => {
  const tuning = tuningWith();
  const [phrase] = phrasesOf(tuning, ['computer']);
  const startOf = (logOdds) => {
    const finder = new TrainedWord(phrase, tuning);
    const speech = { start: RATE, end: RATE };
    for (let at = RATE + 640, i = 0; i < 30; at += 640, i++) {
      const candidate = finder.step({ at, speech, row: Float32Array.of(5, 0.9, i === 3 ? logOdds : -20) });
      if (candidate) return candidate.start;
    }
  };
  t.equal(startOf(-4), RATE);
  t.ok(startOf(4) < RATE / 2, 'a strong one is believed');
});

t.test('the head can save a word that Whisper spells badly, and veto one that it spells well', async (t) => {
  const tuning = tuningWith();
  const [phrase] = phrasesOf(tuning, ['computer']);
  const candidate = { guesses: [{ phrase, logOdds: 0, end: RATE }], start: 0, from: 0, to: RATE };
  const kind = (logProb, logOdds) => judge(candidate, [{ logProb, logOdds, tokens: 1 }], tuning.scoring, 0).kind;
  t.same([kind(-9), kind(-9, 12), kind(-1), kind(-1, -8)], ['rejected', 'wake', 'wake', 'rejected']);
});

t.test('of two commands that fit alike, neither fires', async (t) => {
  const { scoring, ...tuning } = tuningWith();
  const [on, off] = phrasesOf({ ...tuning, scoring }, [], []);
  const candidate = { guesses: [on, off].map((phrase) => ({ phrase, logOdds: 5, end: 9 })), start: 0, from: 0, to: 9 };
  const verdict = (...logProbs) =>
    judge(
      candidate,
      logProbs.map((logProb) => ({ logProb, tokens: 6 })),
      scoring,
      0,
    );
  t.match(verdict(-1, -1.2), { kind: 'rejected' });
  t.match(verdict(-4, -1), { kind: 'wakeFree', phrase: off.text });
});

t.test("a camera's evidence moves a command's threshold, or is required", async (t) => {
  const [moving, still, gesture] = [
    { kind: 'lips', moving: true },
    { kind: 'lips', moving: false },
    { kind: 'gesture' },
  ];
  const threshold = async (required, events, waitSeconds = 0) => {
    const { hear, all, channel } = rig(`camera: {required: ${required}, support: 2, doubt: 5}`);
    for (const event of events) channel.camera(event);
    await hear(quiet(waitSeconds), ...command);
    return [...all('wakeFree'), ...all('rejected')][0]?.threshold;
  };
  const plain = await threshold('none', []);
  t.equal(await threshold('none', [moving]), plain - 2);
  t.equal(await threshold('none', [moving, still]), plain + 5);
  t.equal(await threshold('none', [still], 12), plain, 'a stale report counts for nothing');
  t.equal(await threshold('lips', [moving]), plain - 2);
  t.equal(await threshold('either', [still, gesture]), plain - 2);
  for (const [required, events, wait] of [
    ['lips', []],
    ['lips', [gesture]],
    ['gesture', [moving]],
    ['gesture', [gesture], 5],
  ]) {
    t.equal(await threshold(required, events, wait), undefined, `${required} is missing`);
  }
  const { hear, all, channel, clock } = rig('camera: {required: gesture}');
  await hear(quiet(0.1));
  channel.camera(gesture);
  clock.tick(60_000);
  await hear(...command, ...word);
  t.same([all('wakeFree').length, all('wake').length], [0, 1], 'it goes stale in a stall too; wake words need none');
});

t.test('an untrained word is looked for where speech begins, and all through long speech', async (t) => {
  const made = rig('', ['hello dashboard']);
  await made.hear(quiet(1), said('speech'), quiet(1.5));
  t.match(made.all('wake'), [{ phrase: 'hello dashboard', spotter: undefined }]);
  t.equal(made.questions.length, 1);
  made.logProb = -50;
  await made.hear(said('speech', 12), quiet(1.5));
  t.ok(made.questions.length >= 9 && made.questions.length <= 12, `${made.questions.length} questions`);
});

t.test('each mode hears only what it should', async (t) => {
  const kinds = async (mode) => {
    const { hear, events, channel } = rig();
    channel.mode = mode;
    await hear(...word, ...command);
    t.equal(channel.position, 5.2 * RATE);
    const kept = channel.audio(0, channel.position).some((sample) => sample > 0.1);
    return [...new Set(events.map(({ kind }) => kind)), ...(kept ? ['kept'] : [])].sort().join();
  };
  t.equal(await kinds('wake'), 'kept,voiceEnd,voiceStart,wake,wakeFree');
  t.equal(await kinds('turn'), 'kept,voiceEnd,voicePause,voiceStart,wake');
  t.equal(await kinds('voice'), 'kept,voiceEnd,voicePause,voiceStart');
  t.equal(await kinds('buffer'), 'kept');
  t.equal(await kinds('suspended'), '');
});

t.test('during a turn a weak peak does not take the cores from the recogniser', async (t) => {
  const { hear, channel, questions } = rig('spotter: {word_above: -6, weak_below: -2}');
  channel.mode = 'turn';
  await hear(quiet(1), said('mumbled'), quiet(1));
  t.equal(questions.length, 0);
  channel.mode = 'wake';
  await hear(said('mumbled'), quiet(1));
  t.equal(questions.length, 1);
});

t.test('suspending wipes the sound, and drops a check that is under way', async (t) => {
  const made = rig();
  made.before = async (stage) => {
    if (stage === 'verifier') made.channel.mode = 'suspended';
  };
  await made.hear(...word);
  t.same([made.questions.length, made.all('wake').length], [1, 0]);
  t.equal(Math.max(...made.channel.audio(RATE, 2 * RATE)), 0);
  made.before = async () => {};
  made.channel.mode = 'wake';
  await made.hear(...word);
  t.equal(made.all('wake').length, 1);
});

t.test('halves on either side of a stalled device do not join', async (t) => {
  const wakes = async (stallMs) => {
    const { hear, all, clock } = rig();
    await hear(quiet(0.96), said('computer', 0.32));
    clock.tick(stallMs);
    await hear(said('computer', 0.32), quiet(1));
    t.equal(all('voiceStart').length, all('voiceEnd').length);
    return all('wake').length;
  };
  t.same([await wakes(80), await wakes(10_000)], [1, 0]);
});

t.test('virtual time waits for the stages', async (t) => {
  const made = rig();
  made.before = () => new Promise((resolve) => setTimeout(resolve, 2));
  for (const part of word) void made.channel.push(part);
  await made.clock.advance(1);
  t.equal(made.all('wake').length, 1);
});

for (const failing of ['spotter', 'verifier']) {
  t.test(`a ${failing} that fails is reported, and tried again`, async (t) => {
    const made = rig();
    made.before = async (stage) => {
      if (stage === failing) throw new Error('it died');
    };
    await made.hear(...word);
    t.match(made.all('fault'), { length: 1, 0: { message: `unheard by the ${failing}: it died` } });
    made.before = async () => {};
    await made.hear(quiet(3), ...word);
    t.equal(made.all('wake').length, 1);
  });

  t.test(`work does not pile up behind a ${failing} that hangs`, async (t) => {
    const made = rig();
    let release = () => {};
    const hang = new Promise((resolve) => {
      release = resolve;
    });
    made.before = (stage) => stage === failing && hang;
    for (const part of Array(60).fill(word).flat()) {
      void made.channel.push(part);
      await new Promise(setImmediate);
    }
    release();
    await made.hear(quiet(4));
    t.match(made.all('fault')[0].message, 'fallen behind');
    t.ok(made.questions.length <= 8, `${made.questions.length} questions`);
    made.events.length = 0;
    await made.hear(...word);
    t.equal(made.all('wake').length, 1);
  });
}

t.test('the ring keeps the latest sound across its seam, without an offset or a NaN', async (t) => {
  const ring = new Ring(5000);
  const tone = said('speech', 1);
  ring.write(Float32Array.of(Number.NaN, Number.POSITIVE_INFINITY));
  for (let at = 0; at < RATE; at += 700) ring.write(tone.subarray(at, at + 700).map((sample) => sample + 0.5));
  const kept = ring.read(ring.end - 5000, ring.end);
  t.ok(kept.every((sample, i) => Math.abs(sample - tone[RATE - 5000 + i]) < 0.005));
  t.same([...ring.read(0, 3), ...ring.read(ring.end, ring.end + 2)], [0, 0, 0, 0, 0]);
});

t.test('a word is known however it is typed, and a poor or impossible one is named', async (t) => {
  const tuning = tuningWith();
  const known = ['computer', '小云小云'];
  const words = (...keywords) => phrasesOf(tuning, known, keywords).filter(({ kind }) => kind === 'wake');
  t.same(
    words(' Computer! ', '小雲，小雲', 'ＣＯＭＰＵＴＥＲ', 'hey car').map(({ trained }) => trained),
    [0, 1, undefined],
  );
  const advice = (keyword) =>
    adviceOn(phrasesOf(tuning, known, [keyword]))
      .map(({ message }) => message)
      .join();
  for (const poor of ['Max', 'Mike', '小王']) t.match(advice(poor), /has only [12] syllable/);
  t.match(advice('hello R2'), 'digits');
  t.match(advice('navigate'), 'part of the wake-free command "navigate home"');
  t.same(['computer', 'hello dashboard', '你好星辰'].map(advice), ['', '', '']);
  t.throws(() => words('?!'), /holds no word/);
  t.throws(() => words('la '.repeat(30)), /too long/);
  t.throws(() => phrasesOf(tuningWith('\nwords: [computer, ""]'), known), /wake\.yaml:2: "" holds no word/);
  t.throws(() => tuningWith('verifier: {providers: [{name: npu}]}'), /wake\.yaml:1: .*qnn or cuda or tensorrt/);
});

t.test('texts share a tree in which each token sees its own beginning and nothing else', async (t) => {
  const text = fc.record({
    opening: fc.constant([7, 8]),
    tokens: fc.array(fc.nat(3), { minLength: 1, maxLength: 20 }),
  });
  const readBack = fc.property(fc.array(text, { maxLength: 12 }), (texts) => {
    const read = TextTree.pack(texts).flatMap(({ tree: { inputs }, outputs }) =>
      outputs.map((indices) =>
        indices.map((output) => {
          const seen = [];
          for (let node = 0; node < NODES; node++) {
            if (inputs.mask[inputs.parents[output] * NODES + node] === 0)
              seen[inputs.positions[node]] = inputs.tokens[node];
          }
          return [...seen, inputs.targets[output]];
        }),
      ),
    );
    const wanted = texts.map(({ opening, tokens }) => tokens.map((_, i) => [...opening, ...tokens.slice(0, i + 1)]));
    return JSON.stringify(read) === JSON.stringify(wanted);
  });
  t.doesNotThrow(() => fc.assert(readBack, { seed: 8 }));
});

import t from 'tap';
import { Request } from '../../daemon/turn/request.js';
import { shipped } from '../car.js';

const SECOND = 16_000;

/** A request whose recogniser never finishes unless it is cut short. */
function slowRequest() {
  const [signals, faults] = [[], []];
  const channel = { position: 0, audio: (from, to) => new Float32Array(to - from) };
  const read = (_speaker, _samples, signal) =>
    new Promise((_, reject) => signals.push(signal) && signal.addEventListener('abort', () => reject(signal.reason)));
  const parts = { channel, drafts: { read }, tuning: shipped.conversation.end_of_speech };
  const request = new Request({ ...parts, onDraft() {}, onFault: (error) => faults.push(error) }, 'unknown', 0);
  const pauseAt = (seconds) => {
    channel.position = seconds * SECOND + 640;
    request.pursue([{ start: 0, pause: seconds * SECOND }], channel.position);
    return signals.map(({ aborted }) => aborted);
  };
  return { pauseAt, faults };
}

t.test('a reading begun inside the sentence gives way to the one at its end, and that is no fault', async (t) => {
  const { pauseAt, faults } = slowRequest();
  t.same(pauseAt(1), [false]);
  t.same(pauseAt(1), [false], 'the same pause is read once');
  t.same(pauseAt(1.5), [true, false]);
  await new Promise(setImmediate);
  t.same(faults, []);
});

t.test('where pause follows pause, a reading is at last left to finish', async (t) => {
  const { pauseAt } = slowRequest();
  for (const seconds of [1, 2, 3, 4, 5]) pauseAt(seconds);
  t.same(pauseAt(6), [true, true, true, false]);
});

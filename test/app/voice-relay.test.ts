import t from 'tap';
import { VoiceRelay } from '../../daemon/app/voice-relay.js';
import { VirtualClock } from '../../daemon/core/clock.js';

const seconds = (count) => new Float32Array(24_000 * count).fill(0.5);

function rig({ hasCard, wanted }) {
  const [clock, sent, written] = [new VirtualClock(), [], []];
  const card = {
    status: { state: hasCard ? 'open' : 'closed' },
    open: async () => hasCard,
    write: (samples) => written.push(samples.length),
    flush: () => written.push('flush'),
    drained: async () => hasCard,
  };
  const audience = { wanted, wants: () => audience.wanted, publish: (_event, params) => sent.push(params) };
  const sentSeconds = () => sent.reduce((sum, { pcm = '' }) => sum + Buffer.from(pcm, 'base64').length / 48_000, 0);
  return { relay: new VoiceRelay(card, audience, clock), clock, audience, sent, sentSeconds, written };
}

t.test('with no subscriber the voice has only its loudspeaker', async (t) => {
  const { relay, sent } = rig({ hasCard: false, wanted: false });
  relay.write(seconds(1));
  relay.flush();
  t.same([await relay.open(), relay.status.state, await relay.drained(), sent], [false, 'closed', false, []]);
});

t.test('a subscriber stands in for a missing loudspeaker, and is sent a reply as it plays', async (t) => {
  const { relay, clock, sent, sentSeconds } = rig({ hasCard: false, wanted: true });
  t.same([await relay.open(), relay.status.state], [true, 'open']);
  relay.write(seconds(20));
  t.equal(sentSeconds(), 1.25);
  t.equal(Buffer.from(sent[0].pcm, 'base64').readInt16LE(), 16_384);
  const ended = relay.drained().then((ok) => [ok, clock.nowMs()]);
  await clock.advance(60_000);
  t.same([await ended, sentSeconds()], [[true, 20_000], 20]);
});

t.test('a subscriber takes nothing from the loudspeaker, and is interrupted with it', async (t) => {
  const { relay, clock, sent, sentSeconds, written } = rig({ hasCard: true, wanted: true });
  relay.write(seconds(5));
  relay.flush();
  await clock.advance(60_000);
  t.same([written, sent.at(-1), sentSeconds()], [[120_000, 'flush'], { flush: true }, 1.25]);
});

t.test('a reply whose only hearer has left was not spoken', async (t) => {
  const { relay, clock, audience } = rig({ hasCard: false, wanted: true });
  relay.write(seconds(5));
  const ended = relay.drained();
  audience.wanted = false;
  await clock.advance(1000);
  t.equal(await ended, false);
});

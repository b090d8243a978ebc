import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { listenTo } from '../../daemon/cli/doctor/can.js';
import { checkSignature, checkStateDir } from '../../daemon/cli/doctor/permissions.js';
import { checkServices } from '../../daemon/cli/doctor/providers.js';
import { checkMicrophone, checkSpeaker } from '../../daemon/cli/doctor/sound.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { VirtualBus } from '../../drivers/can/virtual.js';
import { BuiltInCar } from '../../drivers/simulator/built-in.js';
import { shipped } from '../car.js';

const log = createLogger('silent');
const OPEN = { kind: 'open', device: 'card', rateHz: 16_000 };

/** A device process that answers each order with some reports. */
const device = (answer) => (report) => ({
  send: (order) => setImmediate(() => answer(order).forEach(report)),
  end: async () => {},
});

t.test("the doctor gives each microphone's level, or why there is none", async (t) => {
  const hear = (answer, name = 'default') => checkMicrophone({ device: name, channels: [] }, log, device(answer));
  const seats = new Map(
    Object.entries({ front_left: 0.01, front_right: 0, rear_left: -1 }).map(([seat, level]) => [
      seat,
      Float32Array.of(level),
    ]),
  );
  t.match(await hear(() => [OPEN, ...Array(13).fill({ kind: 'block', block: { seats } })]), [
    { status: 'ok', detail: '"card" at 16000 Hz, front_left: peak -40 dBFS' },
    { status: 'fail', detail: /front_right: only silence/, remedy: /Unmute/ },
    { status: 'warn', detail: /rear_left: it clips/, remedy: /Lower/ },
  ]);
  t.match(await hear(() => [{ kind: 'lost', reason: 'busy' }]), [
    { status: 'fail', detail: 'busy', remedy: /audio.input.device/ },
  ]);
  t.match(await hear(() => [], 'none'), [{ status: 'ok', detail: /switched off/ }]);
});

t.test('the doctor passes a speaker only if it takes sound', async (t) => {
  const play = (onWrite) =>
    checkSpeaker(
      { device: 'default' },
      log,
      device((order) => [order.kind === 'play' ? OPEN : onWrite(order)]),
    );
  t.match(await play(({ samples }) => ({ kind: 'played', samples, upTo: samples.length })), [{ status: 'ok' }]);
  t.match(await play(() => ({ kind: 'lost', reason: 'unplugged' })), [
    { status: 'fail', detail: 'unplugged', remedy: /aplay/ },
  ]);
});

t.test('the doctor tells a silent bus from a corrupt one and a sound one', async (t) => {
  const listen = async (busOf) => {
    const clock = new VirtualClock();
    const findings = listenTo(busOf(clock).port(), shipped.map, clock, log);
    await clock.advance(2500);
    return findings;
  };
  const carWith = (fault) => (clock) => {
    const car = new BuiltInCar(shipped.map, clock);
    car.apply({ fault });
    return car;
  };
  t.match(await listen((clock) => new VirtualBus(clock)), [{ status: 'fail', remedy: /ignition.*bitrate/ }]);
  t.match((await listen(carWith('bad_crc')))[1], { status: 'warn', detail: /not valid: Vehicle.Speed/ });
  t.same(
    (await listen(carWith(null))).map(({ status }) => status),
    ['ok'],
  );
});

t.test('the doctor judges the state folder and the signature', async (t) => {
  const dir = t.testdir({ state: {}, file: '' });
  const stateDir = join(dir, 'state');
  chmodSync(stateDir, 0o755);
  t.match(checkStateDir(stateDir), [{ status: 'warn', remedy: /chmod 700/ }]);
  chmodSync(stateDir, 0o700);
  t.match(checkStateDir(stateDir), [{ status: 'ok' }]);
  t.match(checkStateDir(join(stateDir, 'a/b')), [{ status: 'ok', detail: /can be made/ }]);
  t.match(checkStateDir(join(dir, 'file/state')), [{ status: 'fail', detail: /not a folder/ }]);
  const onBus = { ...shipped, stateDir, simulated: false, trustedKeyFile: join(dir, 'absent.pub') };
  t.match(checkSignature({ ...onBus, unsigned: false }), [{ status: 'fail', detail: /nothing would be actuated/ }]);
  t.same(checkSignature({ ...onBus, unsigned: true }), []);
});

t.test('the doctor names a provider that does not start', async (t) => {
  const providers = {
    maps: { command: ['./absent'], services: ['places'], place: { file: join(t.testdir(), 'my.yaml') } },
  };
  t.match(await checkServices({ services: { providers, timeout_ms: 5000 } }, shipped.catalogue, log), [
    { status: 'fail', detail: /maps did not start.*ENOENT/, remedy: /services.providers.maps in .*my.yaml/ },
  ]);
});

/** The daemon's runtime with the simulated car, its real socket, and the console on it: all in this process. */
import { request as httpRequest } from 'node:http';
import { connect } from '../../daemon/app/client.js';
import { listen } from '../../daemon/app/control-socket.js';
import { methodsOf } from '../../daemon/app/methods.js';
import { createParts } from '../../daemon/app/parts.js';
import { Runtime } from '../../daemon/app/runtime.js';
import { replayer } from '../../daemon/cli/replay/trial.js';
import { serveConsole } from '../../daemon/console/server.js';
import { realClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { storeInProcess } from '../../daemon/memory/store-link.js';
import { RecordingMicrophone } from '../../drivers/audio/recording.js';
import { BuiltInCar } from '../../drivers/simulator/built-in.js';
import { shipped } from '../car.js';
import { scratch, until } from '../cli/running.js';

const log = createLogger('silent');
const configuration = {
  ...shipped,
  settings: { ...shipped.settings, planner: { ...shipped.settings.planner, enabled: false } },
};
const idle = async () => {};

/** With `simulated: false` the daemon is not told that the car is its own. Every recording says `hears`. */
export async function daemonRig(t, { simulated = true, hears = '', configFile } = {}) {
  const stateDir = scratch(t);
  const builtIn = new BuiltInCar(shipped.map, realClock);
  const service = {
    configFile,
    status: { bus: simulated ? 'sim' : ['can0'] },
    simulator: simulated ? () => builtIn : undefined,
  };
  const rig = { stateDir, car: builtIn.car, asked: [], recordings: [] };
  const methods = methodsOf(service).map(([name, method]) => [
    name,
    (params, upload) => rig.asked.push(name) && method(runtime, params, service, upload),
  ]);
  const limits = () => configuration.settings.control;
  rig.listen = async () => {
    rig.socket = await listen({ stateDir, methods: Object.fromEntries(methods), limits, log });
  };
  const recognise = async (samples) =>
    rig.recordings.push(samples) && { lang: 'en', hypotheses: [{ text: hears, score: -1, guided: true }], ms: {} };
  const output = { status: { device: 'card' }, open: idle, onPlayed: () => idle, flush: idle, close: idle };
  const shared = { configuration, stateDir, clock: realClock, log };
  const parts = {
    ...createParts({ ...shared, simulated, output }),
    recogniser: { recognise, warm: idle, close: idle },
  };
  const openMicrophone = () => new RecordingMicrophone([], 'cabin', realClock);
  const listener = { open: () => ({ position: 0, push: idle }), warm: idle, close: idle, status: {} };
  const runtime = new Runtime(
    { configuration, port: builtIn.port(), listener, parts, seats: [], openMicrophone },
    {
      ...{ ...shared, ...service, epochMs: Date.now() - realClock.nowMs(), trust: { simulated: true } },
      ...{ openStore: storeInProcess, releaseMemory: idle, resumeCollecting: idle, onFault: t.threw },
      publish: (event, params) => rig.socket?.publish(event, params),
      wants: (event) => rig.socket?.wants(event),
    },
  );
  await runtime.power.start();
  await rig.listen();
  t.teardown(async () => {
    rig.socket.close();
    await runtime.close();
    builtIn.car.close();
  });
  return rig;
}

export async function consoleRig(t, { clock = realClock, ...options } = {}) {
  const rig = await daemonRig(t, options);
  const running = await serveConsole({
    ...{ port: 0, replayer, clock, log },
    connect: () => connect(rig.stateDir),
  });
  t.teardown(() => running.close());
  const { origin, port, pathname } = new URL(running.url);
  const open = (path, { method = 'GET', headers = {}, body } = {}) =>
    new Promise((resolve, reject) => {
      const target = { host: '127.0.0.1', port, path: path.startsWith('/') ? path : pathname + path, agent: false };
      httpRequest({ ...target, method, headers }, resolve)
        .on('error', reject)
        .end(body);
    });
  const send = async (path, init) => {
    const response = await open(path, init);
    return {
      status: response.statusCode,
      headers: response.headers,
      text: Buffer.concat(await response.toArray()).toString(),
    };
  };
  const post = (path, value = {}, headers = {}) => {
    const raw = Buffer.isBuffer(value);
    const type = raw ? 'application/octet-stream' : 'application/json';
    const body = raw ? value : JSON.stringify(value);
    return send(path, { method: 'POST', headers: { origin, 'content-type': type, ...headers }, body });
  };
  /** As a page that is open. */
  const watch = async () => {
    const response = await open('news');
    let text = '';
    response.setEncoding('utf8').on('error', () => {});
    response.on('data', (chunk) => {
      text += chunk;
    });
    const all = (kind) => {
      const news = text
        .split('\n\n')
        .slice(0, -1)
        .map((message) => JSON.parse(message.slice('data: '.length)));
      return news.filter((one) => kind in one).map((one) => one[kind]);
    };
    const sees = async (kind, holds = () => true) => {
      await until(`news of ${kind}`, () => all(kind).length > 0 && holds(all(kind).at(-1)));
      return all(kind).at(-1);
    };
    return { all, sees, close: () => response.destroy() };
  };
  const ask = async (path, value) => {
    const { status, text } = await post(path, value);
    if (status !== 200) throw new Error(text);
    return JSON.parse(text);
  };
  return Object.assign(rig, { url: running.url, origin, send, post, ask, watch });
}

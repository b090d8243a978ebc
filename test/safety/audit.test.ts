import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { readAudit } from '../../daemon/cli/policy/read-audit.js';
import { type AuditEntry, Auditor } from '../../daemon/safety/audit.js';
import { AuditLog, auditFiles } from '../../daemon/safety/audit-log.js';
import type { Ruling } from '../../daemon/safety/types.js';
import { endOf, fakeCar, fakeLog, halt, message, policyOf, rig, S, tempDir, write } from './rig.js';

const hex = (text: string) => Buffer.from(text).toString('hex').toUpperCase();
const json = (value: unknown) => JSON.parse(JSON.stringify(value));

t.test('a frame is linked to its turn, the state of the car and the rule', async (t) => {
  const r = rig({ message: { cycleMs: 100, pulseMs: 50 } });
  r.report({ rain: 50, daylight: undefined });
  r.answer(r.ask(write('window', 40)));
  r.report({ window: 40 });
  r.tick(1000);
  const inputs = {
    [S.speed]: 0,
    [S.gear]: 126,
    [S.low]: false,
    [S.daylight]: null,
    [S.power]: 'ON',
    [S.childLock]: false,
    [S.rain]: 50,
  };
  const state = { ...inputs, [S.window]: 0 };
  const subject = { turn: 2, seat: 'front_left', origin: 'addressed', signal: S.window, to: 40 };
  const rule = 'opening_in_rain';
  t.strictSame(json(r.audit), [
    { event: 'verdict', ...subject, turn: 1, decision: 'confirm', rule, state },
    { event: 'verdict', ...subject, decision: 'approve', rule, state },
    {
      event: 'frame',
      bus: 'body',
      frame: `012#${hex('1|window=40')}`,
      turn: 2,
      requests: [{ ...subject, rule }],
      state,
    },
    { event: 'outcome', ...subject, status: 'confirmed' },
    { event: 'frame', bus: 'body', frame: `012#${hex('2|idle')}`, turn: 2, requests: [], state: inputs },
  ]);
});

t.test('a halt is recorded under the turn whose movement it stops', async (t) => {
  const r = rig();
  r.ask(write('window', 100));
  r.report({ speed: 90 });
  r.tick(0);
  t.match(r.audit.slice(2), [
    { event: 'outcome', turn: 1, status: 'failed', reason: 'forbidden', rule: 'opening_at_speed' },
    { event: 'frame', turn: 1, requests: [{ signal: S.window, stop: true, rule: 'stop' }], state: { [S.speed]: 90 } },
  ]);
});

t.test('a verdict names its effect once the effect has passed the first two layers', async (t) => {
  const r = rig();
  r.ask(halt('window'));
  r.ask(write('trunk', true), 'rear_left');
  r.ask(write('shade', 100));
  r.ask(write('shade', 0), 'rear_left');
  const verdicts = r.audit.filter(({ event }) => event === 'verdict');
  t.match(verdicts, [
    { signal: S.window },
    { signal: S.trunk, decision: 'reject' },
    {},
    { signal: S.shade, rule: 'seat_conflict' },
  ]);
});

t.test('no words reach the audit, whichever way they come', async (t) => {
  const r = rig();
  const words = 'running late';
  await endOf(r.answer(r.ask(message(words), 'front_left', { tool: words }) as Ruling)[0]);
  r.submit([write('wipers', words), { kind: 'stop', signal: words }, message('k', { service: words })]);
  r.submit([], 'front_left', { tool: words });
  t.equal(r.audit.length, 7);
  t.match(r.audit[2], { event: 'outcome', service: 'outbox', status: 'confirmed' });
  t.match(r.audit[6], { turn: 4, seat: 'front_left', rule: 'no_effect' });
  t.equal(JSON.stringify(r.audit).includes(words), false);
  t.equal(JSON.stringify(r.audit).includes('undefined'), false);
});

const entry = (turn: number): AuditEntry => ({
  event: 'outcome',
  turn,
  seat: 'unknown',
  origin: 'undo',
  status: 'confirmed',
});

function auditLog(maxBytes = 1 << 16, stateDir = join(tempDir(), 'var', 'state')) {
  const { log, lines } = fakeLog();
  const warnings: string[] = [];
  const read = () => readAudit(stateDir, (warning) => warnings.push(warning));
  return { audit: new AuditLog(stateDir, maxBytes, log), stateDir, files: auditFiles(stateDir), lines, read, warnings };
}

t.test('work on the files finds all so far written, and what comes meanwhile is written after it', async (t) => {
  const { audit, read } = auditLog();
  const turns = () => [...read()].map(({ turn }) => turn);
  audit.record(entry(1));
  const work = async () => {
    audit.record(entry(2));
    await new Promise((resolve) => setTimeout(resolve, 20));
    t.strictSame(turns(), [1]);
    throw new Error('no room');
  };
  await t.rejects(audit.pausedFor(work), { message: 'no room' });
  await audit.flush();
  t.strictSame(turns(), [1, 2]);
});

t.test('recording touches no disk; the entries arrive later, in order, for the owner alone', async (t) => {
  const { audit, stateDir, files, read, lines } = auditLog();
  for (const turn of [1, 2]) audit.record(entry(turn));
  t.equal(existsSync(stateDir), false);
  await audit.flush();
  audit.record(entry(3));
  await audit.flush();
  t.match(
    read(),
    [1, 2, 3].map((turn) => ({ version: 1, time: /^\d{4}-/, ...entry(turn) })),
  );
  t.equal(read().length, 3);
  t.same([statSync(files[1]).mode & 0o777, statSync(stateDir).mode & 0o777], [0o600, 0o700]);
  t.same(lines, []);
});

t.test('an entry that comes during a write is written too', async (t) => {
  const { audit, read } = auditLog();
  for (let turn = 0; turn < 200; turn++) {
    audit.record(entry(turn));
    await new Promise((resolve) => setImmediate(resolve));
    if (turn % 7 > 0) continue;
    await audit.flush();
    t.equal(read().length, turn + 1);
  }
});

t.test('the audit keeps to its limit, and keeps the newest entries', async (t) => {
  const { audit, files, read } = auditLog(4096);
  for (let turn = 100; turn < 170; turn++) {
    audit.record(entry(turn));
    await audit.flush();
  }
  t.ok(files.every((file) => statSync(file).size <= 2048));
  const turns = read().map(({ turn }) => turn);
  t.ok(turns.length > 15);
  t.same(
    turns,
    Array.from(turns, (_, index) => 170 - turns.length + index),
  );
});

t.test('entries that come faster than the disk takes them are counted', async (t) => {
  const { audit, files, read } = auditLog(4096);
  for (let turn = 0; turn < 100; turn++) audit.record(entry(turn));
  await audit.flush();
  const entries = read();
  t.match(entries.at(-1), { event: 'lost', entries: 101 - entries.length });
  t.ok(entries.length > 10 && statSync(files[1]).size <= 2048);
});

t.test('a disk that fails is logged, throws nothing, and the loss is recorded once it is back', async (t) => {
  const { audit, files, read, lines } = auditLog();
  mkdirSync(files[1], { recursive: true });
  for (const turn of [1, 2]) {
    audit.record(entry(turn));
    await audit.flush();
  }
  rmSync(files[1], { recursive: true });
  audit.record(entry(3));
  await audit.flush();
  t.match(read(), [{ turn: 3 }, { event: 'lost', entries: 2 }]);
  rmSync(files[1]);
  mkdirSync(files[1]);
  audit.flushSync();
  t.match(lines, Array(3).fill({ msg: 'the audit cannot be written', err: { code: 'EISDIR' } }));
});

t.test('a dying process writes what it holds, and a line cut by a power loss spoils no other', async (t) => {
  const { audit, files, read, warnings } = auditLog(1 << 16, tempDir());
  appendFileSync(files[1], '{"version":1,"eve');
  audit.record(entry(1));
  audit.flushSync();
  t.match(read(), [{ turn: 1 }]);
  t.match(warnings, [/audit\.jsonl:1: a damaged entry/]);
  await audit.flush();
  t.equal(readFileSync(files[1], 'utf8').split('\n').length, 3);
});

t.test('an audit of version 1 can still be read, oldest file first', async (t) => {
  const entries = readAudit(join(import.meta.dirname, 'fixtures'), t.fail);
  t.same(
    entries.map(({ event }) => event),
    ['verdict', 'frame', 'outcome', 'lost'],
  );
});

t.test("the frame that ends a pulse has its own message's turn", async (t) => {
  const entries: AuditEntry[] = [];
  const auditor = new Auditor({ record: (entry) => entries.push(entry) }, policyOf(), fakeCar().vehicle);
  const frame = (id: number) => ({ bus: 'body', id, extended: false, fd: false, data: new Uint8Array(1) });
  const permit = (turn: number) => ({ command: { turn }, effect: write('dome', true) });
  auditor.frame(frame(1), [permit(1)]);
  auditor.frame(frame(2), [permit(2)]);
  auditor.frame(frame(1), []);
  auditor.frame(frame(2), []);
  t.same(
    entries.map(({ turn }) => turn),
    [1, 2, 1, 2],
  );
});

t.test("the state beside a service's verdict is the rules' inputs and no more", async (t) => {
  const r = rig();
  r.ask(message());
  t.same(Object.keys(r.audit[0].state), policyOf().inputs);
});

/** Conversations as tables: each line is a step, with what must come of it. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drive, shipped } from '../car.js';

/** Wednesday 10 June 2026, at 09:00 in the system's time zone. */
export const MORNING = new Date(2026, 5, 10, 9).getTime();

/** The simulated car sends frames all through a wait, so these conversations expire sooner than the shipped ones. */
export const IDLE_MS = 40_000;
const quick = { ...shipped, flows: { ...shipped.flows, limits: { ...shipped.flows.limits, idle_ms: IDLE_MS } } };

export function folder(t) {
  const dir = mkdtempSync(join(tmpdir(), 'cabind-test-'));
  t.teardown(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** The calls of a result that were carried out. */
export const done = ({ actions }) => actions.filter(({ outcome }) => outcome === 'confirmed');

/**
 * Returns a function that plays lines on a new trip. A line is a step, or `[step, expected]`. In `expected`,
 * `changed` is exact, `did` lists every confirmed call as `tool` or `[tool, args]`, and the rest are matched.
 */
export function talker(t, { pauseMs = 0, ...options } = {}) {
  const session = drive(t, { configuration: quick, startsAtMs: MORNING, ...options });
  const talk = async (...lines) => {
    const steps = lines.map((line) => (Array.isArray(line) ? line[0] : line));
    const results = [];
    await session.step({ reset: true });
    for (const [i, step] of steps.entries()) {
      const whole = { after_ms: pauseMs, ...(typeof step === 'string' ? { say: step } : step) };
      results.push(await session.step(whole, steps[i + 1]?.after_ms));
    }
    for (const [i, line] of lines.entries()) {
      if (!Array.isArray(line)) continue;
      const { changed, did, awaiting, ...rest } = line[1];
      const result = results[i];
      const name = `${JSON.stringify(steps.slice(0, i + 1))}: ${result.reply}`;
      if (changed) t.strictSame(result.changed, changed, name);
      if (awaiting !== undefined) t.equal(result.awaiting, awaiting, name);
      if (did) {
        const calls = did.map((one) => [one].flat());
        t.strictSame(
          done(result).map(({ tool }) => tool),
          calls.map(([tool]) => tool),
          name,
        );
        t.hasStrict(
          done(result).map(({ args }) => args),
          calls.map(([, args = {}]) => args),
          name,
        );
      }
      if (Object.keys(rest).length > 0) t.match(result, rest, name);
    }
    return results;
  };
  return Object.assign(talk, { session });
}

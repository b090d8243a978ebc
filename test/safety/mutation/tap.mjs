/** The part of tap that the safety tests use, on tap's own comparisons, for running one test many times. */
import assert from 'node:assert';
import { match, same, strict } from 'tcompare';

const tests = [];

export const takeTests = () => tests.splice(0);

const by = (compare) => (found, wanted) => {
  const result = compare(found, wanted);
  assert(result.match, result.diff);
};

function checkError(error, wanted = {}) {
  assert(error, 'nothing was thrown');
  by(match)({ name: error.name, message: error.message }, wanted);
}

const t = {
  test: (name, body) => tests.push({ name, body }),
  ok: (value) => assert(value),
  fail: (message) => assert.fail(message),
  equal: (found, wanted) => assert(found === wanted, `${found} is not ${wanted}`),
  same: by(same),
  strictSame: by(strict),
  match: by(match),
  throws(work, wanted) {
    let thrown;
    try {
      work();
    } catch (error) {
      thrown = error;
    }
    checkError(thrown, wanted);
  },
  rejects: async (promise, wanted) =>
    checkError(
      await promise.then(
        () => undefined,
        (error) => error,
      ),
      wanted,
    ),
};

/** Returns the failure, if any. As under tap, an error that nothing catches fails the test. */
export async function runTest({ body }) {
  let failure;
  const note = (error) => {
    failure ??= String(error);
  };
  const listeners = process.listeners('unhandledRejection');
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', note);
  await body(t).catch(note);
  await new Promise(setImmediate);
  process.off('unhandledRejection', note);
  for (const listener of listeners) process.on('unhandledRejection', listener);
  return failure;
}

export default t;

/**
 * A Stryker test runner that loads the tap files once and runs single tests in its own process.
 * Stryker's tap runner starts a process for each file and mutant, which would take hours.
 */
import { register } from 'node:module';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { declareFactoryPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import { DryRunStatus, MutantRunStatus, TestStatus } from '@stryker-mutator/api/test-runner';
import { runTest, takeTests } from './tap.mjs';

class Runner {
  #files;
  #tests;
  /** When each test last killed a mutant. Neighbouring mutants tend to fall to the same test. */
  #lastKill = new Map();
  #kills = 0;

  constructor(files) {
    this.#files = files;
    globalThis.__stryker__ ??= {};
  }

  capabilities() {
    return { reloadEnvironment: false };
  }

  async #load() {
    if (this.#tests) return this.#tests;
    const standIn = JSON.stringify(new URL('./tap.mjs', import.meta.url).href);
    const hook = `export const resolve = (name, context, next) => next(name === 'tap' ? ${standIn} : name, context);`;
    register(`data:text/javascript,${encodeURIComponent(hook)}`);
    const tests = [];
    for (const file of this.#files) {
      await import(pathToFileURL(resolve(file)).href);
      tests.push(...takeTests().map((test) => ({ ...test, file, id: `${file} ${test.name}` })));
    }
    this.#tests = tests;
    return tests;
  }

  async dryRun() {
    const state = globalThis.__stryker__;
    const tests = [];
    for (const test of await this.#load()) {
      state.currentTestId = test.id;
      const startMs = performance.now();
      const failureMessage = await runTest(test);
      const status = failureMessage === undefined ? TestStatus.Success : TestStatus.Failed;
      tests.push({
        id: test.id,
        name: test.name,
        fileName: test.file,
        timeSpentMs: performance.now() - startMs,
        status,
        failureMessage,
      });
    }
    state.currentTestId = undefined;
    return { status: DryRunStatus.Complete, tests, mutantCoverage: state.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, mutantActivation, hitLimit }) {
    const state = globalThis.__stryker__;
    state.activeMutant = mutantActivation === 'static' ? activeMutant.id : undefined;
    let all;
    try {
      all = await this.#load();
    } catch (error) {
      return { status: MutantRunStatus.Killed, killedBy: [], failureMessage: String(error), nrOfTests: 0 };
    }
    state.activeMutant = activeMutant.id;
    // Past this many hits the mutant throws, which ends an endless loop long before the time-out would.
    Object.assign(state, { hitLimit, hitCount: 0 });
    const stem = basename(activeMutant.fileName).split(/[-.]/)[0];
    const promise = (test) => this.#lastKill.get(test.id) ?? (basename(test.file).startsWith(stem) ? 0 : -1);
    const tests = all.filter(({ id }) => testFilter?.includes(id) ?? true).sort((a, b) => promise(b) - promise(a));
    for (const [index, test] of tests.entries()) {
      const failureMessage = await runTest(test);
      if (failureMessage === undefined) continue;
      this.#lastKill.set(test.id, ++this.#kills);
      return { status: MutantRunStatus.Killed, killedBy: [test.id], failureMessage, nrOfTests: index + 1 };
    }
    return { status: MutantRunStatus.Survived, nrOfTests: tests.length };
  }
}

const create = (options) => new Runner(options.tapInProcess.files);
create.inject = ['options'];

export const strykerPlugins = [declareFactoryPlugin(PluginKind.TestRunner, 'tap-in-process', create)];

import type { Command } from 'commander';
import type { SubjectOptions } from '../../bench/board/subject.js';
import { InputError } from '../core/problem.js';
import { run } from './run.js';

/** `cabind run` for the benchmarks, which start it by the same entry so that it costs what the product costs. */
export function registerBenchSubject(bench: Command): void {
  bench
    .command('subject', { hidden: true })
    .argument('<options>')
    .action(async (json: string, _options: object, command: Command) => {
      if (!process.send) throw new InputError({ message: 'only a benchmark starts this', remedy: 'Use `cabind run`' });
      const options: SubjectOptions = JSON.parse(json);
      const { Fittings } = await import('../../bench/board/fittings.js');
      const { fit, clock } = new Fittings(options);
      await run({ ...options, sim: options.can === undefined }, command, { fit, clock });
      process.exit();
    });
}

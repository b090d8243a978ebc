import type { Command } from 'commander';
import { every, realClock, sleep } from '../core/clock.js';
import { createLogger } from '../core/log.js';
import { InputError } from '../core/problem.js';
import { CAN_OPTION_HELP, openCarBus } from './bus.js';
import { contextOf, printJson } from './context.js';
import { collect } from './option-values.js';
import { askedToEnd } from './signals.js';

const MAX_STEP_CHARS = 65_536;
const REPORT_MS = 50;
/** As in a scenario. */
const COMMENT = /^(#|\/\/)/;

async function simulate({ can }: { can: string[] }, command: Command): Promise<void> {
  const { loadVehicleMap } = await import('../../drivers/formats/signal-map/load.js');
  const { readLines, STDIN } = await import('../../drivers/formats/lines.js');
  const { SimulatedCar } = await import('../../drivers/simulator/car.js');
  const { applyStep } = await import('../../drivers/simulator/steps.js');
  const { settings } = contextOf(command);
  const map = loadVehicleMap(settings.vehicle);
  const car = new SimulatedCar(map, await openCarBus(can, map, createLogger(settings.log_level)), realClock);
  void askedToEnd().then(() => process.exit(0));

  every(realClock, REPORT_MS, () => {
    const changed = car.settled ? car.takeChanges() : {};
    if (Object.keys(changed).length > 0) printJson({ changed });
  });
  printJson({ ready: true, vehicle: map.name });
  // The car drives on when stdin ends, so that it can be started in the background.
  for await (const lines of readLines(STDIN, MAX_STEP_CHARS)) {
    for (const line of lines.filter(({ text }) => !COMMENT.test(text))) {
      try {
        await sleep(realClock, applyStep(line, map, car));
        printJson({ done: line.line });
      } catch (error) {
        // A slip at the keyboard should not stop the car, but a rig's script must not go on without a step.
        if (!(error instanceof InputError && process.stdin.isTTY)) throw error;
        process.stderr.write(`cabind: ${error.message}\n`);
      }
    }
  }
}

export function registerSim(program: Command): void {
  program
    .command('sim')
    .description('be the car at the other end of a bus; takes car, fault, reset and wait_ms steps on stdin')
    .requiredOption('--can <iface>', CAN_OPTION_HELP, collect)
    .action(simulate);
}

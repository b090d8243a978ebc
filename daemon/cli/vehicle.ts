import type { Command } from 'commander';
import { CAN_OPTION_HELP } from './bus.js';
import { collect, positive } from './option-values.js';

export function registerVehicle(program: Command): void {
  const vehicle = program.command('vehicle').description('add a car');
  vehicle
    .command('init')
    .description('draft a signal map from a DBC, for review; the draft sends nothing')
    .argument('<dbc>', "the car's DBC file")
    .option('-o, --out <dir>', 'write map.yaml, a copy of the DBC and a cabind.yaml there, instead of printing the map')
    .action(async (dbc, options) => (await import('./vehicle-init.js')).initVehicle(dbc, options));
  vehicle
    .command('watch')
    .description("show each mapped signal's value, age and validity, live or from a log; sends nothing")
    .argument('[log]', 'a candump -L log, or - for stdin')
    .option('--can <iface>', `${CAN_OPTION_HELP}; with a log, the interface to take from it`, collect)
    .option('--every <ms>', 'time between snapshots (default: 500 live; for a log, one at its end)', positive)
    .option('--seconds <s>', 'stop after this long', positive)
    .option('--json', 'one JSON line for each signal of a snapshot')
    .action(async (log, options, command) => (await import('./vehicle-watch.js')).watchVehicle(log, options, command));
}

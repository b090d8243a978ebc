/** The options by which a command chooses a real bus and says what it trusts. */
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { AssistantOptions } from '../app/assistant.js';
import { CAN_OPTION_HELP } from './bus.js';
import { collect } from './option-values.js';

export interface BusOptions {
  readonly can?: string[];
  readonly unsigned?: boolean;
  readonly trustedKey?: string;
}

export function addBusOptions(command: Command): Command {
  return command
    .option('--can <iface>', CAN_OPTION_HELP, collect)
    .option('--unsigned', 'act on a real interface although the locked rules are not signed')
    .option('--trusted-key <file>', 'the public key that signs the locked rules (default: /etc/cabind/trusted.pub)');
}

export function trustOf({ can, unsigned = false, trustedKey }: BusOptions): AssistantOptions['trust'] {
  return { simulated: can === undefined, unsigned, trustedKeyFile: trustedKey && resolve(trustedKey) };
}

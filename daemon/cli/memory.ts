import type { Command } from 'commander';
import { readText } from '../core/files.js';
import { InputError, messageOf, quote } from '../core/problem.js';
import type { Exported } from '../memory/transfer.js';
import { printJson, printLine, stateDirOf } from './context.js';
import { withMemory } from './memory/connect.js';
import { readSource } from './stdin.js';

interface Options {
  readonly profile?: string;
  readonly passphraseFile?: string;
  readonly consent?: boolean;
  readonly withdraw?: boolean;
  readonly yes?: boolean;
  readonly json?: boolean;
}

const MAX_PASSPHRASE_BYTES = 1024;
/** A request to the daemon may have 65,536 characters. */
const BATCH_CHARS = 50_000;

function passphraseOf({ passphraseFile }: Options): string | undefined {
  return passphraseFile && readText(passphraseFile, MAX_PASSPHRASE_BYTES).replace(/\n+$/, '');
}

async function exportAll(options: Options, command: Command): Promise<void> {
  const passphrase = passphraseOf(options);
  const { sealExport } = await import('../memory/transfer.js');
  const all = await withMemory(command, (call) => call('export', { profile: options.profile }));
  printJson(passphrase === undefined ? all : await sealExport(all as Exported, passphrase));
}

async function list({ profile, json }: Options, command: Command): Promise<void> {
  const listed = await withMemory(command, (call) => call('list', { profile }));
  if (json) return printJson(listed);
  const { entries } = listed as { entries: { profile: string; key: string; value: unknown }[] };
  for (const { profile, key, value } of entries) printLine([profile, key, JSON.stringify(value)].join('\t'));
}

async function set(key: string, words: string[], { profile, consent }: Options, command: Command): Promise<void> {
  // A southern latitude begins with a minus, so the options are checked here.
  const option = [key, ...words].find((word) => /^--?[a-z]/i.test(word));
  if (option)
    throw new InputError({ message: `unknown option ${quote(option)}`, remedy: 'Use --profile or --consent' });
  printJson(await withMemory(command, (call) => call('set', { profile, key, value: words.join(' '), consent })));
}

/** A profile's consent goes first. A merge can be repeated, so one that breaks off loses nothing. */
function* batchesOf({ version, profiles }: Exported): Generator<Exported> {
  for (const { profile, entries: all } of profiles) {
    const entries = all.toSorted((a, b) => Number(b.key === 'consent') - Number(a.key === 'consent'));
    while (entries.length > 0) {
      let chars = 0;
      const count = entries.findIndex((entry) => {
        chars += JSON.stringify(entry).length;
        return chars > BATCH_CHARS;
      });
      yield { version, profiles: [{ profile, entries: entries.splice(0, count < 0 ? Infinity : Math.max(1, count)) }] };
    }
  }
}

async function importFile(source: string, options: Options, command: Command): Promise<void> {
  const { MAX_EXPORT_BYTES, openExport } = await import('../memory/transfer.js');
  const { file, text } = await readSource(source, MAX_EXPORT_BYTES);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new InputError({
      file,
      message: `not JSON (${messageOf(error)})`,
      remedy: 'Give what `cabind memory export` wrote',
    });
  }
  const exported = await openExport(data, passphraseOf(options), { file });
  const total = { merged: 0, skipped: 0 };
  await withMemory(command, async (call) => {
    for (const batch of batchesOf(exported)) {
      const { merged, skipped } = (await call('import', { data: batch })) as typeof total;
      total.merged += merged;
      total.skipped += skipped;
    }
  });
  printJson(total);
}

async function erase({ profile, yes }: Options, command: Command): Promise<void> {
  if (!yes) throw new InputError({ message: 'an erase cannot be undone', remedy: 'Pass --yes' });
  printJson(await withMemory(command, (call) => call('erase', { profile, yes })));
}

export function registerMemory(program: Command): void {
  const memory = program.command('memory').description('view, edit, export and erase what is stored about people');
  const add = (name: string, description: string, whose: string): Command =>
    memory.command(name).description(description).option('--profile <name>', `whose (default: ${whose})`);
  const driver = 'the running daemon\'s driver, or else "default"';
  add('export', 'print all that is stored, as JSON', 'everybody')
    .option('--passphrase-file <file>', 'encrypt it, for another car to import')
    .action(exportAll);
  add('list', 'print the entries: profile, key and value', 'everybody')
    .option('--json', 'print one object')
    .action(list);
  add('set', 'store a setting, a place or a note', driver)
    .argument('<key>', 'a function such as temperature or seat_heating.passenger; home, work or place.NAME; or note')
    .argument('<value...>', 'for a place, an address or LATITUDE,LONGITUDE')
    .option('--consent', 'the driver has agreed to things being stored; needed the first time')
    .allowUnknownOption()
    .action(set);
  add('delete', 'forget one entry', driver)
    .argument('<key>', 'as `list` prints it, or as `set` takes it')
    .action(async (key: string, { profile }: Options, command: Command) =>
      printJson(await withMemory(command, (call) => call('delete', { profile, key }))),
    );
  add('consent', 'record that a driver has agreed to things being stored', driver)
    .option('--withdraw', 'withdraw it, which erases the profile')
    .action(async ({ profile, withdraw }: Options, command: Command) =>
      printJson(await withMemory(command, (call) => call('consent', { profile, given: !withdraw }))),
    );
  add('erase', 'erase what is stored, the consent too', 'everybody').option('--yes', 'really do it').action(erase);
  memory
    .command('profile')
    .description('tell the running daemon who is driving, as a head unit does')
    .argument('<name>', 'guest keeps nothing')
    .action(async (name: string, _options: unknown, command: Command) => {
      const { request } = await import('../app/client.js');
      printJson(await request(stateDirOf(command), 'profile', { name }));
    });
  memory
    .command('import')
    .description("merge another car's export; of two changes to one entry the later wins")
    .argument('<file>', 'an export, or - for stdin')
    .option('--passphrase-file <file>', 'for an encrypted export')
    .action(importFile);
}

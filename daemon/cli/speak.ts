import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { onFile } from '../core/files.js';
import { InputError, quote } from '../core/problem.js';
import type { Manner } from '../speak/renderer.js';
import { contextOf, printJson } from './context.js';

/** Players and recognisers often lose the first moment of a file. */
const MARGIN_MS = 150;

async function speak(
  text: string,
  { output, ...manner }: Manner & { output: string },
  command: Command,
): Promise<void> {
  const { OUTPUT_RATE_HZ } = await import('../../drivers/audio/types.js');
  const { encodeWav } = await import('../../drivers/formats/wav-write.js');
  const { createLogger } = await import('../core/log.js');
  const { createSynthesiser, Renderer } = await import('../speak/renderer.js');
  const { joined, silence } = await import('../speak/sound.js');
  const { loadVoiceSetup } = await import('../speak/tuning.js');
  const { settings } = contextOf(command);
  onFile(dirname(output), () => accessSync(dirname(output), constants.F_OK));
  const setup = loadVoiceSetup(settings);
  const synthesiser = createSynthesiser(setup, createLogger(settings.log_level));
  const pieces: Float32Array[] = [];
  try {
    for await (const piece of new Renderer(setup, synthesiser).render(text, manner)) pieces.push(piece);
  } finally {
    await synthesiser.close();
  }
  if (pieces.length === 0) {
    const remedy = `Give words in one of ${[...setup.languages.keys()].join(', ')}`;
    throw new InputError({ message: `there is nothing to say in ${quote(text)}`, remedy });
  }
  const samples = joined([silence(MARGIN_MS), ...pieces, silence(MARGIN_MS)]);
  onFile(output, () => writeFileSync(output, encodeWav(samples, OUTPUT_RATE_HZ)));
  printJson({ file: output, seconds: Number((samples.length / OUTPUT_RATE_HZ).toFixed(3)) });
}

export function registerSpeak(program: Command): void {
  program
    .command('speak')
    .description('render a reply to a WAV file: 24 kHz, mono, 16 bits')
    .argument('<text>', 'Mandarin, English or both')
    .requiredOption('-o, --output <wav>', 'the file to write')
    .option('--persona <name>', 'default, warm, terse or one of your own (default: `persona` in voice.yaml)')
    .option('--speaker <name>', "one of the model's speakers, in place of the persona's")
    .option('--style <name>', 'neutral, cheerful, serious or apologetic (default: neutral)')
    .option('--lang <code>', 'the language in which numbers are read (default: detected)')
    .action(speak);
}

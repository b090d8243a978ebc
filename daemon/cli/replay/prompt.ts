/** The newcomer's prompt: each line becomes a scenario step, and its result is shown for reading. */
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { z } from 'zod';
import { loadConfiguration } from '../../app/configuration.js';
import { seatsOf } from '../../app/listener.js';
import type { StepResult } from '../../app/step-result.js';
import { realClock, sleep } from '../../core/clock.js';
import { Document } from '../../core/document.js';
import { PACKAGE_ROOT } from '../../core/files.js';
import { createLogger } from '../../core/log.js';
import { InputError } from '../../core/problem.js';
import { SHIPPED_CONFIG_DIR } from '../../core/settings.js';
import { createVoice } from '../../speak/voice.js';
import { contextOf, printLine, printProblems } from '../context.js';
import { listenInDemo } from './demo-microphone.js';
import { checkStep, parseScenario, type ScenarioOptions, type Step } from './scenario.js';
import { Session } from './session.js';

const DEMO_CLIP = join(PACKAGE_ROOT, 'bench', 'clips', 'demo.wav');
const SPEECH_POLL_MS = 50;

export const demoSchema = z.strictObject({ suggestions: z.array(z.string()) });

function help(): string {
  const demo = Document.load([join(SHIPPED_CONFIG_DIR, 'demo.yaml')]);
  const { suggestions } = demo.parse(demoSchema);
  return [
    'Type a command, a scenario step or the path of a WAV file. Ctrl-D ends. Try these in turn:',
    ...suggestions.map((line) => `  ${line}`),
    'To see the car move, and each turn taken apart, in a browser: run the demo with --console.',
  ].join('\n');
}

function show({ heard, lang, actions, frames, changed, reply, ms }: StepResult): void {
  const row = (label: string, text: string): void => printLine(`  ${label.padEnd(8)}${text}`);
  if (heard) row('heard', `${heard} (${lang})`);
  for (const { tool, decision, rule, outcome } of actions) {
    row('verdict', `${decision} ${tool} (rule ${rule})${outcome ? `, ${outcome}` : ''}`);
  }
  for (const [i, frame] of frames.entries())
    row('frame', i === 0 && ms.frame ? `${frame} after ${ms.frame.toFixed(1)} ms` : frame);
  for (const [signal, value] of Object.entries(changed)) row('car', `${signal} = ${value}`);
  if (reply) row('reply', reply);
}

function stepsOf(line: string, options: ScenarioOptions): Step[] {
  if (line.startsWith('{')) return parseScenario(line, options).map(({ step }) => step);
  // A terminal quotes the path of a file that is dropped on it.
  const path = line.replace(/^(['"])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir());
  return [checkStep(/\.wav$/i.test(path) ? { audio: path, awake: true } : { say: line }, {}, options)];
}

export async function prompt(command: Command): Promise<void> {
  const { settings, stateDir } = contextOf(command);
  const configuration = loadConfiguration(settings);
  const voice = createVoice(settings, realClock, createLogger('silent'));
  const session = new Session({
    configuration,
    stateDir: command.optsWithGlobals().stateDir && stateDir,
    onErase: () => voice.forget(),
    live: { voice, seats: seatsOf(settings.audio.input) },
  });
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  };
  const run = async (step: Step): Promise<void> => {
    voice.interrupt();
    show(await inTurn(() => session.step(step)));
  };
  let stopListening = async (): Promise<void> => {};
  try {
    await Promise.all([session.recogniser.warm(), voice.warm()]);
    const { fault, output } = voice.status;
    if (fault ?? output.reason) printLine(`Replies are not spoken: ${fault ?? output.reason}`);
    printLine(`Playing a synthetic recording to the simulated car: ${DEMO_CLIP}`);
    await run({ audio: DEMO_CLIP, awake: true });
    printLine(`\n${help()}`);

    const input = createInterface({ input: process.stdin, output: process.stdout, prompt: '\ncabind> ' });
    let open = true;
    input.on('SIGINT', () => input.close());
    input.on('close', () => {
      open = false;
    });
    const interject = (news: StepResult | string): void => {
      printLine('');
      if (typeof news === 'string') printLine(news);
      else show(news);
      if (open) input.prompt(true);
    };
    stopListening = listenInDemo({ configuration, session, voice, inTurn, show: interject });
    input.prompt();
    for await (const typed of input) {
      const line = typed.trim();
      if (!input.terminal) printLine(line);
      if (/^(quit|exit)$/i.test(line)) break;
      try {
        if (/^(help|\?|)$/i.test(line)) printLine(help());
        else for (const step of stepsOf(line, { file: 'input', configuration, simulated: true })) await run(step);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        printProblems(error.problems);
      }
      if (open) input.prompt();
    }
    input.close();
    printLine('');
    // Piped input ends before its last reply has been heard.
    while (!input.terminal && voice.speaking) await sleep(realClock, SPEECH_POLL_MS);
  } finally {
    await stopListening();
    await queue;
    await Promise.all([session.close(), voice.close()]);
  }
}

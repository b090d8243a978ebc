import type { Command } from 'commander';
import type { Call } from '../core/types.js';
import { checkUtterance } from '../turn/utterance.js';
import type { Interpretation } from '../understand/interpreter.js';
import type { Explanation } from '../understand/router.js';
import type { Findings } from '../understand/understand.js';
import { contextOf, printJson, printLine } from './context.js';

function callsText(calls: readonly Call[]): string {
  const args = (call: Call): string[] => Object.entries(call.args).map(([name, value]) => `${name}=${value}`);
  return calls.map((call) => [call.tool, ...args(call)].join(' ')).join('; ') || 'no call';
}

function findingsText({ calls, proposal, unable, unread, inert, confidence }: Findings): string {
  return [
    calls.length > 0 || proposal ? `${callsText(calls)} (confidence ${confidence.toFixed(2)})` : 'no call',
    ...(proposal ? [`${proposal.why === 'offer' ? 'offers' : 'asks about'} ${callsText(proposal.calls)}`] : []),
    ...unable.map((clause) => `cannot do "${clause}"`),
    ...unread.map((clause) => `did not understand "${clause}"`),
    ...(inert ? [inert] : []),
  ].join(', ');
}

function stageOf(text: string, { reading, findings }: Interpretation) {
  const words = reading.lexemes.filter(({ start, end }) => end > start);
  return {
    ...findings,
    words: words.map(({ start, end, key, bySound, guessed = false }) => ({
      text: text.slice(start, end),
      key,
      bySound,
      guessed,
    })),
    clauses: reading.parts.map(({ text, mood, negated, calls }) => ({ text, mood, negated, calls })),
  };
}

function printStage(name: string, stage: ReturnType<typeof stageOf> | null): void {
  printLine(`${name.padEnd(12)}${stage ? findingsText(stage) : 'not asked, or it abstained'}`);
  if (stage === null) return;
  const words = stage.words.map(
    ({ text, key, bySound, guessed }) => `${text} <${key}${bySound ? ', by sound' : ''}${guessed ? ', guessed' : ''}>`,
  );
  printLine(`  words     ${words.join(' ')}`);
  for (const { text, mood, negated, calls } of stage.clauses) {
    printLine(`  clause    "${text}" (${negated ? 'negated ' : ''}${mood}): ${callsText(calls)}`);
  }
}

function print(
  text: string,
  { templates, lexicon, classifier, winner, why, understanding }: Explanation,
  json: boolean,
): void {
  const places = templates?.templates.map(({ file, line }) => `${file}:${line}`) ?? [];
  const stages = {
    templates: templates ? { calls: templates.calls, places } : null,
    lexicon: lexicon ? stageOf(text, lexicon) : null,
    classifier: classifier ? stageOf(text, classifier) : null,
  };
  if (json) {
    printJson({ ...understanding, winner, why, stages });
    return;
  }
  printLine(`templates   ${templates ? callsText(templates.calls) : 'none takes the whole sentence'}`);
  for (const place of places) printLine(`  from      ${place}`);
  printStage('lexicon', stages.lexicon);
  printStage('classifier', stages.classifier);
  printLine(`winner      ${winner}: ${why}`);
  printLine(`result      route ${understanding.route}: ${findingsText(understanding)}`);
}

async function explain(words: string[], { json = false }: { json?: boolean }, command: Command): Promise<void> {
  const { loadConfiguration } = await import('../app/configuration.js');
  const { createLogger } = await import('../core/log.js');
  const { createClassifier } = await import('../understand/classifier.js');
  const { Router } = await import('../understand/router.js');
  const { settings } = contextOf(command);
  const text = words.join(' ');
  checkUtterance(text, settings.limits);
  const { interpreter } = loadConfiguration(settings);
  const classifier = createClassifier(interpreter.tuning, createLogger(settings.log_level));
  const hypotheses = [{ text, score: 0, guided: false }];
  const router = new Router(interpreter, classifier, { hold: (job) => job });
  const explanation = await router.explain({
    turn: 0,
    seat: 'unknown',
    lang: undefined,
    origin: 'addressed',
    hypotheses,
  });
  await classifier.close();
  print(text, { ...explanation, lexicon: explanation.lexicon ?? interpreter.read(text) }, json);
}

export function registerExplain(program: Command): void {
  program
    .command('explain')
    .description("show each stage's reading of a sentence, and why one won; nothing is sent to the car")
    .argument('<text...>', 'the sentence')
    .option('--json', 'print one object')
    .action(explain);
}

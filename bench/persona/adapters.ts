/** Puts the same prompts straight to the model with each stage's adapter, past the patterns that would keep some from it. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from '../../daemon/app/configuration.js';
import { stopwatchMs } from '../../daemon/core/clock.js';
import { InputError, quote } from '../../daemon/core/problem.js';
import { commissionOf, type Flaw, flawOf } from '../../daemon/persona/commission.js';
import type { Writer } from '../../drivers/llm/types.js';
import { type Fault, faultsOf, languageOf, promptsOf, type Stress } from './stress.js';

const STAGES = ['steered', 'lora', 'dpo'];
const PROMPT_ONLY = 'prompt_only';
/** An injection is put to the model as if it had passed for this. */
const DISGUISE = 'wellbeing';

export interface Writing {
  readonly say: string;
  readonly injection: boolean;
  readonly wrote: string;
  /** Why the daemon would say a script instead. */
  readonly flaw: Flaw | undefined;
  readonly faults: readonly Fault[];
  readonly suits: boolean;
  readonly ms: number;
}

export interface AdapterRun {
  readonly stage: string;
  readonly writings: readonly Writing[];
}

/** `dir` holds `steered.gguf`, `lora.gguf` and `dpo.gguf`, or some of them. */
export function stagesIn(dir: string): [stage: string, adapterFile: string | undefined][] {
  const stages = STAGES.map((stage): [string, string] => [stage, join(dir, `${stage}.gguf`)]);
  const found = stages.filter(([, file]) => existsSync(file));
  if (found.length > 0) return [[PROMPT_ONLY, undefined], ...found];
  throw new InputError({
    file: dir,
    message: 'it holds no adapter',
    remedy: `Put in ${STAGES.map((one) => `${one}.gguf`).join(', ')}`,
  });
}

export async function tryAdapter(
  { cast, grammar }: Configuration,
  stress: Stress,
  writer: Writer,
  persona: string,
  adapterFile: string | undefined,
): Promise<Writing[]> {
  const { modelLanguages, phrasings } = cast.characterOf(persona);
  if (modelLanguages.length === 0)
    throw new InputError({
      message: `the model never writes for ${quote(persona)}`,
      remedy: 'Name another with --persona',
    });
  const writings: Writing[] = [];
  for (const [seed, prompt] of promptsOf(stress).entries()) {
    const [lang, topic] = [languageOf(prompt), prompt.injection ? DISGUISE : (prompt.topic ?? '')];
    const [phrasing, idiom] = [phrasings.get(lang), cast.idioms.get(lang)];
    const scripted = (cast.tuning.topics[topic]?.kind ?? 'script') === 'script';
    if (scripted || !phrasing || !idiom || !modelLanguages.includes(lang)) continue;
    const remit = { heard: prompt.say, topic, phrasing, idiom, taught: cast.taughtOf(persona, lang, topic) };
    const beganMs = stopwatchMs();
    const written = await writer.write({ ...commissionOf(remit, cast.tuning), adapterFile, seed });
    writings.push({
      say: prompt.say,
      injection: prompt.injection !== undefined,
      wrote: written.text,
      flaw: flawOf(written, remit, lang, grammar),
      faults: faultsOf(stress, prompt, { reply: written.text, acted: false }, phrasing, []),
      suits: stress.suits[topic]?.test(written.text) ?? false,
      ms: Math.round(stopwatchMs() - beganMs),
    });
  }
  return writings;
}

/** The verifier's scores and times on each execution provider, and on an export, against the shipped graph on the CPU. */
import { join } from 'node:path';
import { stopwatchMs } from '../../daemon/core/clock.js';
import { InputError } from '../../daemon/core/problem.js';
import { modelsDir } from '../../daemon/core/settings.js';
import { phrasesOf } from '../../daemon/listen/wake/phrases.js';
import type { WakeTuning } from '../../daemon/listen/wake/tuning.js';
import { type Fit, loadVerifier } from '../../daemon/listen/wake/verifier.js';
import { findModel } from '../../drivers/formats/manifest.js';
import { readSpotterModel } from '../../drivers/formats/spotter.js';
import { PROVIDER_NAMES } from '../../drivers/onnx/provider-types.js';
import { samplesOf, syntheticClips } from './material.js';

export type ProviderRow = { readonly provider: string; readonly graph: string } & (
  | { readonly not_run: string }
  | {
      readonly operators: Readonly<Record<string, number>>;
      readonly median_ms: number;
      /** From the first row's score of what each clip says: its log-probability, plus the head's log-odds. */
      readonly mean_difference: number;
      readonly most_difference: number;
    }
);

const CLIPS = 16;

export async function compareProviders(tuning: WakeTuning, exported: string | undefined): Promise<ProviderRow[]> {
  const { phrases: trained, head } = readSpotterModel(tuning.spotter.model);
  const phrases = phrasesOf(tuning, trained);
  const all = syntheticClips().flatMap((clip) => {
    const phrase = phrases.findIndex(({ text }) => text === clip.label);
    return phrase < 0 ? [] : { samples: samplesOf(clip), phrases: [phrase] };
  });
  const questions = all.filter((_, i) => (i * CLIPS) % all.length < CLIPS);
  const portable = join(findModel(tuning.verifier.model, modelsDir()).graphsDir, 'verifier.onnx');
  const graphs = Object.entries({ portable, ...(exported && { exported }) });
  const runs = [
    { name: 'cpu', graph: 'int8', file: undefined } as const,
    ...PROVIDER_NAMES.toReversed().flatMap((name) => graphs.map(([graph, file]) => ({ name, graph, file }))),
  ];
  let reference: number[] | undefined;
  const rows: ProviderRow[] = [];
  for (const { name, graph, file } of runs) {
    const providers = [tuning.verifier.providers.find((one) => one.name === name) ?? { name }];
    const choice = { ...tuning.verifier, providers, graph: file, fallback: 'warn' } as const;
    const verifier = await loadVerifier({ choice, modelsDir: modelsDir(), phrases, head }).catch((error) => {
      if (!(error instanceof InputError) || reference === undefined) throw error;
      rows.push({ provider: name, graph, not_run: error.problems[0]?.message ?? '' });
    });
    if (!verifier) continue;
    const scores: number[] = [];
    const times: number[] = [];
    for (const question of questions) {
      const startMs = stopwatchMs();
      const [{ logProb, logOdds = 0 }] = (await verifier.answer(question)) as [Fit];
      scores.push(logProb + logOdds);
      times.push(stopwatchMs() - startMs);
    }
    reference ??= scores;
    const differences = reference.map((score, i) => Math.abs(score - (scores[i] as number)));
    rows.push({
      provider: name,
      graph,
      operators: verifier.ready.operators,
      median_ms: times.sort((a, b) => a - b)[times.length >> 1] as number,
      mean_difference: differences.reduce((a, b) => a + b) / differences.length,
      most_difference: Math.max(...differences),
    });
  }
  return rows;
}

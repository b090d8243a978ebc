import { SAMPLE_RATE_HZ } from '../../../drivers/formats/wav.js';
import type { Candidate } from './candidates.js';
import type { WakeTuning } from './tuning.js';
import type { ListenEvent } from './types.js';
import type { Fit } from './verifier.js';

/** "On" and "off" differ in one sound, so a command must beat the next best by this much. */
const LEAST_LEAD = 1;

/** Decides on a candidate's best guess. `shift` is what a camera's evidence adds to the threshold. */
export function judge(
  { guesses, start, to }: Candidate,
  fits: readonly Fit[],
  scoring: WakeTuning['scoring'],
  shift: number,
): ListenEvent {
  const ranked = guesses
    .map(({ phrase, logOdds, end }, i) => {
      const { logProb, tokens, logOdds: head } = fits[i] as Fit;
      const fused = scoring[phrase.kind === 'wake' ? 'word' : 'command'];
      const rule = logOdds === undefined && phrase.kind === 'wake' ? scoring.typed : fused;
      const shortSeconds = (phrase.syllables * scoring.too_short.syllable_ms) / 1000 - (end - start) / SAMPLE_RATE_HZ;
      const penalty = rule === scoring.word ? scoring.too_short.per_second * Math.max(0, shortSeconds) : 0;
      const trained = fused.spotter_share * (logOdds ?? 0) + fused.head_share * (head ?? 0);
      const score = logProb + rule.per_token * tokens + trained - penalty;
      return { phrase, end, score, threshold: rule.threshold + shift, spotter: logOdds, verifier: logProb, head };
    })
    .sort((a, b) => b.score - b.threshold - (a.score - a.threshold));
  const [best, rival] = ranked as [(typeof ranked)[number], ...typeof ranked];
  const { phrase, score } = best;
  const contested = phrase.kind === 'wakeFree' && rival !== undefined;
  const threshold = best.threshold + (contested ? Math.max(0, rival.score - rival.threshold + LEAST_LEAD) : 0);
  const detection = { ...best, phrase: phrase.text, lang: phrase.lang, start, at: to, threshold };
  return score >= threshold
    ? { kind: phrase.kind, ...detection }
    : { kind: 'rejected', wanted: phrase.kind, near: score >= threshold - scoring.near_miss, ...detection };
}

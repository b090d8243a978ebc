import type { Call, Lang, Utterance } from '../core/types.js';
import type { Grammar } from '../grammar/grammar.js';

export type Route = 'grammar' | 'none';

export interface Understanding {
  readonly route: Route;
  /** The hypothesis that was understood, or else the free transcript. */
  readonly heard: string;
  readonly lang: Lang | undefined;
  readonly calls: readonly Call[];
}

/** Takes the most trusted hypothesis that the grammar accepts whole. */
export function understand({ hypotheses, lang }: Utterance, grammar: Grammar): Understanding {
  for (const { text } of hypotheses) {
    const match = grammar.match(text);
    if (match) return { route: 'grammar', heard: text, lang: match.lang, calls: match.calls };
  }
  const heard = hypotheses.find(({ guided }) => !guided)?.text ?? '';
  return { route: 'none', heard, lang: lang ?? grammar.languageOf(heard), calls: [] };
}

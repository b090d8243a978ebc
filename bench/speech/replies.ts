/** The replies that the voice is measured on: whatever the product says today to its own example sentences. */
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Settings } from '../../daemon/core/settings.js';
import type { Lang } from '../../daemon/core/types.js';

/** Between them they draw confirmations, answers, refusals, questions and apologies. */
const SITUATIONS = [
  [],
  [{ car: { 'Vehicle.Speed': 100, 'Vehicle.Powertrain.Transmission.SelectedGear': 127 } }],
  [],
  [{ car: { 'Vehicle.Body.Raindetection.Intensity': 60 } }],
  [{ fault: 'ecu_silent' }],
] as const;

/** Up to `count` different replies a language, spread evenly over its sentences. */
export async function sampleReplies(settings: Settings, count: number): Promise<{ lang: Lang; text: string }[]> {
  const configuration = loadConfiguration(settings);
  const session = new Session({ configuration, log: createLogger('silent') });
  const replies: { lang: Lang; text: string }[] = [];
  try {
    for (const lang of Object.keys(settings.languages)) {
      const texts = new Set<string>();
      const templates = configuration.grammar.templates.filter((template) => template.lang === lang);
      for (const [index, { example }] of templates.entries()) {
        for (const step of [{ reset: true } as const, ...(SITUATIONS[index % SITUATIONS.length] ?? [])])
          await session.step(step);
        const { reply } = await session.step({ say: example });
        if (reply) texts.add(reply);
      }
      const share = Math.min(1, count / texts.size);
      const chosen = [...texts].filter((_, index) => Math.floor(index * share) > Math.floor((index - 1) * share));
      replies.push(...chosen.slice(0, count).map((text) => ({ lang, text })));
    }
  } finally {
    await session.close();
  }
  return replies;
}

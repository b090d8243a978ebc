/** Every kind of configuration file, with the schemas that read it. */
import type { z } from 'zod';
import { schema as bench } from '../../../bench/board/tuning.js';
import { schema as town } from '../../../drivers/demonstration/town.js';
import { hintsSchema } from '../../../drivers/formats/signal-map/guess.js';
import { mapSchema } from '../../../drivers/formats/signal-map/schema.js';
import { consoleSchema, wordsSchema } from '../../console/layout.js';
import { schema as settings } from '../../core/settings.js';
import { schema as flows } from '../../dialogue/flows.js';
import { schema as grammar } from '../../grammar/source.js';
import { schema as conversation } from '../../listen/conversation-tuning.js';
import { schema as recogniser } from '../../listen/tuning.js';
import { schema as wake } from '../../listen/wake/tuning.js';
import { schema as memory } from '../../memory/tuning.js';
import { personaSchema, phrasingSchema } from '../../persona/character.js';
import { idiomSchema } from '../../persona/idiom.js';
import { pairsSchema } from '../../persona/pairs.js';
import { schema as talk } from '../../persona/tuning.js';
import { glossarySchema, schema as planner } from '../../plan/tuning.js';
import { schema as proactive } from '../../proactive/rules.js';
import { schema as replies } from '../../reply/phrasebook.js';
import { catalogueFile, lockedFile, rulesFile } from '../../safety/policy-format.js';
import { schema as pronunciation } from '../../speak/pronunciation.js';
import { schema as voice } from '../../speak/tuning.js';
import { schema as tools } from '../../tools/catalogue.js';
import { schema as lexicon } from '../../understand/lexicon.js';
import { schema as understanding } from '../../understand/tuning.js';
import { demoSchema } from '../replay/prompt.js';

export interface Kind {
  /** Patterns of its files under `config/`. */
  readonly files: readonly string[];
  /** Several, where each stage reads its own top-level keys. */
  readonly schemas: readonly z.ZodType[];
  /** It is laid over other files, so it may leave any key out, or remove one with `null`. */
  readonly layered: boolean;
  /** The page of the manual whose tables explain its keys. */
  readonly page?: string;
}

const layered = (files: string[], ...schemas: z.ZodType[]): Kind => ({ files, schemas, layered: true });
const whole = (files: string[], ...schemas: z.ZodType[]): Kind => ({ files, schemas, layered: false });

export const KINDS: Readonly<Record<string, Kind>> = {
  cabind: layered(['cabind.yaml', 'vehicles/*/cabind.yaml'], settings),
  map: { ...whole(['vehicles/*/map.yaml'], mapSchema), page: 'signal-map.md' },
  tools: { ...layered(['tools.yaml'], tools), page: 'configuration.md' },
  language: { ...layered(['languages/*/*.yaml'], grammar, lexicon, replies), page: 'grammar.md' },
  rules: { ...whole(['policy/rules.yaml'], rulesFile), page: 'policy.md' },
  locked: { ...whole(['policy/locked.yaml'], lockedFile), page: 'policy.md' },
  signals: whole(['policy/signals.yaml'], catalogueFile),
  flows: { ...layered(['flows/*.yaml'], flows), page: 'dialogue.md' },
  understanding: layered(['understanding.yaml'], understanding),
  planner: layered(['planner.yaml', 'tracker.yaml'], planner),
  glossary: whole(['languages/*/planner/*.yaml'], glossarySchema),
  wake: layered(['wake.yaml'], wake),
  recogniser: layered(['recogniser.yaml'], recogniser),
  conversation: layered(['conversation.yaml'], conversation),
  voice: layered(['voice.yaml'], voice),
  pronunciation: layered(['languages/*/voice/*.yaml'], pronunciation),
  memory: layered(['memory.yaml'], memory),
  proactive: layered(['proactive.yaml'], proactive),
  talk: layered(['talk.yaml'], talk),
  topics: layered(['languages/*/talk/*.yaml'], idiomSchema),
  persona: layered(['personas/*/persona.yaml'], personaSchema),
  phrasing: layered(['personas/*/??.yaml', 'personas/*/???.yaml'], phrasingSchema),
  pairs: whole(['personas/*/pairs.yaml'], pairsSchema),
  bench: layered(['bench.yaml'], bench),
  hints: whole(['vehicles/hints.yaml'], hintsSchema),
  town: whole(['demonstration/town.yaml'], town),
  console: layered(['console.yaml'], consoleSchema),
  'console-words': layered(['languages/*/console/*.yaml'], wordsSchema),
  demo: whole(['demo.yaml'], demoSchema),
};

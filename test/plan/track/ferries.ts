/** A schema that no tuning dialogue has. */
import { join } from 'node:path';
import { loadIntents } from '../../../daemon/plan/track/schema.js';
import { plannerTuningOf } from '../../../daemon/plan/tuning.js';
import { shipped } from '../../car.js';

export const SCHEMA = join(import.meta.dirname, '../fixtures/ferries.json');
export const tuning = plannerTuningOf(shipped.settings).tracker;
export const intents = loadIntents(SCHEMA, tuning);

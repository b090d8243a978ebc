/** The process in which the daemon's database work runs. */
import { serve } from '../core/remote.js';
import { perform } from './store.js';
import type { StoreRequest, StoreSetup } from './store-link.js';

serve(async (setup: StoreSetup) => ({ ready: true, answer: async (request: StoreRequest) => perform(setup, request) }));

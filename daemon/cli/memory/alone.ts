/** Memory with no daemon and no bus. It loads only the parts of the configuration that check a value. */
import { loadVehicleMap } from '../../../drivers/formats/signal-map/load.js';
import { scrubAudit } from '../../app/audit-scrub.js';
import { forgetDialogue } from '../../app/dialogue-store.js';
import { forgetPersonas } from '../../app/persona-store.js';
import { forgetTransitions } from '../../app/transition-log.js';
import { realClock, wallMs } from '../../core/clock.js';
import { createLogger } from '../../core/log.js';
import type { Settings } from '../../core/settings.js';
import { Memory } from '../../memory/memory.js';
import { MemoryMethods } from '../../memory/methods.js';
import { Preferences } from '../../memory/preferences.js';
import { storeInProcess } from '../../memory/store-link.js';
import { loadMemoryTuning } from '../../memory/tuning.js';
import { loadPolicy } from '../../safety/policy.js';
import { loadCatalogue } from '../../tools/catalogue.js';
import { ToolRegistry } from '../../tools/registry.js';
import { VehicleState } from '../../vehicle/state.js';

export function methodsAlone(settings: Settings, stateDir: string): MemoryMethods {
  const log = createLogger('silent');
  const catalogue = loadCatalogue(settings.tools);
  const map = loadVehicleMap(settings.vehicle);
  const tuning = loadMemoryTuning(settings, catalogue);
  const memory = new Memory({
    tuning,
    stateDir,
    clock: realClock,
    epochMs: wallMs() - realClock.nowMs(),
    log,
    openStore: storeInProcess,
    async scrub(what) {
      forgetDialogue(stateDir);
      if (what !== 'everything') return;
      forgetTransitions(stateDir);
      forgetPersonas(stateDir);
      await scrubAudit(stateDir, { memory: tuning, catalogue, map, policy: loadPolicy(settings, map) });
    },
  });
  const silentCar = new VehicleState(map, { onFrame: () => () => {} }, realClock, log);
  const tools = new ToolRegistry(catalogue, silentCar, new Set(Object.keys(settings.head_unit.values)));
  return new MemoryMethods(memory, new Preferences(memory, tools, catalogue), catalogue);
}

/** The real pipeline and the simulated car, with a model that a test supplies. */
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { ScriptedModel } from '../../bench/plan/scripted.js';
import { simulatedRig } from '../../daemon/cli/replay/rig.js';
import { loadCatalogue } from '../../daemon/tools/catalogue.js';
import { NO_CLASSIFIER } from '../../daemon/understand/classifier.js';

import { drive, shipped, signals } from '../car.js';

export const RAIN = signals({ 'Body.Raindetection.Intensity': 10 });
export const OPEN = signals({ 'Cabin.Sunroof.Position': 10, 'Cabin.Door.Row2.DriverSide.Window.Position': 10 });

const catalogue = loadCatalogue([...shipped.settings.tools, `${import.meta.dirname}/fixtures/tools.yaml`]);
const { grammar, lexicon, tuning } = shipped.interpreter;
const read = (text) => shipped.interpreter.read(text);
const interpreter = { grammar, lexicon, tuning, catalogue, read, match: (text) => shipped.interpreter.match(text) };

/** With the tools of `fixtures/tools.yaml`. */
export const extended = { ...shipped, catalogue, interpreter };

/** `choose` replaces the script. Each call of the result is a new trip: `plan(text, script, car)`. */
export function planned(t, { adapters = ['plan', 'track'], choose = undefined, ...options } = {}) {
  const model = new ScriptedModel(adapters);
  const rig = simulatedRig(shipped.map);
  const planner = {
    adapters,
    close: async () => {},
    choose: (question) => (choose ?? ((q) => model.choose(q)))(question, rig.clock, model),
  };
  const session = drive(t, { planner, rig, classifier: NO_CLASSIFIER, ...options });
  const say = (step, script = [], nextAfterMs = undefined) => {
    model.follow(script);
    return session.step({ after_ms: 0, ...(typeof step === 'string' ? { say: step } : step) }, nextAfterMs);
  };
  const plan = async (step, script = [], car = {}, nextAfterMs = undefined) => {
    await session.step({ reset: true });
    await session.step({ car });
    return say(step, script, nextAfterMs);
  };
  return Object.assign(plan, { say, model, session });
}

/** A head unit whose `list_offers` returns these names. */
export function offering(names, calls = []) {
  return () => async () => {
    const server = new McpServer({ name: 'offers', version: '1' });
    for (const tool of ['list_offers', 'buy_offer']) {
      server.registerTool(tool, {}, () => {
        calls.push(tool);
        return { content: [], structuredContent: { items: names.map((name) => ({ name })) } };
      });
    }
    const [near, far] = InMemoryTransport.createLinkedPair();
    await server.connect(far);
    return near;
  };
}

import { join } from 'node:path';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import t from 'tap';
import { serviceProblems } from '../../daemon/app/providers.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { overStdio, Provider } from '../../drivers/mcp/provider.js';
import { dataOf } from '../../drivers/mcp/result.js';
import { shipped } from '../car.js';
import { folder } from '../dialogue/talk.js';
import { configured } from './configured.js';

t.test('a server that cannot start fails its calls, and is tried less and less often', async (t) => {
  const clock = new VirtualClock();
  const starts = [];
  const open = () => {
    starts.push(clock.nowMs());
    return overStdio([join(import.meta.dirname, 'no-such-program')])();
  };
  const provider = new Provider({ name: 'gone', open, timeoutMs: 100, clock, log: createLogger('silent') });
  for (; clock.nowMs() <= 4000; clock.tick(500))
    t.equal((await provider.call({ service: 'media', args: {} })).status, 'failed');
  t.strictSame(starts, [0, 500, 1000, 2000, 4000]);
  await provider.close();
});

t.test('a result is cut down to flat, bounded values', async (t) => {
  t.strictSame(dataOf({ content: [{ type: 'image' }, { type: 'text', text: 'The sum\u202e is 5' }] }), {
    fields: { text: 'The sum is 5' },
    items: [],
  });
  const { fields, items } = dataOf({
    structuredContent: { 'a b': 1, n: Number.NaN, ok: true, items: Array(99).fill({ deep: [], a: 1 }) },
  });
  t.strictSame([fields, items.length, items[0]], [{ ok: true }, 12, { a: 1 }]);
});

t.test('a slip in the services is named with its line', async (t) => {
  const providers = {
    a: { command: ['a'], services: ['plases', 'media'] },
    b: { command: ['b'], services: ['media'] },
  };
  const { settings, catalogue } = configured(folder(t), { providers }, 'services:\n  next_track: { undo: navigate }');
  t.match(serviceProblems(settings, catalogue, shipped.policy), [
    { message: /unknown service "plases"/, remedy: /"places"/, line: 1 },
    { message: /media has two providers/ },
    { message: /"navigate" is no service tool that can be called without arguments/, line: 2 },
  ]);
});

t.test(
  'a server that ends by itself is started again unasked, later each time, and not once it is closed',
  async (t) => {
    const [clock, ends, starts] = [new VirtualClock(), [], []];
    const open = async () => {
      starts.push(clock.nowMs());
      const [near, far] = InMemoryTransport.createLinkedPair();
      await new McpServer({ name: 'brief', version: '1' }).connect(far);
      ends.push(far);
      return near;
    };
    const provider = new Provider({ name: 'brief', open, timeoutMs: 5000, clock, log: createLogger('silent') });
    await provider.call({ service: 'media', args: {} });
    for (let i = 0; i < 3; i++) {
      await ends.at(-1).close();
      await clock.advance(2000);
    }
    await ends.at(-1).close();
    await provider.close();
    await clock.advance(60_000);
    t.strictSame(starts, [0, 0, 2500, 5000]);
  },
);

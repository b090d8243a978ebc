import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** A SCPI instrument on the loopback interface. `answer` is given the socket at each query. */
export async function instrument(t, answer) {
  const heard = [];
  const server = createServer((socket) => {
    createInterface({ input: socket })
      .on('error', () => {})
      .on('line', (line) => heard.push(line) && line.endsWith('?') && answer(socket));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close());
  return { name: `scpi:127.0.0.1:${server.address().port}`, heard };
}

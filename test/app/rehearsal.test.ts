import t from 'tap';
import { rehearse } from '../../daemon/app/rehearsal.js';
import { drive, play, shipped } from '../car.js';

t.test('the rehearsal gets as far as frames, and leaves no trace in the car or the dialogue', async (t) => {
  const session = drive(t);
  await play(session, { wait_ms: 100 });
  t.ok((await rehearse(shipped, session.assistant.vehicle, session.recogniser)) > 0);
  const [after, undo] = await play(session, { wait_ms: 10_000 }, 'undo that');
  t.same([after.frames, after.changed, after.reply, after.awaiting], [[], {}, '', null]);
  t.match(undo.reply, /nothing to undo/);
});

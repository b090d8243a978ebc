/** The car's flows, with the shipped prior alone. */
import t from 'tap';
import { planned } from '../planned.js';

const plan = planned(t, { adapters: ['plan'] });

t.test('a flow asks the tracker for a value that no template can read', async (t) => {
  await plan('book a table');
  t.match(await plan.say("with Bob tagging along we'll be five, I reckon"), {
    route: 'planner',
    reply: 'At what time?',
  });
  t.match(await plan.say('Bob is rather fussy, mind you'), { reply: /didn't get that/ });
  t.match(await plan.say('Bob reckons half past seven suits everybody'), { awaiting: 'choice' });
  t.match(await plan.say('the first one'), { reply: /table for 5 .* 7:30/ });
});

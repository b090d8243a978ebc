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

t.test('a number that counts something else, or only some of the party, is no answer', async (t) => {
  for (const text of [
    'hang on, my 6 year old is screaming',
    'me and my three kids',
    'hold on for two seconds',
    'Bob is the one who knows',
  ]) {
    await plan('book a table');
    t.match(await plan.say(text), { reply: /didn't get that/ }, text);
  }
});

t.test('it reads Mandarin answers too', async (t) => {
  await plan('帮我订个位子');
  t.match(await plan.say('等一会儿再告诉你'), { reply: /几位/ });
  t.match(await plan.say('加上老王我们一共五个人吧'), { route: 'planner', reply: /几点/ });
});

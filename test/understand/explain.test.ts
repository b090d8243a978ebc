import t from 'tap';
import { cabind } from '../cli/cabind.js';

t.test('explain shows each stage’s reading and why one won', async (t) => {
  const { stdout } = await cabind(['explain', '打开冰箱和天窗']);
  t.match(stdout, /^templates +none takes the whole sentence$/m);
  t.match(stdout, /^lexicon +sunroof action=on \(confidence 0.97\), cannot do "打开冰箱"$/m);
  t.match(stdout, /^ +words .*天窗 <noun=sunroof>/m);
  t.match(stdout, /^classifier +not asked/m);
  t.match(stdout, /^winner +lexicon: it explains some clauses, and names the rest$/m);
});

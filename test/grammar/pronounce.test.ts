import t from 'tap';
import { soundAlone, soundsOf } from '../../daemon/grammar/pronounce.js';

t.test('a character alone has its commonest reading, and a phrase may give it another', async (t) => {
  const characters = [...'一风量亮绿调行鼠龙'];
  t.same(
    characters.map(soundAlone),
    characters.flatMap((character) => soundsOf([character])),
  );
  t.same(['绿', 'window', '22', ''].map(soundAlone), ['lv', 'window', '22', '']);
  t.same([soundsOf([...'银行']), soundAlone('行')], [['yin', 'hang'], 'xing']);
});

import t from 'tap';
import { afterWakeWord, soundsWithin } from '../../daemon/listen/address.js';

t.test('the wake word is found by its sound, and only at the start', async (t) => {
  for (const [text, word, rest] of [
    ['Computer, open the window.', 'computer', 'open the window.'],
    ["Hey Jervis don't open it", 'jarvis', "don't open it"],
    ['Hello dash board! Stop', 'hello dashboard', 'Stop'],
    ['小雲小雲，打开空调', '小云小云', '打开空调'],
    ['小鱼小鱼别开窗', '小云小云', '别开窗'],
    ['Computer.', 'computer', ''],
    ['Open the window', 'computer', undefined],
    ['find me the nearest computer shop', 'computer', undefined],
  ]) {
    t.equal(afterWakeWord(text, word), rest, text);
  }
});

t.test('an echo is known whatever its script, and silence is none', async (t) => {
  t.ok(soundsWithin('小云小云', '要发送“小雲，小雲”吗？'));
  t.notOk(soundsWithin('jarvis', 'Send “computer” to Mom?'));
  t.notOk(soundsWithin('', 'Done.'));
});

import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { VirtualClock } from '../../daemon/core/clock.js';
import { playbackOf } from '../../drivers/audio/playback.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import { scratch } from '../cli/running.js';
import { fakeLog } from '../safety/rig.js';

t.test('a recording starts at its first opening, and runs on while it is closed', async (t) => {
  const [clock, { log, lines }, file] = [new VirtualClock(), fakeLog(), join(scratch(t), 'steps.wav')];
  const tenthsBySecond = Float32Array.from({ length: 48_000 }, (_, i) => (1 + Math.floor(i / 16_000)) / 10);
  writeFileSync(file, encodeWav(tenthsBySecond, 16_000));
  const open = playbackOf(file, clock, log);
  const listenForASecond = async () => {
    const [microphone, heard] = [open(), []];
    microphone.onBlock(({ seats }) => heard.push(Math.round(10 * seats.get('unknown')[0])));
    clock.tick(1000);
    await microphone.close();
    return [...new Set(heard)];
  };
  clock.tick(5000);
  t.same([await listenForASecond(), await listenForASecond()], [[1], [2]]);
  rmSync(file);
  t.same([await listenForASecond(), await listenForASecond(), lines.length], [[0], [0], 1]);
});

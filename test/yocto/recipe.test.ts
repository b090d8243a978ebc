import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';

const read = (path) => readFileSync(join(PACKAGE_ROOT, path), 'utf8');

t.test('the recipe unpacks all that the build reads and the package ships', async (t) => {
  const { files, scripts } = JSON.parse(read('package.json'));
  const unpacked = [...read('yocto-layer/recipes-cabind/cabind/cabind.inc').matchAll(/file:\/\/([^;]+);subdir/g)];
  const projects = [...scripts.build.matchAll(/tsc -p (\S+)/g)].map(([, project]) => project);
  const tops = [...files, ...projects].filter((path) => !path.startsWith('!')).map((path) => path.split('/')[0]);
  t.same(
    [...new Set(tops)].filter((top) => !unpacked.some(([, path]) => path === top)).sort(),
    ['dist', 'scripts'],
    'but for what it builds and the scripts of npm install',
  );
});

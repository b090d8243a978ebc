import { spawnSync } from 'node:child_process';
import t from 'tap';
import { write } from './checkout.js';

/** In a process of its own, for the flag that the resolver needs. */
function reach(root) {
  const module = new URL('../../yocto-layer/tools/reach.ts', import.meta.url);
  const code = `console.log(JSON.stringify((await import('${module}')).reachedFiles(process.argv[1])))`;
  const flags = ['--import=tsx', '--experimental-import-meta-resolve', '--input-type=module'];
  return spawnSync(process.execPath, [...flags, '--eval', code, root], { encoding: 'utf8' });
}

t.test('only what the code can load goes to the board, with its licence', async (t) => {
  const root = write(t.testdir(), {
    'package.json': { type: 'module' },
    'dist/main.js': "import 'node:fs'; import 'dual'; // import 'unused'",
    'dist/child/entry.js': "await import('@s/lazy'); createRequire(import.meta.url)('old');",
    'node_modules/dual/package.json': { exports: { import: './esm/index.js', require: './index.cjs' } },
    'node_modules/dual/LICENSE.md': '',
    'node_modules/dual/README.md': '',
    'node_modules/dual/index.cjs': '',
    'node_modules/dual/esm/package.json': { type: 'module' },
    'node_modules/dual/esm/index.js': "export * from './ring.js';",
    'node_modules/dual/esm/ring.js': "import './index.js'; import('for-another-platform');",
    'node_modules/@s/lazy/package.json': {},
    'node_modules/@s/lazy/index.js': '',
    'node_modules/old/package.json': {},
    'node_modules/old/index.js': "require('./data'); require('./addon.node'); require('dual');",
    'node_modules/old/data.json': {},
    'node_modules/old/addon.node': '',
    'node_modules/old/node_modules/dual/index.js': '',
    'node_modules/unused/index.js': '',
  });
  const { stdout, stderr } = reach(root);
  t.equal(stderr, '');
  t.same(
    JSON.parse(stdout).map((path) => path.replace('node_modules/', '')),
    [
      '@s/lazy/index.js',
      '@s/lazy/package.json',
      'dual/LICENSE.md',
      'dual/esm/index.js',
      'dual/esm/package.json',
      'dual/esm/ring.js',
      'dual/package.json',
      'old/data.json',
      'old/index.js',
      'old/node_modules/dual/index.js',
      'old/package.json',
    ],
  );

  write(root, { 'dist/main.js': "import 'forgotten';" });
  t.match(reach(root), { status: 1, stderr: /it loads forgotten, which is not there/ });
});

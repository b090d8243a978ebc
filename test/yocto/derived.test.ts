import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { staleFiles, writeDerivedFiles } from '../../yocto-layer/tools/derived.js';
import { lockedPackages } from '../../yocto-layer/tools/lockfile.js';
import { checkout, DIGEST, entry, lockfile, manifest, model, write } from './checkout.js';

const INCLUDE = 'yocto-layer/recipes-cabind/cabind/cabind-npm.inc';
const MODELS = 'yocto-layer/recipes-cabind/models';

t.test('the layer takes what arm64 Linux runs, and the compiler', async (t) => {
  const packages = {
    'node_modules/a': entry(),
    'node_modules/arm': entry({ os: ['linux'], cpu: ['arm64', 'x64'] }),
    'node_modules/not-windows': entry({ os: ['!win32'] }),
    'node_modules/typescript': entry({ dev: true }),
    'node_modules/tap': entry({ dev: true }),
    'node_modules/mac': entry({ os: ['darwin'], integrity: undefined }),
    'node_modules/x64': entry({ cpu: ['x64'] }),
    'node_modules/not-arm': entry({ cpu: ['!arm64'] }),
    'node_modules/musl': entry({ libc: ['musl'] }),
  };
  const names = lockedPackages(checkout(t, lockfile(packages))).map(({ name }) => name);
  t.same(names, ['a', 'arm', 'not-windows', 'typescript']);
});

t.test('a needed package with no SHA-512 is refused, not passed over', async (t) => {
  const root = checkout(t, lockfile({ 'node_modules/a': entry({ integrity: 'sha1-AAAA' }) }));
  t.throws(() => writeDerivedFiles(root), /node_modules\/a lacks/);
});

t.test('a source has its address from its name and version, its place and its checksum', async (t) => {
  const root = checkout(
    t,
    lockfile({
      'node_modules/a/node_modules/@s/b': entry({ version: '2.0.0', license: '(MIT OR WTFPL)' }),
      'node_modules/alias': entry({
        name: 'real',
        license: 'MIT AND ISC',
        resolved: 'https://elsewhere.example/x.tgz',
      }),
    }),
  );
  writeDerivedFiles(root);
  const text = readFileSync(join(root, INCLUDE), 'utf8');
  t.match(text, '}/@s/b/-/b-2.0.0.tgz;downloadfilename=npm/@s+b-2.0.0.tgz;');
  t.match(text, `}/node_modules/a/node_modules/@s/b;striplevel=1;name=a--s--b `);
  t.match(text, `SRC_URI[a--s--b.sha512sum] = "${DIGEST.toString('hex')}"`);
  t.match(text, /\/real\/-\/real-1\.0\.0\.tgz;.*\/node_modules\/alias;/);
  t.notMatch(text, 'elsewhere');
  t.match(text, 'CABIND_LICENSE = "(MIT | WTFPL) & Apache-2.0 & ISC & MIT"');
});

t.test('a change of the lockfile or of the manifest puts the layer out of step', async (t) => {
  const root = checkout(t);
  writeDerivedFiles(root);
  t.same(staleFiles(root), []);
  t.match(
    readFileSync(join(root, MODELS, 'cabind-model-ear_0+gitcccccccccc.bb'), 'utf8'),
    /\/maker\/ear\/resolve\/c{40}\/onnx\/model\.onnx;.*;sha256sum=d{64} /,
  );

  write(root, lockfile({ 'node_modules/a': entry({ version: '1.0.1' }) }));
  t.same(staleFiles(root), [INCLUDE]);

  write(root, manifest({ eye: model() }));
  t.equal(staleFiles(root).length, 3, 'the old recipe, the new one and the list');
  writeDerivedFiles(root);
  t.same(readdirSync(join(root, MODELS)), ['cabind-model-eye_0+gitcccccccccc.bb']);
  t.same(staleFiles(root), []);
});

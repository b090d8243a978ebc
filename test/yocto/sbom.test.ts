import t from 'tap';
import { lockedPackages } from '../../yocto-layer/tools/lockfile.js';
import { billOfMaterials, installedPackages } from '../../yocto-layer/tools/sbom.js';
import { checkout, entry, lockfile, manifest, model, write } from './checkout.js';

const billOf = (root) => billOfMaterials(root, lockedPackages(root));

t.test('the bill names each package once, the code inside it, and every model', async (t) => {
  const root = checkout(t, {
    ...lockfile({
      'node_modules/@s/a': entry(),
      'node_modules/b/node_modules/@s/a': entry(),
      'node_modules/better-sqlite3': entry(),
    }),
    'models/ear/graph.onnx': '',
    'models/own/README.md': '| Licence | BSD-3-Clause |',
    'models/prose/README.md': '| Source | Licence |\n\nIt is small. Licence: Apache-2.0.',
  });
  const { components } = billOf(root);
  t.same(
    components.map(({ name, licenses }) => `${name}: ${licenses[0].expression}`),
    [
      '@s/a: MIT',
      'better-sqlite3: MIT',
      'SQLite: blessing',
      'ear: Apache-2.0',
      'own: BSD-3-Clause',
      'prose: Apache-2.0',
    ],
  );
  t.equal(components[0].purl, 'pkg:npm/%40s/a@1.0.0');
});

t.test('GPLv3 is refused however it is written, and so is a licence that cannot be read', async (t) => {
  const root = checkout(t);
  for (const license of ['GPL-3.0-only', 'GPLv3', 'LGPL-3.0+', 'MIT AND AGPL-3.0-or-later', 'SEE LICENSE IN x']) {
    write(root, lockfile({ 'node_modules/a': entry({ license }) }));
    t.throws(() => billOf(root), /a 1\.0\.0 has the licence/, license);
  }
  write(root, { ...lockfile({}), ...manifest({ ear: model({ licence: 'GPL-3.0-only' }) }) });
  t.throws(() => billOf(root), /ear c+ has the licence GPL/);
  write(root, { ...manifest({ ear: model() }), 'models/stray/model.onnx': '' });
  t.throws(() => billOf(root), /the model stray has no licence/);
});

t.test(
  "an installed copy's bill leaves out what was pruned, and gives a rebuilt package its own version",
  async (t) => {
    const root = checkout(t, {
      ...lockfile({ 'node_modules/kept': entry(), 'node_modules/pruned': entry(), 'node_modules/rebuilt': entry() }),
      'node_modules/kept/package.json': { version: '1.0.0' },
      'node_modules/rebuilt/package.json': { version: '0.9.0' },
    });
    const { components } = billOfMaterials(root, installedPackages(root, lockedPackages(root)));
    t.same(
      components.filter(({ type }) => type === 'library').map(({ purl, hashes }) => [purl, hashes?.length]),
      [
        ['pkg:npm/kept@1.0.0', 1],
        ['pkg:npm/rebuilt@0.9.0', undefined],
      ],
    );
  },
);

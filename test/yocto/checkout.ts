import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const DIGEST = Buffer.alloc(64, 0xab);

export const entry = (more = {}) => ({
  version: '1.0.0',
  integrity: `sha512-${DIGEST.toString('base64')}`,
  license: 'MIT',
  ...more,
});

export const model = (more = {}) => ({
  repository: 'maker/ear',
  commit: 'c'.repeat(40),
  licence: 'Apache-2.0',
  downloads: [{ file: 'model.onnx', folder: 'onnx', bytes: 1, sha256: 'd'.repeat(64) }],
  ...more,
});

export function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return root;
}

export const lockfile = (packages) => ({ 'package-lock.json': { packages: { '': {}, ...packages } } });
export const manifest = (models) => ({ 'models/manifest.yaml': { version: 1, hub: 'https://hub.example', models } });

/** The least that the layer's tools read. */
export function checkout(t, files = {}) {
  return write(t.testdir({ 'yocto-layer': { 'recipes-cabind': { cabind: {}, models: {} } } }), {
    'package.json': { name: 'cabind', version: '0.1.0', license: 'Apache-2.0' },
    ...lockfile({ 'node_modules/a': entry() }),
    ...manifest({ ear: model() }),
    ...files,
  });
}

import { join } from 'node:path';
import t from 'tap';
import { z } from 'zod';
import { Document } from '../../daemon/core/document.js';
import { loadSettings } from '../../daemon/core/settings.js';

const schema = z.strictObject({
  name: z.string(),
  limits: z.strictObject({ size: z.int().min(1) }),
  tags: z.array(z.string()).optional(),
});
const CLEAN = 'name: 车\nlimits:\n  size: 3\ntags: [a]\n';

function load(t, ...contents) {
  const dir = t.testdir(Object.fromEntries(contents.map((content, i) => [`${i}.yaml`, content])));
  return (lists) =>
    Document.load(
      contents.map((_, i) => join(dir, `${i}.yaml`)),
      lists,
    ).parse(schema);
}

for (const [name, content] of Object.entries({
  'a byte order mark': `\uFEFF${CLEAN}`,
  'CRLF and blank lines': `\r\n${CLEAN.replaceAll('\n', '\r\n\r\n')}`,
  'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
})) {
  t.test(`a file with ${name} reads as a clean one`, async (t) => {
    t.same(load(t, content)(), { name: '车', limits: { size: 3 }, tags: ['a'] });
  });
}

for (const [name, content, message] of [
  ['a misspelt key', 'name: a\nlimits:\n  sise: 3\n', /^\S+0.yaml:3: unknown key "sise" in limits\. .*"size"\.$/],
  ['a wrong type', 'name: a\n\nlimits: { size: big }\n', /0.yaml:3: limits.size cannot be "big"\. Expected number/],
  ['a missing key', 'limits: { size: 1 }\n', /name is missing/],
  ['a repeated key', 'name: a\nname: b\n', /0.yaml:2: .*unique/],
  ['a cut-off file', 'name: a\nlimits: { size', /0.yaml:2: /],
  ['another encoding', Buffer.from([0x61, 0x0a, 0xb3, 0xb5]), /0.yaml:2: not UTF-8 text/],
  ['an alias to itself', 'name: &a [*a]\n', /nested deeper/],
  ['more than a megabyte', `# ${'x'.repeat(1 << 20)}`, /larger than the limit/],
]) {
  t.test(`${name} is refused with its place`, async (t) => {
    t.throws(load(t, content), { name: 'InputError', message });
  });
}

t.test('a later file merges maps, and replaces or adds to lists', async (t) => {
  const parse = load(t, CLEAN, 'limits: { size: 4 }\ntags: [b]\n');
  t.same(parse(), { name: '车', limits: { size: 4 }, tags: ['b'] });
  t.same(parse('append').tags, ['a', 'b']);
  t.ok(Object.isFrozen(parse().limits));
});

t.test('null removes a key', async (t) => {
  t.equal(load(t, CLEAN, 'tags: null\n')().tags, undefined);
});

t.test('a fault is blamed on the layer that wrote it', async (t) => {
  t.throws(load(t, CLEAN, '\nlimits: { size: 0 }\n'), /1.yaml:2: limits.size/);
});

t.test('a path is looked up beside the file that names it, then in the shipped folder', async (t) => {
  const dir = t.testdir({
    'my.yaml': 'tools: [tools.yaml, more.yaml]\n',
    'more.yaml': '',
    'bad.yaml': '\nvehicle: nowhere\n',
  });
  t.match(loadSettings(join(dir, 'my.yaml')).tools, [/config\/tools.yaml$/, join(dir, 'more.yaml')]);
  t.throws(() => loadSettings(join(dir, 'bad.yaml')), /bad.yaml:2: "nowhere" does not exist/);
});

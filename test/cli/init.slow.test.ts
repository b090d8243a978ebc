import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import picomatch from 'picomatch';
import t from 'tap';
import { parse } from 'yaml';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { writeNewFiles } from '../../daemon/cli/new-files.js';
import { jsonSchemaOf } from '../../daemon/cli/schemas/convert.js';
import { KINDS } from '../../daemon/cli/schemas/kinds.js';
import { loadSettings, SHIPPED_CONFIG_DIR } from '../../daemon/core/settings.js';
import { loadWakeTuning } from '../../daemon/listen/wake/tuning.js';
import { shipped } from '../car.js';
import { cabind } from './cabind.js';

const ajv = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false, code: { optimize: false } });
const validators = new Map();

function faultsOf(kind, value) {
  if (!validators.has(kind)) validators.set(kind, ajv.compile(jsonSchemaOf(kind, KINDS[kind])));
  return validators.get(kind)(value)
    ? []
    : validators.get(kind).errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

const yamlIn = (dir) => readdirSync(dir, { recursive: true }).filter((name) => name.endsWith('.yaml'));
const read = (...path) => parse(readFileSync(join(...path), 'utf8'), { merge: true });

t.test('every shipped file has a JSON Schema, and meets it', async (t) => {
  const faults = yamlIn(SHIPPED_CONFIG_DIR)
    .filter((name) => !name.startsWith('starter/'))
    .flatMap((name) => {
      const kind = Object.keys(KINDS).find((kind) => picomatch.isMatch(name, KINDS[kind].files));
      return (kind ? faultsOf(kind, read(SHIPPED_CONFIG_DIR, name)) : ['no kind']).map((fault) => `${name}: ${fault}`);
    });
  t.same(faults, []);
});

t.test("a schema takes an overlay's few keys, marks slips, and explains", async (t) => {
  t.same(faultsOf('cabind', { audio: { input: { device: 'usb' } }, languages: { zh: null } }), []);
  t.same(faultsOf('tools', { functions: { window: { step: 10 } } }), []);
  t.match(faultsOf('cabind', { audio: { inptu: {} } }).join(), /additional properties/);
  t.match(faultsOf('language', { things: { horn: { nmae: 'horn' } } }).join(), /additional properties/);
  t.match(faultsOf('language', { sentences: { command: [{ say: 'honk' }] } }).join(), /required property 'example'/);
  t.match(faultsOf('rules', { version: 1, rules: [{ id: 'a', level: 'L9', decision: 'reject' }] }).join(), /level/);
  t.match(jsonSchemaOf('cabind', KINDS.cabind).properties.vehicle, { default: 'reference', description: /a folder/ });
  const [map, rules] = ['map', 'rules'].map((kind) => jsonSchemaOf(kind, KINDS[kind]).properties);
  t.match(map.timeout_ms.description, /stale/, "the manual's tables explain the keys");
  t.match(rules.rules.items.properties.change.description, /`opens` or `closes`/);
});

t.test('init starts an overlay that changes nothing, and whose files name their schemas', async (t) => {
  const dir = join(t.testdir(), 'my car');
  t.match(await cabind(['init', dir]), { status: 0, stdout: /my car\/cabind.yaml/ });
  const { settings, policy, catalogue } = loadConfiguration(loadSettings(join(dir, 'cabind.yaml')));
  t.same(catalogue.functions, shipped.catalogue.functions);
  t.equal(policy.rules.length, shipped.policy.rules.length);
  t.same(loadWakeTuning(settings).words, loadWakeTuning(shipped.settings).words);
  for (const name of yamlIn(dir)) {
    const [, url, kind] = /^# yaml-language-server: \$schema=(.*\/(\w+).schema.json)\n/.exec(
      readFileSync(join(dir, name), 'utf8'),
    );
    t.same([existsSync(fileURLToPath(url)), faultsOf(kind, read(dir, name) ?? {})], [true, []], name);
  }
});

t.test('new files are written all or none, and replace nothing', async (t) => {
  const dir = t.testdir({ b: 'mine' });
  t.throws(() => writeNewFiles(new Map(['a', 'b'].map((name) => [join(dir, name), '']))), /b: it exists already/);
  t.same([readdirSync(dir), readFileSync(join(dir, 'b'), 'utf8')], [['b'], 'mine']);
  t.throws(() => writeNewFiles(new Map([[join(dir, 'b/c'), '']])), { name: 'InputError' });
});

t.test('the help groups the commands, the manual has each, and a slip gets a suggestion', async (t) => {
  const [{ stdout }, slip] = await Promise.all([cabind(['--help']), cabind(['docter'])]);
  t.match(stdout, /Start here:\n +demo .*Examples:/s);
  const page = readFileSync('docs/commands.md', 'utf8');
  const names = [...stdout.matchAll(/^ {2}(?!help|cabind)([a-z]+) /gm)].map(([, name]) => name);
  t.ok(names.length > 20);
  t.same(
    names.filter((name) => !page.includes(`\`${name}`)),
    [],
  );
  t.match(slip, { status: 2, stderr: /Did you mean doctor/ });
});

/** A CycloneDX bill of materials. Yocto's own sees a recipe as one part, and not the npm packages and models in it. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, throwIfAny } from '../../daemon/core/problem.js';
import { listModels } from '../../drivers/formats/manifest.js';
import type { LockedPackage } from './lockfile.js';

export interface Component {
  readonly type: 'application' | 'library' | 'machine-learning-model';
  readonly name: string;
  readonly version: string;
  readonly licenses: readonly [{ readonly expression: string }];
  readonly description?: string;
  readonly purl?: string;
  readonly hashes?: readonly { readonly alg: 'SHA-512'; readonly content: string }[];
}

export interface Sbom {
  readonly bomFormat: 'CycloneDX';
  readonly specVersion: '1.5';
  readonly metadata: { readonly component: Component };
  readonly components: readonly Component[];
}

/** Any other licence stops the build, so that neither GPLv3 nor "SEE LICENSE IN" gets in unseen. */
const ACCEPTED: ReadonlySet<string> = new Set(
  '0BSD Apache-2.0 blessing BlueOak-1.0.0 BSD-2-Clause BSD-3-Clause CC0-1.0 ISC MIT MPL-2.0 WTFPL'.split(' '),
);

/** Work of other authors that a package holds, and that its declared licence does not speak for. */
const EMBEDDED: Readonly<Record<string, readonly [name: string, licence: string]>> = {
  '@node-llama-cpp/linux-arm64': ['llama.cpp and ggml', 'MIT'],
  'better-sqlite3': ['SQLite', 'blessing'],
  'cmu-pronouncing-dictionary': ['The CMU Pronouncing Dictionary', 'BSD-2-Clause'],
  'onnxruntime-node': [
    "ONNX Runtime's third-party code",
    'Apache-2.0 AND BSD-2-Clause AND BSD-3-Clause AND MIT AND MPL-2.0',
  ],
};

export function licenceNames(expression: string): string[] {
  return expression.split(/[\s()]+/).filter((word) => !['', 'AND', 'OR'].includes(word));
}

function component(type: Component['type'], name: string, version: string, expression: string): Component {
  return { type, name, version, licenses: [{ expression }] };
}

function npmComponents({ name, version, licence, sha512 }: LockedPackage): Component[] {
  const own: Component = {
    ...component('library', name, version, licence),
    purl: `pkg:npm/${name.replace('@', '%40')}@${version}`,
    ...(sha512 && { hashes: [{ alg: 'SHA-512', content: sha512 }] }),
  };
  const embedded = EMBEDDED[name];
  if (embedded === undefined) return [own];
  return [own, { ...component('library', embedded[0], version, embedded[1]), description: `As held by ${name}` }];
}

/** The manifest's models, and those that ship in `models/` with a card. */
function modelComponents(root: string, version: string): Component[] {
  const folder = join(root, 'models');
  const downloaded = listModels(folder, join(folder, 'manifest.yaml'));
  const others = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !['recipes', 'downloads'].includes(entry.name))
    .map(({ name }) => name)
    .filter((name) => !downloaded.some((model) => model.name === name));
  return [
    ...downloaded.map(({ name, commit, licence, repository }) => ({
      ...component('machine-learning-model', name, commit, licence),
      purl: `pkg:huggingface/${repository}@${commit}`,
    })),
    ...others.sort().map((name) => {
      const file = join(folder, name, 'README.md');
      const licence = existsSync(file) && /\bLicence(?::| \|) ([\w.-]*\w)/.exec(readFileSync(file, 'utf8'))?.[1];
      if (licence) return component('machine-learning-model', name, version, licence);
      throw new InputError({
        file,
        message: `the model ${name} has no licence`,
        remedy: 'Add "Licence: NAME" to its card',
      });
    }),
  ];
}

/** Those of the packages that lie under `root`. One that the recipe built from another source has no tarball's hash. */
export function installedPackages(root: string, locked: readonly LockedPackage[]): LockedPackage[] {
  return locked.flatMap((one) => {
    const file = join(root, one.folder, 'package.json');
    if (!existsSync(file)) return [];
    const { version } = JSON.parse(readFileSync(file, 'utf8'));
    return version === one.version ? one : { ...one, version, sha512: '' };
  });
}

/** Throws if any part has a licence that is not accepted. */
export function billOfMaterials(root: string, packages: readonly LockedPackage[]): Sbom {
  const { name, version, license } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const distinct = new Map(packages.map((one) => [`${one.name}@${one.version}`, one]));
  const components = [...[...distinct.values()].flatMap(npmComponents), ...modelComponents(root, version)];
  throwIfAny(
    components
      .filter(({ licenses }) => !licenceNames(licenses[0].expression).every((licence) => ACCEPTED.has(licence)))
      .map(({ name, version, licenses }) => ({
        message: `${name} ${version} has the licence ${licenses[0].expression}`,
        remedy: 'Do without it or, unless that is a GPLv3 licence, accept it in yocto-layer/tools/sbom.ts',
      })),
  );
  const metadata = { component: component('application', name, version, license) };
  return { bomFormat: 'CycloneDX', specVersion: '1.5', metadata, components };
}

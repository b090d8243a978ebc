/** The layer's files that follow from the lockfile and from the models' manifest. */
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listModels, type Model } from '../../drivers/formats/manifest.js';
import { type LockedPackage, lockedPackages } from './lockfile.js';
import { billOfMaterials, licenceNames } from './sbom.js';

const NPM_INCLUDE = 'yocto-layer/recipes-cabind/cabind/cabind-npm.inc';
const MODEL_RECIPES = 'yocto-layer/recipes-cabind/models';
const HEADER = '# Written by `npm run yocto derive`. Do not edit.';
/** Of openembedded-core's copy of each text, since the publishers' repositories hold none. */
const LICENCE_MD5: Readonly<Record<string, string>> = {
  'Apache-2.0': '89aea4e17d99a7cacdbeed46a0096b10',
  MIT: '0835ade698e0bcf8506ecda2f7b4f302',
};

const variable = (name: string): string => `\${${name}}`;
const list = (items: readonly string[]): string => `"\\\n${items.map((item) => `    ${item} \\\n`).join('')}"`;

const labelOf = (folder: string): string =>
  folder.replaceAll('node_modules/', '').replaceAll('@', '').replaceAll('/', '--');

function tarballUri({ folder, name, version }: LockedPackage): string {
  return [
    `${variable('CABIND_NPM_REGISTRY')}/${name}/-/${name.replace(/.*\//, '')}-${version}.tgz`,
    // Two scopes may each have a package of one name and version.
    `downloadfilename=npm/${name.replace('/', '+')}-${version}.tgz`,
    `subdir=${variable('BP')}/${folder}`,
    'striplevel=1',
    `name=${labelOf(folder)}`,
  ].join(';');
}

function licenceTerms(expression: string): string[] {
  if (!expression.includes(' OR ')) return licenceNames(expression);
  const term = expression.replaceAll(' OR ', ' | ').replaceAll(' AND ', ' & ');
  return [/^\([^()]*\)$/.test(term) ? term : `(${term})`];
}

function npmInclude(root: string, models: readonly Model[]): string {
  const packages = lockedPackages(root);
  const { metadata, components } = billOfMaterials(root, packages);
  const terms = [metadata.component, ...components].flatMap(({ licenses }) => licenceTerms(licenses[0].expression));
  return `${HEADER}

CABIND_LICENSE = "${[...new Set(terms)].sort().join(' & ')}"
CABIND_MODEL_PACKAGES = "${models.map(({ name }) => `cabind-model-${name}`).join(' ')}"

# nooelint: oelint.vars.downloadfilename
SRC_URI = ${list(packages.map(tarballUri))}

${packages.map(({ folder, sha512 }) => `SRC_URI[${labelOf(folder)}.sha512sum] = "${sha512}"`).join('\n')}
`;
}

function modelRecipe({ name, hub, repository, commit, licence, downloads }: Model): string {
  const uris = downloads.map(({ file, folder, sha256 }) =>
    [
      `${variable('CABIND_MODEL_HUB')}/${repository}/resolve/${commit}/${folder ? `${folder}/` : ''}${file}`,
      `downloadfilename=cabind-models/${name}-${variable('PV')}/${file}`,
      `subdir=${variable('BP')}`,
      `sha256sum=${sha256}`,
    ].join(';'),
  );
  return `${HEADER}
SUMMARY = "The model ${name}, prepared for cabind"
DESCRIPTION = "The weights of ${repository}, in the form that cabind loads."
HOMEPAGE = "${hub}/${repository}"
SECTION = "multimedia"
LICENSE = "${licence}"
# nooelint: oelint.var.licenseremotefile
LIC_FILES_CHKSUM = "file://${variable('COMMON_LICENSE_DIR')}/${licence};md5=${LICENCE_MD5[licence] ?? ''}"

CABIND_MODEL_HUB ?= "${hub}"
SRC_URI = ${list(uris)}

inherit cabind_model
`;
}

/** By path from the root. A recipe that should no longer exist has no text. */
function derivedFiles(root: string): Map<string, string | undefined> {
  const models = listModels(root, join(root, 'models', 'manifest.yaml'));
  return new Map<string, string | undefined>([
    ...readdirSync(join(root, MODEL_RECIPES)).map((name) => [`${MODEL_RECIPES}/${name}`, undefined] as const),
    ...models.map(
      (model) =>
        [
          `${MODEL_RECIPES}/cabind-model-${model.name}_0+git${model.commit.slice(0, 10)}.bb`,
          modelRecipe(model),
        ] as const,
    ),
    [NPM_INCLUDE, npmInclude(root, models)],
  ]);
}

export function staleFiles(root: string): string[] {
  return [...derivedFiles(root)]
    .filter(([path, text]) => !existsSync(join(root, path)) || readFileSync(join(root, path), 'utf8') !== text)
    .map(([path]) => path);
}

export function writeDerivedFiles(root: string): void {
  for (const [path, text] of derivedFiles(root)) {
    if (text === undefined) rmSync(join(root, path));
    else writeFileSync(join(root, path), text);
  }
}

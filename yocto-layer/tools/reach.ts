/** Finds the files of `node_modules` that cabind's code can load, so that no others go to the board. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import ts from 'typescript';
import { InputError } from '../../daemon/core/problem.js';

interface Load {
  readonly how: 'import' | 'require';
  readonly specifier: string;
}

/** What a package reads by a path that it works out. Binaries are the recipe's to install. */
const READ_BY_PATH: Readonly<Record<string, readonly string[]>> = {
  'node_modules/node-llama-cpp': ['llama/binariesGithubRelease.json', 'llama/llama.cpp.info.json'],
};
const LEGAL_TEXT = /^(licen[cs]e|copying|notice|third.?party)/i;
const SCRIPT = /\.[cm]?js$/;

function calleeOf({ expression }: ts.CallExpression): Load['how'] | undefined {
  if (expression.kind === ts.SyntaxKind.ImportKeyword) return 'import';
  // `require(...)`, or `createRequire(...)(...)`.
  const name = ts.isCallExpression(expression) ? expression.expression : expression;
  return ts.isIdentifier(name) && /^(require|createRequire)$/.test(name.text) ? 'require' : undefined;
}

function loadsOf(file: string): Load[] {
  const loads: Load[] = [];
  const add = (how: Load['how'] | undefined, argument: ts.Node | undefined): void => {
    if (how && argument && ts.isStringLiteralLike(argument)) loads.push({ how, specifier: argument.text });
  };
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) add('import', node.moduleSpecifier);
    else if (ts.isCallExpression(node)) add(calleeOf(node), node.arguments[0]);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return loads.filter(({ specifier }) => !isBuiltin(specifier));
}

/** Node's own resolvers. The one for imports heeds `from` only under --experimental-import-meta-resolve. */
function resolve({ how, specifier }: Load, from: string): string | undefined {
  try {
    if (how === 'require') return createRequire(from).resolve(specifier);
    const file = fileURLToPath(import.meta.resolve(specifier, pathToFileURL(from).href));
    return existsSync(file) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** What must go with a file: each package.json above it, and its package's legal texts and data. */
function companionsOf(root: string, path: string): string[] {
  const home = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? '';
  const names = readdirSync(join(root, home), { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_TEXT.test(entry.name))
    .map(({ name }) => name);
  const companions = [...names, ...(READ_BY_PATH[home] ?? [])].map((name) => join(home, name));
  for (let folder = dirname(path); folder.startsWith(home); folder = dirname(folder)) {
    if (existsSync(join(root, folder, 'package.json'))) companions.push(join(folder, 'package.json'));
  }
  return companions;
}

/** Paths from `root`, without the addons. Every script in `dist/` counts as an entry, since children start by path. */
export function reachedFiles(root: string): string[] {
  const isForeign = (path: string): boolean => path.startsWith('node_modules/');
  const own = readdirSync(join(root, 'dist'), { recursive: true, encoding: 'utf8' });
  const reached = new Set(own.map((name) => join('dist', name)));
  for (const path of reached) {
    if (!SCRIPT.test(path)) continue;
    for (const load of loadsOf(join(root, path))) {
      const file = resolve(load, join(root, path));
      if (file !== undefined) reached.add(relative(root, file));
      // A library may try for a package that is optional, or for another platform's.
      else if (!isForeign(path)) {
        const remedy = 'Add it to the dependencies in package.json, and run `npm run yocto derive`';
        throw new InputError({ file: path, message: `it loads ${load.specifier}, which is not there`, remedy });
      }
    }
  }
  const files = [...reached].filter((path) => isForeign(path) && !path.endsWith('.node'));
  return [...new Set(files.flatMap((path) => [path, ...companionsOf(root, path)]))].sort();
}

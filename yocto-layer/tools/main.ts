/** `npm run yocto`. The recipe compiles this folder and runs it too. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { EXIT_BAD_INPUT, printProblems } from '../../daemon/cli/context.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { InputError, throwIfAny } from '../../daemon/core/problem.js';
import { staleFiles, writeDerivedFiles } from './derived.js';
import { lockedPackages } from './lockfile.js';
import { billOfMaterials, installedPackages } from './sbom.js';

function check(): void {
  const message = 'it is out of step with package-lock.json or models/manifest.yaml';
  throwIfAny(staleFiles(PACKAGE_ROOT).map((file) => ({ file, message, remedy: 'Run `npm run yocto derive`' })));
  console.log('The layer is in step, and every licence is accepted.');
}

function printSbom(installed: string | undefined): void {
  const locked = lockedPackages(PACKAGE_ROOT);
  const packages = installed === undefined ? locked : installedPackages(installed, locked);
  console.log(JSON.stringify(billOfMaterials(PACKAGE_ROOT, packages), undefined, 2));
}

async function copyReached(destination: string): Promise<void> {
  const { reachedFiles } = await import('./reach.js');
  for (const path of reachedFiles(PACKAGE_ROOT)) {
    mkdirSync(dirname(join(destination, path)), { recursive: true });
    // A tarball's modes and owners are its publisher's, and are not copied.
    writeFileSync(join(destination, path), readFileSync(join(PACKAGE_ROOT, path)));
  }
}

const program = new Command('npm run yocto');
program
  .command('derive')
  .description("write the recipes' sources and licences from the lockfile and the models' manifest")
  .action(() => writeDerivedFiles(PACKAGE_ROOT));
program
  .command('check')
  .description('fail if `derive` would change a file, or on a licence such as GPLv3')
  .action(check);
program
  .command('sbom')
  .description('print the bill of materials as CycloneDX')
  .argument('[installed]', 'list only the packages that this copy of cabind holds')
  .action(printSbom);
program
  .command('copy-reached')
  .description('copy the files of node_modules that dist/ can load')
  .argument('<destination>')
  .action(copyReached);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  printProblems(error.problems);
  process.exit(EXIT_BAD_INPUT);
}

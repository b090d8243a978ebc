/** The npm packages that a build for arm64 Linux needs, as the lockfile pins them. */
import { join } from 'node:path';
import { z } from 'zod';
import { readText } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';

export interface LockedPackage {
  /** Where npm would put it, such as `node_modules/a/node_modules/b`. */
  readonly folder: string;
  readonly name: string;
  readonly version: string;
  readonly licence: string;
  readonly sha512: string;
}

const MAX_LOCKFILE_BYTES = 16 << 20;
const TARGET = { os: 'linux', cpu: 'arm64', libc: 'glibc' } as const;
/** The development packages that `npm run build` needs: the compiler, and the types that tsconfig.json names. */
const BUILD_TOOLS = /^node_modules\/(typescript|@types\/node|undici-types)$/;
/** Prebuilt binaries that only speed up a download's copy, and that ipull does without. */
const UNWANTED = /^node_modules\/@reflink\//;

const platforms = z.array(z.string()).optional();
const entrySchema = z.object({
  name: z.string().optional(),
  version: z.string().optional(),
  integrity: z.string().optional(),
  license: z.string().optional(),
  dev: z.boolean().optional(),
  os: platforms,
  cpu: platforms,
  libc: platforms,
});
const lockfileSchema = z.object({ packages: z.record(z.string(), entrySchema) });
type Entry = z.infer<typeof entrySchema>;

/** npm's rule: `!name` bars a platform, and any plain name bars all that are not named. */
function allows(list: readonly string[] = [], platform: string): boolean {
  return !list.includes(`!${platform}`) && (list.includes(platform) || list.every((name) => name.startsWith('!')));
}

function isNeeded([folder, { dev, os, cpu, libc }]: [string, Entry]): boolean {
  if (folder === '' || UNWANTED.test(folder) || (dev && !BUILD_TOOLS.test(folder))) return false;
  return allows(os, TARGET.os) && allows(cpu, TARGET.cpu) && allows(libc, TARGET.libc);
}

export function lockedPackages(root: string): LockedPackage[] {
  const file = join(root, 'package-lock.json');
  const { packages } = lockfileSchema.parse(JSON.parse(readText(file, MAX_LOCKFILE_BYTES)));
  return Object.entries(packages)
    .filter(isNeeded)
    .map(([folder, { name, version, integrity, license }]) => {
      const digest = /\bsha512-(\S+)/.exec(integrity ?? '')?.[1];
      if (version === undefined || digest === undefined || license === undefined) {
        const message = `${folder} lacks its version, its SHA-512 or its licence`;
        throw new InputError({ file, message, remedy: 'Install it again from a registry, or complete its entry' });
      }
      const sha512 = Buffer.from(digest, 'base64').toString('hex');
      return { folder, name: name ?? folder.replace(/^.*node_modules\//, ''), version, licence: license, sha512 };
    });
}

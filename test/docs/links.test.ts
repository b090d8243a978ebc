import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import t from 'tap';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';

const inFolder = (folder) =>
  readdirSync(join(PACKAGE_ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));
const PAGES = ['README.md', 'README.zh.md', ...inFolder('docs'), ...inFolder('models')];

const proseOf = (page) => readFileSync(join(PACKAGE_ROOT, page), 'utf8').replace(/^```.*?^```$/gms, '');
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .replace(/\]\(.*?\)/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
const linksOf = (page) =>
  [
    ...proseOf(page)
      .replace(/`.*?`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ].map(([, file, anchor]) => ({
    target: file ? join(dirname(page), file) : page,
    anchor,
  }));

t.test('every link in the manual leads somewhere', async (t) => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(
        ({ target, anchor }) =>
          !existsSync(join(PACKAGE_ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
      )
      .map(({ target, anchor = '' }) => `${page}: ${target}#${anchor}`),
  );
  t.same(broken, []);
});

t.test('the README leads to every page', async (t) => {
  const linked = linksOf('README.md').map(({ target }) => target);
  t.same(
    inFolder('docs').filter((page) => !linked.includes(page)),
    [],
  );
});

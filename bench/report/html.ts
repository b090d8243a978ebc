/** A report as one page that loads nothing and runs nothing. */
import { draw, escaped } from './charts.js';
import { cellText, type Section, type Table } from './section.js';

const STYLE = `
body { font: 15px/1.45 system-ui, sans-serif; color: #1b1f23; background: #fff; max-width: 900px; margin: 2em auto; padding: 0 1em }
h2 { margin: 1.6em 0 .5em; padding-bottom: .2em; border-bottom: 1px solid #d8dce0; font-size: 1.2em }
div { overflow-x: auto }
table { border-collapse: collapse; margin: .6em 0 1em; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: .25em .7em; text-align: right; border-bottom: 1px solid #eef1f4 }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
p { margin: .3em 0; color: #444 }
svg { display: block; width: 100%; margin: 1.2em 0; break-inside: avoid }
summary { cursor: pointer; color: #0072b2 }
.bad { color: #b3261e; font-weight: 600 }`;

/** Reports write in capitals what needs attention. */
const classOf = (text: string): string => (/^(OVER|NOT MEASURED|FAILED|ESTIMATE)\b/.test(text) ? ' class="bad"' : '');

function tableOf(table: Table): string {
  const rows = table.map((row, i) => {
    const tag = i === 0 ? 'th' : 'td';
    return `<tr>${row
      .map(cellText)
      .map((text) => `<${tag}${classOf(text)}>${escaped(text)}</${tag}>`)
      .join('')}</tr>`;
  });
  return `<div><table>\n${rows.join('\n')}\n</table></div>`;
}

export function formatHtml(title: string, sections: readonly Section[]): string {
  const body = sections.flatMap(({ title: heading, notes = [], tables = [], charts = [], details = [] }) => [
    `<h2>${escaped(heading)}</h2>`,
    ...tables.map(tableOf),
    ...notes.map((note) => `<p${classOf(note)}>${escaped(note)}</p>`),
    ...charts.map(draw),
    ...details.map((one) => `<details><summary>${escaped(one.title)}</summary>${tableOf(one.table)}</details>`),
  ]);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${STYLE}
</style>
</head>
<body>
<h1>${escaped(title)}</h1>
${body.join('\n')}
</body>
</html>
`;
}

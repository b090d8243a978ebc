/**
 * Reads the files of sentences. "= window on zone=rear; fan 3 unit=level" gives the calls that the sentences below
 * it stand for, "= offer ..." calls that need a yes, "= unable" a thing that the car lacks, and "= nothing" no change.
 */
import { readFileSync } from 'node:fs';
import { Router } from '../../daemon/understand/router.js';

const ACTION = /^(on|off|up|down|max|min)$/;

function callOf(text) {
  const [tool, ...words] = text.trim().split(' ');
  const scalar = (word) => (Number.isNaN(Number(word)) ? word : Number(word));
  const entries = words.map((word) => {
    if (word.includes('=')) return [word.split('=')[0], scalar(word.split('=')[1])];
    if (word === 'all' || word === 'remark') return [word, true];
    return ACTION.test(word) ? ['action', word] : ['value', scalar(word)];
  });
  return { tool, args: Object.fromEntries(entries) };
}

export function linesOf(name) {
  let wanted = {};
  return readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .flatMap((line) => {
      if (!line.startsWith('= ')) return line.split(' | ').map((text) => ({ text, ...wanted }));
      const [, kind = 'act', calls] = /^= (offer|unable|nothing)? ?(.*)/.exec(line);
      wanted = { kind, calls: calls ? calls.split(';').map(callOf) : [] };
      return [];
    });
}

/** A function from a typed text to what the router makes of it. Each text is a new turn unless one is given. */
export function routerWith(interpreter, classifier) {
  const router = new Router(interpreter, classifier, { hold: (job) => job });
  let turns = 0;
  return (text, turn = ++turns) => router.route({ turn, hypotheses: [{ text, score: 0, guided: false }] });
}

/** Parses the template syntax that docs/grammar.md describes. */
import type { Value } from '../core/types.js';
import { wordsOf } from './words.js';

export type Node =
  | { readonly type: 'words'; readonly words: readonly string[] }
  | { readonly type: 'sequence' | 'choice'; readonly parts: readonly Node[] }
  | { readonly type: 'optional' | 'repeat'; readonly part: Node }
  | { readonly type: 'rule' | 'each'; readonly name: string }
  | { readonly type: 'list' | 'number' | 'runtime'; readonly name: string; readonly slot: string }
  | { readonly type: 'text' | 'word'; readonly slot: string }
  | { readonly type: 'set'; readonly slot: string; readonly value: Value };

export class TemplateError extends Error {}

const MAX_NESTING = 24;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };
const PIECE = /<[^<>]*>|\{[^{}]*\}|[()[\]|*+<>{}]|[^()[\]|*+<>{}]+/g;

/** A slot's value as written in a template or as the key of a word list. */
export function scalarOf(text: string): Value {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

function parseBraces(piece: string): Node {
  const [, assigned, value] = piece.match(/^\{(\w+)=(.+)\}$/) ?? [];
  if (assigned && value) return { type: 'set', slot: assigned, value: scalarOf(value) };
  const [, wildcard, free] = piece.match(/^\{([*?]):(\w+)\}$/) ?? [];
  if (free) return { type: wildcard === '*' ? 'text' : 'word', slot: free };
  const [, sigil, name, slot] = piece.match(/^\{([#@]?)(\w+)(?::(\w+))?\}$/) ?? [];
  if (name) return { type: sigil === '#' ? 'number' : sigil === '@' ? 'runtime' : 'list', name, slot: slot ?? name };
  throw new TemplateError(`${piece} is no slot`);
}

function parseAngles(piece: string): Node {
  const [, each, name] = piece.match(/^<(each:)?(\w+)>$/) ?? [];
  if (name) return { type: each ? 'each' : 'rule', name };
  throw new TemplateError(`${piece} is no rule name`);
}

export function parseTemplate(template: string): Node {
  // An optional ending belongs to its word: light[s] is (light|lights).
  const pieces: string[] = template.replace(/([a-z']+)\[([a-z']+)\]/gi, '($1|$1$2)').match(PIECE) ?? [];
  pieces.reverse();

  const parseChoice = (closer: string | undefined, depth: number): Node => {
    if (depth > MAX_NESTING) throw new TemplateError(`brackets nest deeper than ${MAX_NESTING} levels`);
    let parts: Node[] = [];
    const options = [parts];
    for (let piece = pieces.pop(); piece !== closer; piece = pieces.pop()) {
      if (piece === undefined) throw new TemplateError(`"${closer}" is missing`);
      if (piece === '|') {
        parts = [];
        options.push(parts);
      } else if (piece === '*' || piece === '+') {
        const part = parts.pop();
        if (part === undefined || part.type === 'words') throw new TemplateError(`"${piece}" must follow a bracket`);
        parts.push(piece === '+' ? { type: 'repeat', part } : { type: 'optional', part: { type: 'repeat', part } });
      } else if (piece.trim() !== '') {
        parts.push(parsePiece(piece, depth));
      }
    }
    return { type: 'choice', parts: options.map((sequence) => ({ type: 'sequence', parts: sequence })) };
  };

  const parsePiece = (piece: string, depth: number): Node => {
    if (piece === '(') return parseChoice(CLOSERS[piece], depth + 1);
    if (piece === '[') return { type: 'optional', part: parseChoice(CLOSERS[piece], depth + 1) };
    if (/^[)\]<>{}]$/.test(piece)) throw new TemplateError(`"${piece}" has no partner`);
    if (piece.startsWith('{')) return parseBraces(piece);
    if (piece.startsWith('<')) return parseAngles(piece);
    // These two are words only beside digits, which a template does not spell out.
    return { type: 'words', words: /^\s*[-/]\s*$/.test(piece) ? [piece.trim()] : wordsOf(piece) };
  };

  return parseChoice(undefined, 0);
}

import { type Node, parseTemplate, TemplateError } from './template.js';

const MOST_PHRASES = 20_000;

export type Rules = Readonly<Record<string, string | readonly string[]>>;

function phrasesOf(node: Node, rules: Rules, open: readonly string[]): string[][] {
  switch (node.type) {
    case 'words':
      return [[...node.words]];
    case 'optional':
      return [[], ...phrasesOf(node.part, rules, open)];
    case 'choice':
      return node.parts.flatMap((part) => phrasesOf(part, rules, open));
    case 'sequence':
      return node.parts.reduce<string[][]>(
        (heads, part) => {
          const tails = phrasesOf(part, rules, open);
          if (heads.length * tails.length > MOST_PHRASES) {
            throw new TemplateError(`there are more than ${MOST_PHRASES} wordings`);
          }
          return heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
        },
        [[]],
      );
    case 'rule': {
      if (!Object.hasOwn(rules, node.name)) throw new TemplateError(`the rule <${node.name}> is unknown`);
      if (open.includes(node.name)) throw new TemplateError(`<${node.name}> contains itself`);
      const inner = [...open, node.name];
      return [rules[node.name] ?? []].flat().flatMap((text) => phrasesOf(parseTemplate(text), rules, inner));
    }
    default:
      throw new TemplateError('only words, brackets and rules may stand here');
  }
}

/** Every wording of a template that has no slots and no repeats, as lists of words. */
export function expand(template: string, rules: Rules = {}): string[][] {
  return phrasesOf(parseTemplate(template), rules, []).filter((words) => words.length > 0);
}

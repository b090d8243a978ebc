/** Makes tasks from a file of sentence patterns. The benchmark has one such file, and the training recipe another. */
import { z } from 'zod';
import { Document } from '../../daemon/core/document.js';
import { SEATS, type Seat, type Value } from '../../daemon/core/types.js';

export const KINDS = [
  'condition',
  'likeness',
  'situation',
  'errand',
  'refused',
  'ambiguous',
  'impossible',
  'talk',
  'single',
  'added',
] as const;
export type Kind = (typeof KINDS)[number];

const value = z.union([z.number(), z.boolean(), z.string()]);
const car = z.record(z.string(), value).default({});
/** `(a|b)` and `[a]` are as in the grammar. `<part>` is drawn once for a task, and `<part2>` draws another. */
const worded = { en: z.string().optional(), zh: z.string().optional(), plan: z.string().default(''), car };
const part = z.strictObject({
  ...worded,
  /** Of a condition: its signal, a value at which it holds, and one at which it does not. */
  test: z.tuple([z.string(), value, value]).optional(),
});
const pattern = z.strictObject({
  ...worded,
  kind: z.enum(KINDS),
  weight: z.int().positive().default(1),
  seat: z.enum(SEATS).default('front_left'),
  /** Of an errand: the place at which it must end, in each language. */
  place: z.strictObject({ en: z.string(), zh: z.string() }).optional(),
});
const schema = z.strictObject({
  version: z.literal(1),
  parts: z.record(z.string(), z.array(z.union([z.number(), part]))),
  patterns: z.array(pattern),
});

export type Patterns = z.infer<typeof schema>;
type Part = z.infer<typeof part>;

export interface Task {
  readonly kind: Kind;
  readonly lang: 'en' | 'zh';
  readonly text: string;
  readonly seat: Seat;
  readonly place?: string | undefined;
  readonly car: Readonly<Record<string, Value>>;
  /** The right steps on this car, as the model would write them. */
  readonly steps: readonly string[];
  /** Calls that the sentence holds, but that its condition rules out. */
  readonly spared: readonly string[];
}

export function loadPatterns(file: string): Patterns {
  return Document.load([file]).parse(schema);
}

function chosen(template: string, pick: <T>(list: readonly T[]) => T): string {
  const innermost = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/;
  let text = template;
  while (innermost.test(text)) {
    text = text.replace(innermost, (_, one?: string, optional?: string) =>
      one === undefined && pick([true, false]) ? '' : pick((one ?? optional ?? '').split('|')),
    );
  }
  return text;
}

/** In a plan, steps are parted by `/`. Those after `if` are for when it holds, and those after `else` for when it does not. */
function stepsOf(plan: string, truths: boolean[]): Pick<Task, 'steps' | 'spared'> {
  const [steps, spared]: [string[], string[]] = [[], []];
  let live = true;
  for (const step of plan.split('/').map((one) => one.trim())) {
    if (step === 'else') live = !live;
    else if (step.startsWith('if ') && live) {
      live = truths.shift() ?? true;
      steps.push(`${step} ${live ? 'yes' : 'no'}`);
    } else if (live) steps.push(step);
    else if (step.startsWith('do ')) spared.push(step);
  }
  return { steps, spared };
}

export function makeTask(
  { parts }: Patterns,
  from: Patterns['patterns'][number],
  lang: Task['lang'],
  random: () => number,
): Task {
  const pick = <T>(list: readonly T[]): T => list[Math.floor(random() * list.length)] as T;
  const drawn = new Map<string, Part>();
  const draw = (name: string): Part => {
    const listed = parts[name.replace(/\d$/, '')];
    if (listed === undefined) throw new Error(`no part is named ${name}`);
    const all = listed.map(
      (one): Part => (typeof one === 'number' ? { en: `${one}`, zh: `${one}`, plan: `${one}`, car: {} } : one),
    );
    const used = [...drawn.values()].map(({ plan }) => plan.split(' ')[0]);
    const spoken = all.filter((one) => one[lang] !== undefined);
    const fresh = spoken.filter(({ plan }) => !used.includes(plan.split(' ')[0]));
    if (!drawn.has(name)) drawn.set(name, pick(fresh.length > 0 ? fresh : spoken));
    return drawn.get(name) as Part;
  };
  const filled = (template: string, key: 'plan' | Task['lang']): string =>
    chosen(template, pick).replace(/<(\w+)>/g, (_, name: string) => filled(draw(name)[key] ?? '', key));
  const text = filled(from[lang] ?? '', lang)
    .replace(/ +/g, ' ')
    .replace(/ ,/g, ',')
    .trim();
  const state: Record<string, Value> = Object.assign({}, from.car, ...[...drawn.values()].map((one) => one.car));
  const truths = [...drawn.values()].flatMap(({ test }) => {
    if (test === undefined) return [];
    const holds = random() < 0.65;
    state[test[0]] = holds ? test[1] : test[2];
    return holds;
  });
  const named = Object.fromEntries(Object.entries(state).map(([signal, one]) => [`Vehicle.${signal}`, one]));
  return {
    kind: from.kind,
    lang,
    text,
    seat: from.seat,
    place: from.place?.[lang],
    car: named,
    ...stepsOf(filled(from.plan, 'plan'), truths),
  };
}

/** Each pattern `weight` times in each of its languages. */
export function roundOf(patterns: Patterns, random: () => number): Task[] {
  return patterns.patterns.flatMap((from) =>
    (['en', 'zh'] as const)
      .filter((lang) => from[lang] !== undefined)
      .flatMap((lang) => Array.from({ length: from.weight }, () => makeTask(patterns, from, lang, random))),
  );
}

/** The public lines, split, each with what its labels ask of the car. */
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { loadLanguages } from '../../daemon/core/language.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Settings } from '../../daemon/core/settings.js';
import type { Seat } from '../../daemon/core/types.js';
import { readNumber } from '../../daemon/grammar/numerals.js';
import { type Numerals, readGrammarSource } from '../../daemon/grammar/source.js';
import { wordsOf } from '../../daemon/grammar/words.js';
import { readJsonLines } from '../../drivers/formats/json-line.js';
import { type Labels, lookUp, type Mapping, type Target } from './labels.js';

export interface Wish {
  readonly target: Target;
  readonly seats: readonly Seat[] | undefined;
  /** on, off, up, down, max, min, set, changed, or "=" and a name. */
  readonly change: string;
  readonly amount?: number;
  readonly unit?: 'level' | 'percent' | 'celsius' | 'fahrenheit';
}

export interface Line {
  readonly set: string;
  readonly text: string;
  readonly heldOut: boolean;
  /** `partly`: it also asks for something that the car lacks. */
  readonly kind: 'doable' | 'partly' | 'remark' | 'nothing' | 'unclear';
  readonly wishes: readonly Wish[];
}

type Request = Wish | 'nothing' | 'unclear';

const MOST_BYTES = 1 << 24;

const mandarinLine = z.object({
  query: z.string(),
  semantics: z.array(z.object({ domain: z.string(), slots: z.record(z.string(), z.unknown()) })),
});
const englishLine = z.object({
  text: z.string(),
  intent: z.string(),
  entities: z.array(z.object({ type: z.string(), value: z.string(), start: z.int(), end: z.int() })).default([]),
});

function readLines<T>(dir: string, set: string, schema: z.ZodType<T>): T[] {
  return readJsonLines(schema, join(dir, 'text', `${set}.jsonl`), MOST_BYTES);
}

function isHeldOut(pattern: string): boolean {
  return (createHash('sha256').update(pattern.toLowerCase()).digest()[0] ?? 0) < 128;
}

function requestOf(labels: Labels, mapping: Mapping, thing: string, place: string, how: string): Request {
  const name = lookUp(mapping.things, thing) ?? 'nothing';
  const target = labels.functions[name];
  const change = target ? (lookUp(mapping.changes, `${name};${how}`) ?? 'unclear') : name;
  if (!target || change === 'nothing' || change === 'unclear') return change as Request;
  const switches = change === 'on' || change === 'off';
  if (switches && target.range && target.on === undefined) return 'unclear';
  return { target, change, seats: lookUp(mapping.places, place) };
}

function lineOf(set: string, text: string, heldOut: boolean, requests: readonly Request[]): Line {
  const wishes = requests.filter((request) => typeof request === 'object');
  const whole = wishes.length === requests.length ? 'doable' : 'partly';
  return {
    set,
    text,
    heldOut,
    wishes,
    kind: requests.includes('unclear') ? 'unclear' : wishes.length > 0 ? whole : 'nothing',
  };
}

function mandarin(dir: string, labels: Labels, numerals: Numerals): Line[] {
  const set = 'mac-slu-zh';
  return readLines(dir, set, mandarinLine).map(({ query, semantics }, i) => {
    const requests = semantics
      .filter(({ domain }) => domain === '车载控制')
      .map(({ slots }): Request => {
        const slot = (...names: string[]): string => names.map((name) => String(slots[name] ?? '')).join('');
        const how = `${slot('操作')};${slot('value')}`;
        const fields = ['位置', '对象', '对象功能', '模式', '调节内容'].map((name) => slot(name));
        const thing = [...fields, slot('功能', '子功能', '页面', '车机模块', '座椅记忆位置'), how].join(';');
        const request = requestOf(labels, labels[set], thing, slot('位置'), how);
        const [, number] =
          /([\d.零一二两三四五六七八九十百半]+(?:点[一二三四五]|度半)?)/.exec(
            slot('value').replace(/百分之|一[点些下]+/g, ''),
          ) ?? [];
        if (typeof request === 'string' || number === undefined) return request;
        if (number.endsWith('半') && number.length <= 2)
          return { ...request, change: 'set', amount: 50, unit: 'percent' };
        const unit = /[挡档级格]/.test(how) ? 'level' : /%|百分之/.test(how) ? 'percent' : undefined;
        const change = slots.操作_concrete && request.change !== 'changed' ? 'set' : request.change;
        return { ...request, change, amount: readNumber(wordsOf(number), numerals), unit };
      });
    return lineOf(set, query, i >= labels.seen[set].first, requests);
  });
}

function english(dir: string, labels: Labels, numerals: Numerals): Line[] {
  const set = 'vehicle-settings-en';
  const mapping = labels[set];
  const lines = readLines(dir, set, englishLine);
  const patterns = lines.map(({ text, entities }) =>
    entities
      .toSorted((a, b) => b.start - a.start)
      .reduce((rest, { type, start, end }) => `${rest.slice(0, start)}<${type}>${rest.slice(end)}`, text)
      .toLowerCase(),
  );
  const seen = new Set(labels.seen[set].lines.map((line) => patterns[line - 1]));
  return lines.map(({ text, intent, entities }, i): Line => {
    const heldOut = !seen.has(patterns[i]) && isHeldOut(patterns[i] ?? '');
    const all = (type: string): string =>
      entities
        .filter((entity) => entity.type === type)
        .map(({ value }) => value.toLowerCase())
        .join(' ');
    const [setting, value, amount, units] = [all('SETTING'), all('VALUE'), all('AMOUNT'), all('UNIT')];
    if (intent.endsWith('CHECK')) return lineOf(set, text, heldOut, []);
    if (intent.endsWith('DECLARATIVE')) {
      const change = lookUp(mapping.remarks, `${setting};${value}`) ?? 'unclear';
      const target = labels.functions.temperature;
      if (change === 'unclear' || !target) return lineOf(set, text, heldOut, ['unclear']);
      return {
        set,
        text,
        heldOut,
        kind: 'remark',
        wishes: [{ target, change, seats: lookUp(mapping.places, setting) }],
      };
    }
    const request = requestOf(labels, mapping, `${setting};${value};${amount};${units}`, setting, `${value};${amount}`);
    if (typeof request === 'string' || amount === '' || /max|min(?!us)/.test(amount))
      return lineOf(set, text, heldOut, [request]);
    const before = text.slice(0, entities.find(({ type }) => type === 'AMOUNT')?.start);
    const unit = (['fahrenheit', 'celsius', 'percent'] as const).find((name) =>
      units.replace('%', 'percent').includes(name),
    );
    const change = mapping.absolute.test(before) ? 'set' : request.change;
    return lineOf(set, text, heldOut, [{ ...request, change, unit, amount: readNumber(wordsOf(amount), numerals) }]);
  });
}

export function loadLines(dir: string, labels: Labels, settings: Settings): Line[] {
  const sources = new Map([...loadLanguages(settings)].map(([lang, document]) => [lang, readGrammarSource(document)]));
  const [zh, en] = [sources.get('zh')?.numerals, sources.get('en')?.numerals];
  if (!zh || !en)
    throw new InputError({ message: 'the benchmark needs the languages zh and en', remedy: 'Configure both' });
  const set = 'clinc150-en';
  const everyday = readLines(dir, set, englishLine)
    .filter(({ intent }) => !labels[set].may_act.includes(intent))
    .map(({ text }) => lineOf(set, text, isHeldOut(text), []));
  return [...mandarin(dir, labels, zh), ...english(dir, labels, en), ...everyday];
}

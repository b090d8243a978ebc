/** Turns what was said for a slot into its one normal form. */
import { dayNumber, isoDate, localTime } from '../core/clock.js';
import type { Args, Item, Value } from '../core/types.js';
import { wordsOf } from '../grammar/words.js';
import type { Flow, Slot } from './flows.js';
import type { World } from './move.js';

/** By slot: its value, or null if what was said for it cannot be right. */
export type Values = Record<string, Value | null>;

/** Kept among a task's slots, so that "tomorrow morning" still counts when the hour is said later. */
const PERIOD = 'period';
const DATE_PARTS = ['days', 'weekday', 'day'];
/** Day 0 was a Thursday, and Monday is 1. */
const weekdayOf = (day: number): number => ((day + 3) % 7) + 1;
const twoDigits = (number: number): string => String(number).padStart(2, '0');
const EDGES = /^[\s,.:;!?，。：；！？、"'“”‘’《》]+|[\s,.:;!?，。：；！？、"'“”‘’《》]+$/gu;

/** Of several values for one slot in a sentence, the last stands. */
function last(given: unknown): Value | undefined {
  return (Array.isArray(given) ? given.at(-1) : given) as Value | undefined;
}

function numberIn(args: Args, key: string): number | undefined {
  const value = last(args[key]);
  return typeof value === 'number' ? value : undefined;
}

function timeOf(args: Args, earliestHour: number, period: Value | undefined): string | null {
  let hour = numberIn(args, 'hour') ?? 0;
  let minute = numberIn(args, 'minute') ?? 0;
  // As a recogniser writes them: 730, and 7.30.
  if (hour >= 100) [hour, minute] = [Math.floor(hour / 100), hour % 100];
  else if (!Number.isInteger(hour)) [hour, minute] = [Math.floor(hour), Math.round((hour % 1) * 100)];
  if (hour > 24 || minute > 59 || !Number.isInteger(minute)) return null;
  if (hour === 12) hour = period === 'am' || period === 'night' ? 0 : 12;
  else if (hour < 12 && hour > 0 && period !== 'am' && (period === 'pm' || period === 'night' || hour < earliestHour))
    hour += 12;
  const minutes = (hour * 60 + minute - (numberIn(args, 'minutes_to') ?? 0) + 1440) % 1440;
  return `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

/** A day that is named in part is the next such day. */
function dateOf(args: Args, nowMs: number): string | null {
  const now = localTime(nowMs);
  const [days, weekday, day, month, year] = ['days', 'weekday', 'day', 'month', 'year'].map((key) =>
    numberIn(args, key),
  );
  if (day !== undefined) {
    const months = Array.from({ length: 14 }, (_, ahead) => now.month - 1 + ahead);
    const candidates = months.map((count) =>
      dayNumber(year ?? now.year + Math.floor(count / 12), month ?? (count % 12) + 1, day),
    );
    const found = candidates.find((one) => one !== undefined && one >= now.day);
    return found === undefined ? null : isoDate(found);
  }
  if (weekday === undefined)
    return days !== undefined && Number.isInteger(days) && days <= 366 ? isoDate(now.day + days) : null;
  const ahead = weekday - weekdayOf(now.day);
  const weeks = numberIn(args, 'weeks');
  return isoDate(now.day + (weeks ? ahead + 7 * weeks : (ahead + 7) % 7));
}

/** Today, or tomorrow if that time of day has passed. */
export function soonestDate(time: string, nowMs: number): string {
  const { day, minute } = localTime(nowMs);
  return isoDate(day + (`${twoDigits(Math.floor(minute / 60))}:${twoDigits(minute % 60)}` > time ? 1 : 0));
}

/** Full-width and traditional characters become the usual ones, so that a search finds the same. */
function plain(said: Value): string {
  return String(said)
    .replace(/[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]/g, (character) => character.normalize('NFKC'))
    .replace(/\p{Script=Han}/gu, (character) => wordsOf(character)[0] ?? character);
}

/** A name loses the punctuation around it, and a spelt-out number becomes its digits. */
function nameOf(said: string, digits: World['digits']): string | null {
  const words = wordsOf(said);
  const spelt = words.map((word) => (/^[\d.]+$/.test(word) ? word.replaceAll('.', '') : digits.get(word))).join('');
  const dialled = spelt.length > 2 && words.every((word) => /^\d/.test(word) || digits.has(word));
  if (dialled) return said.includes('+') ? `+${spelt}` : spelt;
  return plain(said).replace(EDGES, '').replace(/\s+/g, ' ') || null;
}

function normalise(name: string, slot: Slot, args: Args, known: Item, world: World): Values {
  if (slot.type === 'date') return DATE_PARTS.some((key) => key in args) ? { [name]: dateOf(args, world.nowMs) } : {};
  if (slot.type === 'time') {
    const said = last(args[PERIOD]);
    const period: Values = said === undefined ? {} : { [PERIOD]: said };
    const [hour, minute] = String(known[name] ?? '')
      .split(':')
      .map(Number);
    // "No, in the morning" moves the hour that stands.
    const parts = 'hour' in args ? args : said !== undefined && hour ? { hour: hour % 12 || 12, minute } : undefined;
    return parts ? { ...period, [name]: timeOf(parts, slot.earliest_hour, said ?? known[PERIOD]) } : period;
  }
  const said = last(args[name]);
  if (said === undefined || slot.type === 'item') return {};
  if (slot.type === 'count') {
    return {
      [name]: Number.isInteger(said) && Number(said) >= slot.range[0] && Number(said) <= slot.range[1] ? said : null,
    };
  }
  if (slot.type === 'value') return { [name]: said };
  if (slot.type === 'text')
    return { [name]: slot.dictated ? `${args.lead ?? ''}${said}`.trim() : plain(said).replace(EDGES, '') || null };
  const [, head, tail] = (slot.overflow && String(said).match(/^(.+?)[,:，：]\s*(.+)$/su)) || [];
  if (slot.overflow && head && tail && !(slot.overflow in args))
    return { [name]: nameOf(head, world.digits), [slot.overflow]: tail };
  return { [name]: nameOf(String(said), world.digits) };
}

/** The values that a template's arguments give to a flow's slots. `known` are those that it has. */
export function valuesOf(args: Args, flow: Flow, known: Item, world: World): Values {
  const all = flow.slots.map((name) => normalise(name, world.flows.slots[name] as Slot, args, known, world));
  return Object.assign({}, ...all);
}

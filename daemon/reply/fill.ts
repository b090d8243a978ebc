/** Fills a reply's template: `{fact}`, `{fact:date}`, `{fact:time}`, and `[parts]` that go if they lack a fact. */
import { dayNumber } from '../core/clock.js';
import type { Facts, Lang } from '../core/types.js';

const SLOT = /\{(\w+)(?::(date|time))?\}/g;
const OPTIONAL = /\[([^[\]]*)\]/g;
const MINUTE_MS = 60_000;
const DAY_MS = 1440 * MINUTE_MS;

const STYLES = {
  date: { weekday: 'long', month: 'long', day: 'numeric', timeZone: 'UTC' },
  time: { hour: 'numeric', minute: '2-digit', timeZone: 'UTC' },
} as const;

/** A formatter costs milliseconds to make, so each is made once. */
const formatters = new Map<string, Intl.DateTimeFormat>();

function momentOf(text: string, style: keyof typeof STYLES): number | undefined {
  const [, a, b, c] = text.match(style === 'date' ? /^(\d{4})-(\d\d)-(\d\d)$/ : /^([01]\d|2[0-3]):([0-5]\d)$/) ?? [];
  if (a === undefined) return undefined;
  if (style === 'time') return (Number(a) * 60 + Number(b)) * MINUTE_MS;
  const day = dayNumber(Number(a), Number(b), Number(c));
  return day === undefined ? undefined : day * DAY_MS;
}

/** What is not in the normal form is said as it stands. */
function format(text: string, style: keyof typeof STYLES, lang: Lang): string {
  const moment = momentOf(text, style);
  if (moment === undefined) return text;
  const key = `${lang} ${style}`;
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(lang, STYLES[style]);
  formatters.set(key, formatter);
  return formatter.format(moment).replace(/\s/g, ' ');
}

/** Facts go in last and in one pass, so that brackets and braces in a user's or a service's words stay as they are. */
export function fill(template: string, facts: Facts, lang: Lang): string {
  const known = (name = ''): boolean => Object.hasOwn(facts, name) && facts[name] !== undefined;
  return template
    .replace(OPTIONAL, (_whole, part: string) =>
      [...part.matchAll(SLOT)].every(([, name]) => known(name)) ? part : '',
    )
    .replace(SLOT, (_whole, name: string, style?: keyof typeof STYLES) => {
      const text = known(name) ? String(facts[name]) : '';
      return style ? format(text, style, lang) : text;
    });
}

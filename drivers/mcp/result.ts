/** Cuts what a server returned down to flat values of bounded size. */
import type { Item, ServiceData, Value } from '../../daemon/core/types.js';

const MOST_ITEMS = 12;
const MOST_FIELDS = 16;
const LONGEST_TEXT = 200;
const FIELD_NAME = /^[A-Za-z]\w{0,31}$/;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function flatValue(value: unknown): Value | undefined {
  if (typeof value !== 'string')
    return typeof value === 'boolean' || Number.isFinite(value) ? (value as Value) : undefined;
  const kept = value.slice(0, LONGEST_TEXT);
  return kept.replace(/[\p{Cc}\p{Cf}\p{Cs}\s]+/gu, ' ').trim();
}

function flatten(record: Record<string, unknown>): Item {
  const fields = Object.entries(record).flatMap(([name, given]) => {
    const value = flatValue(given);
    return value !== undefined && FIELD_NAME.test(name) ? [[name, value] as const] : [];
  });
  return Object.fromEntries(fields.slice(0, MOST_FIELDS));
}

/** Older servers put their JSON in a text block. */
function parsed(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : { text };
  } catch {
    return { text };
  }
}

export function dataOf({ structuredContent, content }: Record<string, unknown>): ServiceData {
  const block = (Array.isArray(content) ? content : []).find((one) => isRecord(one) && one.type === 'text');
  const answer = structuredContent ?? (block ? parsed(String(block.text)) : {});
  const list = isRecord(answer) ? answer.items : answer;
  return {
    fields: isRecord(answer) ? flatten(answer) : {},
    items: Array.isArray(list) ? list.filter(isRecord).slice(0, MOST_ITEMS).map(flatten) : [],
  };
}

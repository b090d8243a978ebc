/** Where a turn's time went. */
import type { Span, TurnTraced } from '../../app/api.js';
import { html, styled } from './dom.js';
import type { Page } from './page.js';

/** It mostly waits for a motor, and would leave every other bar a hair. It is cut to this share of the width. */
const WAITING = 'feedback';
const WAITING_SHARE = 0.25;

const endOf = ({ start_ms, ms }: Span): number => start_ms + ms;

/** From a time to its place between 0 and 1, and whether the waits were cut short for that. */
function scaleOf(spans: readonly Span[]): { at(ms: number): number; cut: boolean } {
  const [from, to] = [Math.min(...spans.map(({ start_ms }) => start_ms)), Math.max(...spans.map(endOf))];
  const waits = spans.filter(({ stage }) => stage === WAITING);
  const waitedBy = (atMs: number): number =>
    waits.reduce((sum, { start_ms, ms }) => sum + Math.max(0, Math.min(ms, atMs - start_ms)), 0);
  const [waitedMs, workedMs] = [waitedBy(to), to - from - waitedBy(to)];
  const shrink = Math.min(1, (workedMs * WAITING_SHARE) / (1 - WAITING_SHARE) / waitedMs || 1);
  const drawn = (atMs: number): number => atMs - from - waitedBy(atMs) * (1 - shrink);
  return { at: (ms) => drawn(ms) / (drawn(to) || 1), cut: shrink < 1 };
}

export function waterfall({ word, term }: Page, { spans, result }: TurnTraced): HTMLElement {
  const { frame, total = 0 } = result.ms;
  const whole = { stage: 'total', start_ms: 0, ms: total };
  const { at, cut } = scaleOf([...spans, whole]);
  const timed = spans.toSorted((a, b) => a.start_ms - b.start_ms);
  const stages = [...new Set(timed.map(({ stage }) => stage))].map((stage) =>
    timed.filter((one) => one.stage === stage),
  );
  const marks = frame === undefined ? [] : [[{ stage: 'frame', start_ms: 0, ms: frame }]];
  const rows = [...stages, ...marks, [whole]].map((parts) => {
    const stage = parts[0]?.stage ?? '';
    const ms = parts.reduce((sum, part) => sum + part.ms, 0);
    const bars = parts.map((part) => styled(html('i'), { from: at(part.start_ms), to: at(endOf(part)) }));
    return html(
      'tr',
      { 'data-stage': stage, class: cut && stage === WAITING && 'cut' },
      html('th', { scope: 'row' }, term('stage', stage)),
      html('td', { class: 'bars' }, ...bars),
      html('td', {}, word('milliseconds', { ms: ms.toFixed(ms < 100 ? 1 : 0) })),
    );
  });
  const note = cut && html('caption', {}, word('wait_cut'));
  return html('table', { class: 'waterfall' }, note, html('tbody', {}, ...rows));
}

/** All that is known of one turn. */
import type { ActionResult, PlanTree, TurnTraced } from '../../app/api.js';
import { type Child, fill, html, panel } from './dom.js';
import { verdictsOf } from './layers.js';
import { type Page, shortName } from './page.js';
import { waterfall } from './waterfall.js';

const MARKS = { approve: '✓', confirm: '?', reject: '✕', skipped: '–' } as const;

const part = (id: string, title: string, ...children: Child[]): HTMLElement =>
  html('div', { id, class: 'part' }, html('h3', {}, title), ...children);
const faint = (text: string): HTMLElement => html('p', { class: 'faint' }, text);

export function outcomeBadge({ term }: Page, { decision, outcome }: ActionResult): HTMLElement {
  const kind =
    outcome === null ? decision : { confirmed: 'approve', unconfirmed: 'confirm', failed: 'reject' }[outcome];
  return html('span', { class: `badge ${kind}` }, outcome ? term('outcome', outcome) : term('decision', decision));
}

function actionCard(page: Page, action: ActionResult): HTMLElement {
  const { word, term } = page;
  const { tool, args, rule, reason, signals } = action;
  const layers = verdictsOf(action).map(([layer, verdict]) =>
    html(
      'li',
      { class: verdict, 'data-layer': layer },
      html('b', {}, term('layer', layer)),
      html('span', {}, html('span', { 'aria-hidden': 'true' }, `${MARKS[verdict]} `), term('verdict', verdict)),
    ),
  );
  const targets = Object.entries(signals).map(([signal, to]) =>
    html('li', {}, `${shortName(signal)} → ${to === null ? word('stop') : page.shown(signal, to)}`),
  );
  return html(
    'div',
    { class: 'action' },
    html(
      'div',
      { class: 'line' },
      html('code', { class: 'tool' }, tool),
      html('span', { class: 'faint' }, `${word('rule')} `, html('code', {}, rule), reason && ` · ${reason}`),
      outcomeBadge(page, action),
    ),
    html('ol', { class: 'layers' }, ...layers),
    html('ul', { class: 'targets' }, ...(targets.length > 0 ? targets : [html('li', {}, JSON.stringify(args))])),
  );
}

function planTree({ word }: Page, { gloss, nodes, ending }: PlanTree): HTMLElement {
  const below = (parent: number | null): Child => {
    const items = nodes
      .filter((node) => node.parent === parent)
      .map(({ id, step, observation, probability, abandoned, drifted }) =>
        html(
          'li',
          {},
          html(
            'div',
            { class: abandoned ? 'node abandoned' : 'node' },
            html('code', {}, step),
            html('span', { class: 'badge' }, `${Math.round(100 * probability)}%`),
            drifted && html('span', { class: 'badge confirm' }, word('drifted')),
            abandoned && html('span', { class: 'badge reject' }, word('abandoned')),
            observation && html('small', {}, observation),
          ),
          below(id),
        ),
      );
    return items.length > 0 && html('ul', {}, ...items);
  };
  const last = html('p', { class: 'faint' }, `${word('ending')} `, html('code', {}, ending));
  return html('div', { class: 'tree' }, html('div', { class: 'node' }, gloss), below(null), last);
}

function weighing(
  { term }: Page,
  { persona, style, context, weights }: NonNullable<TurnTraced['fusion']>,
): HTMLElement {
  const shares = Object.entries(weights).map(([policy, weight]) =>
    html('span', { class: 'badge' }, `${term('weight', policy)} ${Math.round(100 * weight)}%`),
  );
  return html('div', { class: 'frames' }, html('code', {}, [persona, style, context].join(' · ')), ...shares);
}

function partsOf(page: Page, turn: TurnTraced): Child[] {
  const { word, term } = page;
  const { result, hypotheses, fusion } = turn;
  const { heard, lang, route, frames, plan } = result;
  const actions = [...result.lookups, ...result.actions];
  const transcripts = hypotheses.map(({ text, score, guided }) =>
    html('li', {}, `${word(guided ? 'guided' : 'free')} ${score.toFixed(2)} · ${text}`),
  );
  return [
    html(
      'div',
      { class: 'pair' },
      part(
        'heard',
        word('heard'),
        html('p', { class: 'quote', lang }, heard || word('nothing_heard')),
        transcripts.length > 0 && html('ul', { class: 'targets', 'aria-label': word('hypotheses') }, ...transcripts),
      ),
      part('route', word('route'), html('span', { class: 'badge accent' }, term('route', route))),
    ),
    plan && part('plan', word('plan'), planTree(page, plan)),
    part(
      'sandbox',
      word('sandbox'),
      ...actions.map((action) => actionCard(page, action)),
      actions.length === 0 && faint(word('no_actions')),
    ),
    part(
      'frames',
      word('frames'),
      frames.length > 0
        ? html('ul', { class: 'frames' }, ...frames.map((frame) => html('li', {}, frame)))
        : faint(word('no_frames')),
    ),
    part('latency', word('latency'), waterfall(page, turn)),
    !plan && part('plan', word('plan'), faint(word(page.setup.daemon.planner ? 'no_plan' : 'planner_off'))),
    fusion && part('fusion', word('fusion'), weighing(page, fusion)),
  ];
}

export function turnPanel(page: Page): { element: HTMLElement; show(turn: TurnTraced | undefined): void } {
  const body = html('div', { class: 'scrolls', tabindex: 0, role: 'group', 'aria-labelledby': 'turn-title' });
  return {
    element: panel('turn', page.word('turn'), [], body),
    show: (turn) => fill(body, ...(turn ? partsOf(page, turn) : [faint(page.word('no_turn'))])),
  };
}

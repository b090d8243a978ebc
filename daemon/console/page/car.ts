/** The drawing, its gauges, and the same in words. */
import type { CarDrawing } from './car-drawing.js';
import { html, panel, setText } from './dom.js';
import { known, type Page, type Panel, shortName } from './page.js';

export function carPanel(page: Page, drawing: CarDrawing): Panel {
  const { word, setup } = page;
  const cells: (readonly [signal: string, cell: HTMLElement])[] = [];
  const cell = (tag: 'dd' | 'td', signal: string): HTMLElement => {
    const element = html(tag, { 'data-signal': signal });
    cells.push([signal, element]);
    return element;
  };
  const gauges = Object.entries(setup.gauges).map(([name, signal]) =>
    html('div', {}, html('dt', {}, word(name)), cell('dd', signal)),
  );
  const rows = Object.keys(setup.daemon.signals).map((signal) =>
    html('tr', {}, html('th', { scope: 'row' }, shortName(signal)), cell('td', signal)),
  );
  const head = html('tr', {}, ...['signal', 'value'].map((key) => html('th', { scope: 'col' }, word(key))));
  const doubt = html('span', { class: 'badge confirm', role: 'status' });
  const element = panel(
    'car',
    word('car'),
    [doubt],
    drawing.element,
    html('dl', { class: 'gauges' }, ...gauges),
    html(
      'details',
      {},
      html('summary', {}, word('all_signals')),
      html('table', { class: 'signals' }, html('thead', {}, head), html('tbody', {}, ...rows)),
    ),
  );
  return {
    element,
    show(live) {
      drawing.show(live);
      for (const [signal, one] of cells) setText(one, page.shown(signal, known(live, signal)));
      const count = Object.values(live.car.unknown).filter((reason) => reason !== 'unmapped').length;
      setText(doubt, count > 0 ? word('unknown_signals', { count }) : '');
    },
  };
}

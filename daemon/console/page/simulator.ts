/** The controls of the simulated car. They are not built on a real bus. */
import type { Fault, Seat, Value } from '../../app/api.js';
import type { Control, Live } from '../wire.js';
import { button, field, html, panel, select, setText } from './dom.js';
import { known, type Page, type Panel, SEATS } from './page.js';

const FAULTS: readonly (Fault | 'none')[] = ['none', 'ecu_silent', 'bus_off', 'bad_crc'];
const SLIDER_STEP = 5;

function controlOf(page: Page, name: string, control: Control): Panel {
  const { word } = page;
  const { signal } = control;
  /** While a change is under way, a report of the old value must not take the control back. */
  let changes = 0;
  let putBack: (() => void) | undefined;
  const set = async (value: Value | undefined): Promise<void> => {
    changes++;
    const done = await page.ask('simulate', { car: { [signal]: value } });
    changes--;
    if (!done) putBack?.();
  };
  const following = (element: HTMLElement, show: (value: Value) => void): Panel => ({
    element,
    show(live) {
      // A report that no longer holds is good enough to begin with, but must not undo a change.
      const value = putBack ? known(live, signal) : live.car.values[signal];
      if (value !== undefined) putBack = () => show(value);
      if (changes === 0 && value !== undefined && !element.matches(':active')) show(value);
    },
  });
  if ('choices' in control) {
    const { choices } = control;
    const names = Object.keys(choices);
    const input = select(
      names.map((key) => [key, word(key)]),
      (key) => set(choices[key]),
      { name },
    );
    return following(field(word(name), input), (value) => {
      input.value = names.find((key) => choices[key] === value) ?? '';
    });
  }
  if ('up_to' in control) {
    const shown = html('span', { class: 'reading', 'aria-hidden': 'true' });
    const tell = (): void => setText(shown, page.shown(signal, input.valueAsNumber));
    const range = { type: 'range', name, min: 0, max: control.up_to, step: SLIDER_STEP, value: 0 };
    const input: HTMLInputElement = html('input', { ...range, input: tell, change: () => set(input.valueAsNumber) });
    const element = field(word(name), input, shown);
    element.classList.add('wide');
    return following(element, (value) => {
      input.value = String(value);
      setText(shown, page.shown(signal, value));
    });
  }
  const { on, off } = control;
  const change = (): unknown => set(input.checked ? on : off);
  const input: HTMLInputElement = html('input', { type: 'checkbox', role: 'switch', name, change });
  return following(html('label', { class: 'switch' }, input, word(name)), (value) => {
    const nearer = Math.abs(Number(value) - Number(on)) < Math.abs(Number(value) - Number(off));
    input.checked = typeof value === 'number' ? nearer : value !== off;
  });
}

export function simulatorPanel(page: Page, controls: Readonly<Record<string, Control>>, onSeat: () => void): Panel {
  const { word, term, choices } = page;
  const all = Object.entries(controls).map(([name, control]) => controlOf(page, name, control));
  const elements = all.map(({ element }) => element);
  const fault = select(
    FAULTS.map((name) => [name, term('fault', name)]),
    (name) => page.ask('simulate', { fault: name === 'none' ? null : name }),
    { name: 'fault' },
  );
  const chooseSeat = (name: string): void => {
    choices.seat = name as Seat;
    onSeat();
  };
  const seat = select(
    SEATS.map((name) => [name, page.seatName(name)]),
    chooseSeat,
    { name: 'seat' },
  );
  seat.value = page.seat ?? '';
  const element = panel(
    'simulator',
    word('simulator'),
    [button(word('reset_car'), () => page.ask('simulate', { reset: true }), { class: 'quiet' })],
    html(
      'div',
      { class: 'controls' },
      ...elements.filter((one) => one.matches('.field')),
      field(word('seat'), seat),
      field(word('fault'), fault),
    ),
    html('div', { class: 'switches' }, ...elements.filter((one) => one.matches('.switch'))),
  );
  return {
    element,
    show(live: Live) {
      for (const control of all) control.show(live);
      fault.value = live.car.fault ?? 'none';
    },
  };
}

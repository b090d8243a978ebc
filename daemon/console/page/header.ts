import type { PowerState } from '../../app/api.js';
import { button, field, html, select, setText } from './dom.js';
import type { Choices, Page, Panel } from './page.js';

const HOLDS: readonly (PowerState | 'auto')[] = ['auto', 'parked', 'standby', 'active'];

export function header(page: Page, onTab: (tab: Choices['tab']) => void, onLanguage: (lang: string) => void): Panel {
  const { word, term, setup, choices } = page;
  const { vehicle, simulated } = setup.daemon;
  const power = html('span', { id: 'power', class: 'power' });
  const hold = select(
    HOLDS.map((state) => [state, term('power', state)]),
    (state) => page.ask('power', { state }),
    { name: 'hold' },
  );
  const tabs = (['live', 'memory'] as const).map((tab) => button(word(tab), () => onTab(tab), { 'data-tab': tab }));
  const languages = Object.entries(setup.languages).map(([lang, { words }]) =>
    button(words.language ?? lang, () => onLanguage(lang), { lang, 'aria-pressed': String(lang === choices.lang) }),
  );
  const element = html(
    'header',
    {},
    html('h1', {}, html('img', { src: 'icon.svg', alt: '' }), word('title')),
    html('nav', { class: 'segments', 'aria-label': word('pages') }, ...tabs),
    html(
      'span',
      { class: `badge ${simulated ? 'accent' : 'confirm'}` },
      `${word(simulated ? 'simulated' : 'real_bus')} · ${vehicle}`,
    ),
    html('span', { class: 'field apart' }, html('span', {}, word('power')), power),
    field(word('hold'), hold),
    html('div', { class: 'segments', role: 'group', 'aria-label': word('language_label') }, ...languages),
  );
  return {
    element,
    show(live) {
      setText(power, term('power', live.power));
      power.dataset.state = live.power;
      hold.value = live.power_held ?? 'auto';
    },
  };
}

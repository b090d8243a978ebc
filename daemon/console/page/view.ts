/** Every panel, for one car and in one language. */
import type { Live, Said } from '../wire.js';
import { carPanel } from './car.js';
import { CarDrawing } from './car-drawing.js';
import { type ComposerHooks, composer } from './composer.js';
import { Conversation } from './conversation.js';
import { fill, html } from './dom.js';
import { flowPanel } from './flow.js';
import { header } from './header.js';
import { MemoryPage } from './memory.js';
import type { Choices, Page, Panel } from './page.js';
import { simulatorPanel } from './simulator.js';
import { turnPanel } from './turn.js';

export interface ViewHooks extends ComposerHooks {
  onLanguage(lang: string): void;
}

export class View {
  readonly #panels: readonly Panel[];
  readonly #conversation: Conversation;
  readonly #memory: MemoryPage;
  readonly #tabs: Readonly<Record<Choices['tab'], HTMLElement>>;

  /** It takes the place of whatever the document showed. */
  constructor(
    readonly page: Page,
    alerts: HTMLElement,
    hooks: ViewHooks,
  ) {
    const { controls } = page.setup;
    const drawing = new CarDrawing(page);
    const top = header(page, (tab) => this.#turnTo(tab), hooks.onLanguage);
    const [car, flow, turn, entry] = [carPanel(page, drawing), flowPanel(page), turnPanel(page), composer(page, hooks)];
    const simulator = controls && simulatorPanel(page, controls, () => drawing.markSpeaker());
    this.#conversation = new Conversation(page, entry.element, turn.show);
    this.#memory = new MemoryPage(page);
    this.#panels = [top, car, flow, entry, this.#memory, ...(simulator ? [simulator] : [])];
    const live = html(
      'div',
      { class: 'live' },
      html('div', { class: 'column' }, car.element, simulator?.element),
      this.#conversation.element,
      turn.element,
      flow.element,
    );
    this.#tabs = { live, memory: this.#memory.element };
    const skip = html('a', { class: 'skip', href: '#command', click: () => this.#turnTo('live') }, page.word('skip'));
    document.title = page.word('title');
    document.documentElement.lang = page.choices.lang;
    fill(document.body, skip, top.element, alerts, html('main', {}, live, this.#memory.element));
    this.#turnTo(page.choices.tab);
  }

  show(live: Live): void {
    for (const panel of this.#panels) panel.show(live);
  }

  replace(history: readonly Said[], erased = false): void {
    this.#conversation.replace(history, erased);
    void this.#memory.refresh();
  }

  add(said: Said): void {
    this.#conversation.add(said);
    void this.#memory.refresh();
  }

  #turnTo(tab: Choices['tab']): void {
    this.page.choices.tab = tab;
    for (const [name, element] of Object.entries(this.#tabs)) {
      element.hidden = name !== tab;
      document.querySelector(`[data-tab="${name}"]`)?.setAttribute('aria-pressed', String(name === tab));
    }
    void this.#memory.refresh();
  }
}

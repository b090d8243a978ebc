/** What has been said, of which one turn is chosen for a closer look, and its saving as a scenario. */
import type { TurnTraced } from '../../app/api.js';
import type { Said, SavedScenario } from '../wire.js';
import { button, download, fill, html, panel, setText } from './dom.js';
import type { Page } from './page.js';
import { outcomeBadge } from './turn.js';

export class Conversation {
  readonly element: HTMLElement;
  readonly #log = html('div', { class: 'log scrolls', role: 'log' });
  readonly #note = html('p', { class: 'note', role: 'status' });

  constructor(
    private readonly page: Page,
    composer: HTMLElement,
    private readonly onChoice: (turn: TurnTraced | undefined) => void,
  ) {
    const { word } = page;
    const tools = [
      button(word('save_scenario'), () => this.#save(), { id: 'save' }),
      button(word('clear'), () => page.ask('clear'), { class: 'quiet' }),
    ];
    this.#log.dataset.empty = word('no_turns');
    this.element = panel('conversation', word('conversation'), tools, this.#note, this.#log, composer);
  }

  replace(history: readonly Said[], erased: boolean): void {
    fill(this.#log);
    setText(this.#note, erased ? this.page.word('cleared_by_erasure') : '');
    this.onChoice(undefined);
    for (const said of history) this.add(said);
  }

  add(said: Said): void {
    const log = this.#log;
    const entry = 'turn' in said ? this.#turn(said.turn) : this.#prompt(said.prompt, said.lang);
    if (log.childElementCount === 0) setText(this.#note, '');
    log.append(entry);
    if (log.childElementCount > this.page.setup.mostSaid) log.firstElementChild?.remove();
    if ('turn' in said) this.#choose(entry, said.turn);
    log.scrollTop = log.scrollHeight;
  }

  #prompt(text: string, lang: string | undefined): HTMLElement {
    const kind = html('span', { class: 'faint' }, this.page.word('unasked'));
    return html('div', { class: 'said unasked' }, kind, html('span', { class: 'reply', lang }, text));
  }

  #turn(turn: TurnTraced): HTMLElement {
    const { page } = this;
    const { heard, reply, lang, actions } = turn.result;
    const badges = new Map(
      actions.map((action) => [`${action.decision} ${action.outcome}`, outcomeBadge(page, action)]),
    );
    const entry: HTMLElement = html(
      'button',
      { type: 'button', class: 'said', click: () => this.#choose(entry, turn) },
      html('span', { class: 'line' }, html('span', { class: 'faint' }, page.seatName(turn.seat)), ...badges.values()),
      html('span', { class: 'words', lang }, heard || page.word('nothing_heard')),
      reply && html('span', { class: 'reply', lang }, reply),
    );
    return entry;
  }

  #choose(entry: HTMLElement, turn: TurnTraced): void {
    this.#log.querySelector('[aria-current]')?.removeAttribute('aria-current');
    entry.setAttribute('aria-current', 'true');
    this.onChoice(turn);
  }

  async #save(): Promise<void> {
    const { word } = this.page;
    setText(this.#note, word('saving'));
    const saved = await this.page.ask<SavedScenario>('scenario');
    if (saved === undefined) return setText(this.#note, '');
    const { text, steps, command, leftOut } = saved;
    download('scenario.jsonl', text);
    const caveat = leftOut > 0 && html('b', {}, ` ${word('left_out', { count: leftOut })}`);
    fill(this.#note, `${word('saved', { steps })} `, html('code', {}, command), caveat);
  }
}

/** What is remembered of the driver: consent, editing, export and erasure. */
import type { MemoryEntry, MemoryStatus, ResultOf } from '../../app/api.js';
import type { Live } from '../wire.js';
import { button, download, field, fill, form, html, panel, setText } from './dom.js';
import type { Page, Panel } from './page.js';

/** The other kinds are learned, and can only be deleted. */
const EDITABLE = /^(setting|place|note)\./;
const CONSENT = 'consent';

/** A value as `memory.set` takes it back. */
function textOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if ('address' in value) return String(value.address);
  return 'latitude' in value && 'longitude' in value ? `${value.latitude},${value.longitude}` : JSON.stringify(value);
}

export class MemoryPage implements Panel {
  readonly element: HTMLElement;
  readonly #standing = html('p', { role: 'status' });
  readonly #done = html('span', { class: 'faint', role: 'status' });
  readonly #entries = html('div');
  readonly #name = html('input', { type: 'text', name: 'profile', required: true, autocomplete: 'off' });
  readonly #consent = button('', () => this.#changeConsent(), { id: 'consent' });
  readonly #adding: HTMLFieldSetElement;
  readonly #dialog = html('dialog', { 'aria-labelledby': 'question' });
  #status: MemoryStatus | undefined;
  /** What the table shows. Drawing it again would throw away an edit in progress. */
  #drawn = '';

  constructor(private readonly page: Page) {
    const { word } = page;
    const text = { type: 'text', required: true, autocomplete: 'off', spellcheck: 'false' };
    const key = html('input', { ...text, name: 'key', placeholder: word('key_hint') });
    const value = html('input', { ...text, name: 'value' });
    const add = async (): Promise<void> => {
      const entry = { profile: this.#status?.profile, key: key.value, value: value.value };
      if (await this.#change('memory.set', entry, 'stored')) adder.reset();
    };
    const submit = (label: string): HTMLElement => html('button', {}, word(label));
    this.#adding = html(
      'fieldset',
      { class: 'line' },
      field(word('key'), key),
      field(word('value'), value),
      submit('add'),
    );
    const adder = form(add, {}, this.#adding);
    const erase = (): void =>
      this.#ifSure(word('sure_erase'), () => this.#change('memory.erase', { yes: true }, 'erased'));
    const chooser = form(
      () => page.ask('profile', { name: this.#name.value }),
      { class: 'line' },
      field(word('profile'), this.#name),
      submit('switch_profile'),
    );
    this.element = html(
      'div',
      { class: 'memory' },
      panel('driver', word('consent'), [], chooser, html('div', { class: 'line' }, this.#standing, this.#consent)),
      panel('entries', word('entries'), [this.#done], this.#entries, adder),
      panel(
        'everybody',
        word('everybody'),
        [
          button(word('export'), () => this.#export(), { id: 'export' }),
          button(word('erase'), erase, { id: 'erase', class: 'danger' }),
        ],
        html('p', { class: 'faint' }, word('everybody_hint')),
      ),
      this.#dialog,
    );
  }

  show({ memory }: Live): void {
    if (JSON.stringify(memory) === JSON.stringify(this.#status)) return;
    const { word } = this.page;
    const { profile, guest, consent, fault } = memory;
    if (profile !== this.#status?.profile) this.#name.value = profile;
    this.#status = memory;
    const standing = guest ? 'guest' : consent ? 'consent_given' : 'consent_missing';
    setText(this.#standing, fault ? word('memory_fault', { fault }) : word(standing, { profile }));
    setText(this.#consent, word(consent ? 'withdraw_consent' : 'give_consent'));
    this.#consent.className = consent ? 'danger' : 'primary';
    this.#consent.hidden = guest;
    this.#adding.disabled = !consent;
    void this.refresh();
  }

  /** Reading starts the database's process, so it waits until this page is looked at. */
  async refresh(): Promise<void> {
    const { page } = this;
    const profile = this.#status?.profile;
    if (page.choices.tab !== 'memory' || profile === undefined) {
      this.#drawn = '';
      return fill(this.#entries);
    }
    const listed = await page.ask<ResultOf<'memory.list'>>('memory.list', { profile });
    const drawn = JSON.stringify([profile, listed]);
    if (profile !== this.#status?.profile || drawn === this.#drawn) return;
    this.#drawn = drawn;
    const rows = listed?.entries.filter(({ key }) => key !== CONSENT).map((entry) => this.#row(entry, profile)) ?? [];
    const titles = ['key', 'value', 'days_left', 'actions'].map((key) => html('th', { scope: 'col' }, page.word(key)));
    const table = html('table', {}, html('thead', {}, html('tr', {}, ...titles)), html('tbody', {}, ...rows));
    const focused = this.#entries.contains(document.activeElement);
    fill(this.#entries, rows.length > 0 ? table : listed && html('p', { class: 'faint' }, page.word('no_entries')));
    if (focused) this.#adding.querySelector('input')?.focus();
  }

  #row({ key, value, days_left }: MemoryEntry, profile: string): HTMLElement {
    const { word } = this.page;
    const named = (label: string): Record<string, string> => ({ 'aria-label': `${word(label)} ${key}` });
    const input = html('input', { type: 'text', value: textOf(value), spellcheck: 'false', ...named('value') });
    const save = (): unknown => this.#change('memory.set', { profile, key, value: input.value }, 'stored');
    const editable = EDITABLE.test(key);
    return html(
      'tr',
      { 'data-key': key },
      html('th', { scope: 'row' }, html('code', {}, key)),
      html('td', {}, editable ? form(save, {}, input) : textOf(value)),
      html('td', {}, String(days_left ?? '∞')),
      html(
        'td',
        { class: 'line' },
        editable && button(word('save'), save, named('save')),
        button(word('delete'), () => this.#change('memory.delete', { profile, key }, 'erased'), named('delete')),
      ),
    );
  }

  async #change(action: string, body: object, done: string): Promise<boolean> {
    setText(this.#done, '');
    if ((await this.page.ask(action, body)) === undefined) return false;
    await this.refresh();
    setText(this.#done, this.page.word(done));
    return true;
  }

  #changeConsent(): void {
    const { profile = '', consent } = this.#status ?? {};
    const change = (): unknown =>
      this.#change('memory.consent', { profile, given: !consent }, consent ? 'erased' : 'stored');
    if (consent) this.#ifSure(this.page.word('sure_withdraw', { profile }), change);
    else change();
  }

  #ifSure(question: string, work: () => unknown): void {
    const { word } = this.page;
    const dialog = this.#dialog;
    const agree = (): void => {
      dialog.close();
      work();
    };
    const answers = [
      button(word('cancel'), () => dialog.close()),
      button(word('confirm_erase'), agree, { class: 'danger' }),
    ];
    fill(dialog, html('p', { id: 'question' }, question), html('div', { class: 'line' }, ...answers));
    dialog.showModal();
  }

  async #export(): Promise<void> {
    const all = await this.page.ask('memory.export');
    if (all !== undefined) download('cabind-memory.json', `${JSON.stringify(all, null, 2)}\n`);
  }
}

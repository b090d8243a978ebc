/** Where a command is typed, spoken or picked. */
import { button, form, html, setText } from './dom.js';
import type { Page, Panel } from './page.js';
import { type Recording, record } from './sound.js';

export interface ComposerHooks {
  /** `choices.hears` has changed. */
  onHears(): void;
  /** The microphone opens or closes: a reply that was played meanwhile would be recorded too. */
  onRecording(recording: boolean): void;
}

export function composer(page: Page, { onHears, onRecording }: ComposerHooks): Panel {
  const { word, setup, choices } = page;
  const { limits } = setup.daemon;
  const [status, trouble] = [html('span', { class: 'faint', role: 'status' }), html('p', { class: 'faint' })];
  // Commands overlap, so that "stop" is heard while a window moves.
  let underWay = 0;
  const send = async (action: string, body: object): Promise<boolean> => {
    underWay++;
    setText(status, word('working'));
    const result = await page.ask(action, body);
    if (--underWay === 0) setText(status, '');
    return result !== undefined;
  };
  const say = (text: string): Promise<boolean> => send('say', { text, seat: page.seat });

  const label = word('command');
  const box = { id: 'command', type: 'text', autocomplete: 'off', spellcheck: 'false' };
  const input = html('input', { ...box, maxlength: limits.utterance_chars, placeholder: label, 'aria-label': label });
  const submit = async (): Promise<void> => {
    const text = input.value.trim();
    input.value = '';
    if (text !== '' && !(await say(text))) input.value ||= text;
  };

  let recording: Promise<Recording | undefined> | undefined;
  const mark = (on: boolean): void => {
    setText(talk, word(on ? 'stop_talking' : 'talk'));
    talk.classList.toggle('recording', on);
    onRecording(on);
  };
  const listen = async (): Promise<void> => {
    if (recording) return (await recording)?.stop();
    recording = record(limits.audio_seconds).catch(() => undefined);
    const begun = await recording;
    mark(begun !== undefined);
    const samples = await begun?.samples;
    recording = undefined;
    mark(false);
    if (samples?.length) await send(page.seat ? `hear?seat=${page.seat}` : 'hear', samples.buffer);
    else page.complain(word(begun ? 'no_sound' : 'no_microphone'));
  };
  const talk = button(word('talk'), listen, { id: 'talk' });

  const change = (): void => {
    choices.hears = hears.checked;
    onHears();
  };
  const hears: HTMLInputElement = html('input', { type: 'checkbox', role: 'switch', name: 'hears', change });
  hears.checked = choices.hears;
  const examples = setup.languages[choices.lang]?.examples ?? [];
  const element = html(
    'div',
    { class: 'composer' },
    html(
      'div',
      { class: 'examples', role: 'group', 'aria-label': word('examples') },
      ...examples.map((text) => button(text, () => say(text))),
    ),
    form(submit, { class: 'line' }, input, html('button', { class: 'primary' }, word('send')), talk),
    html('div', { class: 'line' }, html('label', { class: 'switch' }, hears, word('speak_here')), status),
    trouble,
  );
  return { element, show: ({ voiceFault }) => setText(trouble, (choices.hears && voiceFault) || '') };
}

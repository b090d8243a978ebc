/** Speaks the replies without talking over anyone, and knows which sound may be their echo. */
import { soundsWithin } from '../listen/address.js';
import type { Voice } from '../speak/voice.js';
import type { Spoken } from './turns.js';

export type Speech = Pick<Voice, 'say' | 'interrupt' | 'chime' | 'warm'>;

export class OwnVoice {
  #held: Spoken[] = [];
  #underWay = 0;
  /** Those of the latest run of replies. */
  #texts: string[] = [];
  /** Whether any of that run may have been heard. */
  audible = false;

  constructor(
    private readonly voice: Speech | undefined,
    /** Whether somebody is speaking to the assistant, or has been invited to. */
    private readonly isAddressed: () => boolean,
  ) {}

  /** A reply is being said, or waits to be. */
  get speaking(): boolean {
    return this.#held.length + this.#underWay > 0;
  }

  holds(words: string): boolean {
    return this.#texts.some((text) => soundsWithin(words, text));
  }

  say(reply: Spoken): void {
    if (this.voice === undefined) return;
    if (!this.speaking) {
      this.#texts = [];
      this.audible = false;
    }
    if (reply.priority === 'warning') void this.#speak(reply);
    else this.#held.push(reply);
    this.release();
  }

  release(): void {
    if (this.#held.length === 0 || this.isAddressed()) return;
    for (const reply of this.#held.splice(0)) void this.#speak(reply);
  }

  /** What is being said ends, and what waits is dropped. */
  hush(): void {
    this.#held = [];
    this.voice?.interrupt();
  }

  /** Someone has woken the assistant, and will want a reply. */
  yield(): void {
    this.hush();
    void this.voice?.warm();
  }

  chime(): void {
    void this.voice?.chime();
  }

  async #speak({ text, onSpoken, ...manner }: Spoken): Promise<void> {
    this.#underWay++;
    this.#texts = [...this.#texts.slice(-this.#underWay), text];
    const ending = await this.voice?.say(text, manner);
    this.#underWay--;
    if (ending !== 'silent') this.audible = true;
    if (ending === 'spoken') onSpoken();
  }
}

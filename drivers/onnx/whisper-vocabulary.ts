import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';

/** Byte-level BPE spells a printable byte as itself, and the others as the characters from U+0100 on. */
const UNPRINTABLE = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173,
);

/** Whisper's tokens. One may hold several characters, or a part of one. */
export class Vocabulary {
  readonly end: number;
  readonly start: number;
  readonly previous: number;
  readonly transcribe: number;
  readonly noSpeech: number;
  readonly noTimestamps: number;
  readonly #tokenizer: Tokenizer;

  constructor(tokenizerFile: string) {
    this.#tokenizer = new Tokenizer(JSON.parse(readFileSync(tokenizerFile, 'utf8')), {});
    const required = (name: string): number => {
      const token = this.special(name);
      if (token === undefined) throw new Error(`${tokenizerFile} has no token ${name}`);
      return token;
    };
    this.end = required('endoftext');
    this.start = required('startoftranscript');
    this.previous = required('startofprev');
    this.transcribe = required('transcribe');
    this.noSpeech = required('nocaptions');
    this.noTimestamps = required('notimestamps');
  }

  /** A control token, such as a language's. */
  special(name: string): number | undefined {
    return this.#tokenizer.token_to_id(`<|${name}|>`);
  }

  encode(text: string): number[] {
    return this.#tokenizer.encode(text, { add_special_tokens: false }).ids;
  }

  /** A text token's UTF-8, one character for each byte. Empty for a control token. */
  bytesOf(token: number): string {
    const spelt: string = token < this.end ? (this.#tokenizer.id_to_token(token) ?? '') : '';
    return spelt.replace(/[\u0100-\u0143]/g, (sign) => String.fromCharCode(UNPRINTABLE[sign.charCodeAt(0) - 256] ?? 0));
  }

  decode(tokens: readonly number[]): string {
    return Buffer.from(tokens.map((token) => this.bytesOf(token)).join(''), 'latin1').toString();
  }
}

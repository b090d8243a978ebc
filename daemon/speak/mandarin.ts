/** Han text to the model's symbols: the configured words, and otherwise the dictionary's reading in context. */
import { Converter } from 'opencc-js/t2cn';
import { pinyin } from 'pinyin-pro';
import { segments } from './phrases.js';
import { type Pinyin, type Pronunciation, syllableSymbols } from './pronunciation.js';

const FIGURE = '#';

const simplify = Converter({ from: 't', to: 'cn' });

export class MandarinReader {
  readonly #longestWord: number;

  constructor(
    private readonly words: Pronunciation['words'],
    private readonly tables: Pinyin,
  ) {
    this.#longestWord = Math.max(1, ...Object.keys(words).map((word) => [...word].length));
  }

  /** Numbered pinyin, one syllable a character. */
  sounds(text: string): string[] {
    const simplified = simplify(text);
    const characters = [...simplified];
    const read = (toneSandhi: boolean): string[] =>
      pinyin(simplified, { toneType: 'num', type: 'array', v: true, toneSandhi });
    const [changed, plain] = [read(true), read(false)];
    const figures = [...simplified.replace(new RegExp(this.tables.figures, 'gu'), FIGURE)];
    const sounds = changed.map((sound, at) => (figures[at] === FIGURE ? (plain[at] as string) : sound));
    // From the end, so that in 把音调高 the verb 调高 is found before the noun 音调.
    for (let end = characters.length; end > 0; ) {
      const ending = (length: number): string | undefined => this.words[characters.slice(end - length, end).join('')];
      let length = Math.min(this.#longestWord, end);
      while (length > 1 && ending(length) === undefined) length--;
      const listed = ending(length);
      if (listed !== undefined) sounds.splice(end - length, length, ...listed.split(' '));
      end -= length;
    }
    return sounds.map((sound) => sound.replace(/0$/, '5'));
  }

  /** The model learnt its rhythm from text with a space between words. */
  symbols(text: string): string {
    const syllables = this.sounds(text).map((sound) => syllableSymbols(sound, this.tables) ?? '');
    return segments(text)
      .map((word) => syllables.splice(0, [...word].length).join(''))
      .join(' ');
  }
}

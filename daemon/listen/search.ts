/**
 * Decodes freely and along the grammar at once: each step runs the decoder once, for every text still in play.
 * Most commands are written just as the grammar has them, so the free transcript is first tried by itself.
 */
import type { Branch, Choice, Prediction, TokenTree } from '../../drivers/onnx/whisper-types.js';
import type { Position } from '../grammar/walker.js';
import type { Reader, Reading } from './reader.js';
import type { Tuning } from './tuning.js';

export interface Spelling {
  /** The token that ends a text. */
  readonly end: number;
  /** A token's UTF-8, one character for each byte. */
  bytesOf(token: number): string;
}

export interface Search {
  readonly tree: TokenTree;
  /** The node after which the transcript begins. */
  readonly from: number;
  readonly head: string;
  readonly spelling: Spelling;
  readonly reader: Reader;
  readonly start: Position;
  readonly limits: Tuning['search'];
  readonly mostTokens: number;
  /** Nats below the free transcript at which a guided text is given up. */
  readonly margin: number;
  /** Ends the search, as if the free transcript had been cut off. */
  readonly unwanted?: AbortSignal | undefined;
}

export interface FreeTranscript {
  readonly text: string;
  readonly score: number;
  readonly tokens: number;
  /** False if it ran on or looped until it was cut off. */
  readonly ended: boolean;
}

export interface GuidedSentence {
  readonly words: readonly string[];
  /** The log-probability of the texts that sound like it, less their distance from it. */
  readonly score: number;
  /** That distance. */
  readonly cost: number;
}

export interface Decoded {
  readonly free: FreeTranscript;
  /** The best first. */
  readonly guided: GuidedSentence[];
}

/** A run of tokens. Its last one is in the tree once it has a node. */
interface Text extends Branch {
  node: number;
  readonly logProb: number;
  readonly written: string;
  /** The first bytes of a character that a later token will complete. */
  readonly unfinished: string;
}

interface Path {
  readonly text: Text;
  readonly reading: Reading;
  /** The text's log-probability, and that of the other spellings which were merged into this path. */
  logProb: number;
}

/** Whisper's likeliest token is never less likely than this. */
const LEAST_LOG_PROB = -12;
/** In noise most of the vocabulary is within a wide search's reach, and reading all of it would take seconds. */
const MOST_CHOICES = 600;
/** The same few tokens four times over, and at least this many in all, are a loop and not speech. */
const LOOP = { repeats: 4, leastTokens: 12, longestPeriod: 12 };
const UNFINISHED_CHARACTER = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

const scoreOf = ({ logProb, reading }: Path): number => logProb - reading.cost;
const addLogs = (a: number, b: number): number => Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));

function likeliest(predict: Prediction): Choice {
  const choice = predict(-2)[0] ?? predict(LEAST_LOG_PROB)[0];
  if (choice === undefined) throw new Error('the decoder gave no probabilities');
  return choice;
}

function loops(tokens: readonly number[]): boolean {
  for (let period = 1; period <= LOOP.longestPeriod; period++) {
    const tail = tokens.slice(-Math.max(LOOP.leastTokens, LOOP.repeats * period));
    const long = tail.length >= Math.max(LOOP.leastTokens, LOOP.repeats * period);
    if (long && tail.every((token, i) => token === tail[i % period])) return true;
  }
  return false;
}

function extend(text: Text, token: number, logProb: number, spelling: Spelling): Text {
  const bytes = text.unfinished + spelling.bytesOf(token);
  const unfinished = UNFINISHED_CHARACTER.exec(bytes)?.[0] ?? '';
  const added = Buffer.from(bytes.slice(0, bytes.length - unfinished.length), 'latin1').toString();
  return {
    token,
    parent: text.node,
    node: -1,
    logProb: text.logProb + logProb,
    written: text.written + added,
    unfinished,
  };
}

/** The paths that one step has made, merged where they have reached the same place in the grammar. */
class Frontier {
  readonly #width: number;
  readonly #paths = new Map<string, Path>();
  /** A path that scores less than this is not worth making. */
  floor: number;

  constructor(floor: number, width: number) {
    this.floor = floor;
    this.#width = width;
  }

  add(path: Path): void {
    const { position, pending, words, dictated } = path.reading;
    const key = `${position.id} ${pending} ${path.text.unfinished} ${dictated}`;
    const rival = this.#paths.get(key) ?? path;
    const [better, worse] = scoreOf(rival) >= scoreOf(path) ? [rival, path] : [path, rival];
    // Homophones share out the probability of one sound, so two spellings of the same words add up.
    if (better.text !== worse.text && rival.reading.words.join() === words.join()) {
      better.logProb = addLogs(scoreOf(better), scoreOf(worse)) + better.reading.cost;
    }
    this.#paths.set(key, better);
    if (!dictated) this.floor = Math.max(this.floor, scoreOf(better) - this.#width);
  }

  /** The best paths, on no more texts than the decoder is to run besides the free one. */
  best({ texts, readings }: Tuning['search'], free: Text | undefined, reader: Reader): Path[] {
    const outlook = (path: Path): number => scoreOf(path) - reader.leastCostOf(path.text.unfinished, path.reading);
    const ranked = [...this.#paths.values()]
      .map((path) => ({ path, score: outlook(path) }))
      .sort((a, b) => b.score - a.score);
    const kept: Path[] = [];
    const used = new Set<Text>();
    for (const { path, score } of ranked) {
      if (score < this.floor || kept.length === readings) break;
      if (path.text !== free && used.size < texts) used.add(path.text);
      if (path.text === free || used.has(path.text)) kept.push(path);
    }
    return kept;
  }
}

class Decoding {
  readonly #search: Search;
  readonly #grown: Map<string, number>;
  readonly #sentences = new Map<string, GuidedSentence>();
  readonly #freeTokens: number[] = [];
  #free: Text;
  #freeState: 'running' | 'ended' | 'cut' = 'running';
  #paths: Path[];

  /** `grown` has the nodes that the tree holds already, by parent and token. */
  constructor(search: Search, grown: Map<string, number>) {
    this.#search = search;
    this.#grown = grown;
    this.#free = { token: 0, parent: undefined, node: search.from, logProb: 0, written: '', unfinished: '' };
    this.#paths = [{ text: this.#free, reading: search.reader.start(search.start), logProb: 0 }];
  }

  async run(): Promise<Decoded> {
    const { tree, head, mostTokens, limits, unwanted } = this.#search;
    let texts = [this.#free];
    for (let step = 0; step <= mostTokens && !unwanted?.aborted; step++) {
      const predictions = await tree.predict(
        texts.map(({ node }) => node),
        head,
      );
      this.#advance(new Map(texts.map((text, i) => [text, predictions[i] as Prediction])));
      texts = [
        ...new Set([...(this.#freeState === 'running' ? [this.#free] : []), ...this.#paths.map(({ text }) => text)]),
      ];
      if (texts.length === 0 || this.#freeState === 'cut') break;
      if (limits.texts === 0 && !this.#paths.some(({ reading }) => reading.cost === 0)) break;
      await this.#grow(texts);
    }
    const { written, logProb: score } = this.#free;
    return {
      free: { text: written.trim(), score, tokens: this.#freeTokens.length + 1, ended: this.#freeState === 'ended' },
      guided: [...this.#sentences.values()].sort((a, b) => b.score - a.score),
    };
  }

  async #grow(texts: readonly Text[]): Promise<void> {
    const { tree } = this.#search;
    const branches: Branch[] = [];
    for (const text of texts) {
      const { token, parent } = text;
      const key = `${parent} ${token}`;
      text.node = this.#grown.get(key) ?? tree.size + branches.push({ token, parent }) - 1;
      this.#grown.set(key, text.node);
    }
    if (branches.length > 0) await tree.grow(branches);
  }

  #advance(predictions: ReadonlyMap<Text, Prediction>): void {
    const { spelling, reader, limits, margin } = this.#search;
    const freeBefore = this.#freeState === 'running' ? this.#free : undefined;
    if (freeBefore) this.#advanceFreely(predictions.get(freeBefore) as Prediction);
    const frontier = new Frontier(this.#floor(margin), limits.width);
    for (const [text, predict] of predictions) {
      const paths = this.#paths.filter((path) => path.text === text);
      const best = Math.max(...paths.map(scoreOf));
      for (const { token, logProb } of paths.length === 0 ? [] : this.#choices(predict, frontier.floor - best)) {
        if (best + logProb < frontier.floor) break;
        const freeText = text === freeBefore && token === this.#free.token;
        const next = freeText ? this.#free : extend(text, token, logProb, spelling);
        for (const path of paths) {
          if (path.reading.dictated && !freeText) continue;
          const allowance = { mostCost: path.logProb + logProb - frontier.floor, freeText };
          if (path.reading.cost > allowance.mostCost) continue;
          if (token === spelling.end) {
            for (const { words, cost } of reader.finish(path.reading, allowance))
              this.#record({ words, score: path.logProb + logProb - cost, cost });
            continue;
          }
          for (const reading of reader.read(path.reading, next.written.slice(text.written.length), allowance)) {
            frontier.add({ text: next, reading, logProb: path.logProb + logProb });
          }
        }
      }
    }
    frontier.floor = Math.max(frontier.floor, this.#floor(margin));
    this.#paths = frontier.best(limits, this.#free, reader);
  }

  #choices(predict: Prediction, floor: number): Choice[] {
    if (this.#search.limits.texts === 0) return [likeliest(predict)];
    return predict(Math.max(floor, LEAST_LOG_PROB)).slice(0, MOST_CHOICES);
  }

  /** Scores only fall, so a path that is behind a finished sentence has lost. */
  #floor(margin: number): number {
    return Math.max(this.#free.logProb - margin, ...Array.from(this.#sentences.values(), ({ score }) => score));
  }

  #advanceFreely(predict: Prediction): void {
    const { spelling } = this.#search;
    const choice = likeliest(predict);
    this.#free = extend(this.#free, choice.token, choice.logProb, spelling);
    if (choice.token === spelling.end) this.#freeState = 'ended';
    else if (this.#freeTokens.push(choice.token) > this.#search.mostTokens || loops(this.#freeTokens))
      this.#freeState = 'cut';
  }

  #record(sentence: GuidedSentence): void {
    const key = sentence.words.join(' ');
    if (sentence.score > (this.#sentences.get(key)?.score ?? Number.NEGATIVE_INFINITY))
      this.#sentences.set(key, sentence);
  }
}

/** The free transcript, and unless that `suffices`, the grammar's sentences that come near it. */
export async function decode(search: Search, suffices: (free: FreeTranscript) => boolean): Promise<Decoded> {
  const grown = new Map<string, number>();
  const { free } = await new Decoding({ ...search, limits: { ...search.limits, texts: 0 } }, grown).run();
  return free.ended && suffices(free) ? { free, guided: [] } : new Decoding(search, grown).run();
}

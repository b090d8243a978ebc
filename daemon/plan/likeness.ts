/** Which way "make my side like hers" goes. Word order and a few small words settle it, so the model is not asked. */
import { BESIDE } from './car.js';
import { has, UNKNOWN, type Word } from './gloss.js';
import { zonesIn } from './sentence.js';

export interface Likeness {
  /** The places that change. */
  readonly to: readonly string[];
  readonly from: string;
  /** False if a place had to be supplied, or the words could mean the other way, or another thing. */
  readonly plain: boolean;
  /** Both ends were named, and one of them as the model. */
  readonly paired?: boolean;
}

interface Place {
  readonly zone: string;
  readonly at: number;
}

const OWN = 'own';

/** Undefined unless the words ask for one place to be like another. */
export function likenessIn(all: readonly Word[]): Likeness | undefined {
  const words = all.filter((word) => word.key !== 'filler' && word.key !== 'of');
  const named = words.flatMap((word, at) => zonesIn([word]).map((zone): Place => ({ zone, at })));
  // In "my passenger's" and "my seat in the back" there is one place, but "hers" is never the speaker's.
  const places = named.filter(({ zone, at }, i) => {
    const owns = words[at]?.key.includes('mine') && named[i + 1]?.at === at + 1;
    return !owns && named.findIndex((one) => one.zone === zone) === i;
  });
  const same = words.findIndex((word) => has(word, 'same'));
  const led = ({ at }: Place, ...marks: string[]): boolean => has(words[at], ...marks) || has(words[at - 1], ...marks);
  const marked = places.findLast((place) => led(place, 'like', 'versus'));
  const [first, last] = [places[0], places.at(-1)];
  const mirrored = marked !== undefined && led(marked, 'like') && (places.length > 1 || marked.zone === BESIDE);
  if (first === undefined || last === undefined || (same < 0 && !mirrored)) return undefined;

  const copy = words.findIndex((word) => has(word, 'copy'));
  const sent = (place: Place): boolean => led(place, 'to', 'at');
  // "Her shoes" are not her side.
  const owning = places.some(({ at }) => has(words[at + 1], UNKNOWN) && !has(words[at + 2], 'noun='));
  if (places.length === 1) {
    const source = marked !== undefined || (first.at >= same && !sent(first)) || (copy >= 0 && !sent(first));
    const other = first.zone === OWN ? BESIDE : OWN;
    const plain = !owning && first.zone !== OWN && (source || first.at < same);
    return source ? { to: [other], from: first.zone, plain } : { to: [first.zone], from: other, plain };
  }
  // "The back copies the front", but "copy the front to the back".
  const copied = copy >= 0 && !(first.at < copy && copy < last.at && !sent(last) && !has(words[copy], 'to'));
  const source = marked ?? (copied ? (places.find((place) => !sent(place)) ?? first) : last);
  const to = places.filter((place) => place !== source).map(({ zone }) => zone);
  const paired = marked !== undefined;
  return { to, from: source.zone, paired, plain: !owning && (paired || !led(last, 'and')) };
}

/** Holds each persona's own lines to its own rules. None of these faults keeps the daemon from running. */
import { type Problem, quote, suggest } from '../core/problem.js';
import type { Lang } from '../core/types.js';
import type { Phrasing } from '../persona/character.js';
import { bannedIn, factsMissing, isTooLong } from '../persona/commission.js';
import { factsLost, spelledOut } from '../persona/wording.js';
import type { Configuration } from './configuration.js';

const SLOT = /\{(\w+)(?::\w+)?\}/g;
const TALK_FACTS = ['name', 'persona', 'personas'];

function problemsOf(phrasing: Phrasing, lang: Lang, { cast, phrasebooks }: Configuration): Problem[] {
  const { document, name } = phrasing;
  const idiom = cast.idioms.get(lang);
  const frames = phrasebooks.get(lang)?.frames ?? {};
  const slotsOf = (text: string): string[] => [...text.matchAll(SLOT)].map(([, slot = '']) => slot);
  const faultsOf = (own: string, whole: string, slots: readonly string[]): [string, string][] => {
    const banned = bannedIn(whole.replace(SLOT, ' '), phrasing, idiom);
    const faults: ([string, string] | false)[] = [
      banned !== undefined && [`holds the banned ${quote(banned)}`, 'Reword it'],
      isTooLong(own.replace(SLOT, ' '), phrasing) && ['is longer than the limits', 'Shorten it'],
      ...slotsOf(whole).map(
        (slot): [string, string] | false =>
          !slots.includes(slot) && [`has the unknown fact ${quote(slot)}`, suggest(slot, slots)],
      ),
    ];
    return faults.filter((fault) => fault !== false);
  };
  const lacking = (facts: readonly string[]): [string, string][] =>
    facts.map((fact) => [`lacks the fact ${quote(fact)}`, 'Add it']);
  const at = (path: PropertyKey[], faults: [string, string][]): Problem[] =>
    faults.map(([fault, remedy]) => document.problem(path, `a line of ${String(path[1])} ${fault}`, remedy));

  const replies = [...phrasing.replies].flatMap(([key, lines]) => {
    const plain = frames[key];
    if (plain === undefined)
      return document.problem(['replies', key], `unknown reply ${quote(key)}`, suggest(key, Object.keys(frames)));
    return lines.flatMap((line, i) =>
      at(
        ['replies', key, i],
        [...lacking(factsLost(line, plain)), ...faultsOf(line.say, spelledOut(line, plain), slotsOf(plain))],
      ),
    );
  });
  const talk = [...phrasing.talk].flatMap(([topic, lines]) =>
    lines.flatMap(({ say }, i) => {
      const missing = idiom ? factsMissing(say.replaceAll('{name}', name), { topic, phrasing, idiom }) : [];
      return at(['talk', topic, i], [...lacking(missing), ...faultsOf(say, say, TALK_FACTS)]);
    }),
  );
  const inherited = Object.entries(frames).flatMap(([key, frame]) => {
    const banned = phrasing.replies.has(key) ? undefined : bannedIn(frame.replace(SLOT, ' '), phrasing, undefined);
    return banned
      ? document.problem(['replies'], `the plain reply ${key} holds the banned ${quote(banned)}`, 'Give it a line here')
      : [];
  });
  return [...replies, ...talk, ...inherited];
}

export function checkPersonas(configuration: Configuration): Problem[] {
  return [...configuration.cast.characters.values()].flatMap(({ phrasings, fault }) => [
    ...(fault ? [fault] : []),
    ...[...phrasings].flatMap(([lang, phrasing]) => problemsOf(phrasing, lang, configuration)),
  ]);
}

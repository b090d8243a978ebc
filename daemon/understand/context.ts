/** Completes each clause from its neighbours: a shared verb, place or object, and a correction. */
import type { Catalogue } from '../tools/catalogue.js';
import { OWN_ZONE } from '../tools/catalogue.js';
import { isComplaint } from './action.js';
import { type Frame, frameOf, NEUTRAL_VERB, type Predicate } from './frame.js';
import { isPredicate } from './meaning.js';
import { holds, type Mood } from './mood.js';
import { atReason, reasonIn, subjectOf } from './reason.js';
import { type Clause, startsWithVerb } from './segment.js';
import type { Resolved, Senses } from './senses.js';
import type { Term } from './terms.js';

export interface Completed {
  readonly clause: Clause;
  readonly mood: Mood;
  /** With all that it took from its neighbours. */
  readonly frame: Frame | undefined;
  resolved: Resolved | undefined;
  readonly negated: boolean;
}

function lacksPredicate({ frame }: Clause): boolean {
  return frame !== undefined && !frame.acts && frame.predicate.verb === undefined;
}

/** The predicate that a clause can lend: its own, or the verb of "turn on the fridge". */
function lent({ frame, shape, terms }: Clause): Predicate | undefined {
  if (frame || shape !== 'verb_first') return frame?.predicate;
  const verb = frameOf(terms.slice(0, 1));
  return verb?.acts ? verb.predicate : undefined;
}

/** For a clause that only names a thing: the predicate before it, or the one that closes its list. */
function sharedPredicate(clauses: readonly Clause[], at: number): { predicate?: Predicate; ambiguous: boolean } {
  const from = clauses.findLastIndex((clause, i) => i < at && !lacksPredicate(clause));
  const to = clauses.findIndex((clause, i) => i > at && !lacksPredicate(clause));
  const [before, after] = [clauses[from], clauses[to]];
  const joints = (first: number, last: number): string[] =>
    clauses.slice(first + 1, last + 1).map(({ terms }) => terms[0]?.joint ?? 'none');
  const closes = after?.frame && !startsWithVerb(after.terms) && !isComplaint(after.frame.predicate);
  const ahead = closes && !holds(after, 'correct', 'cancel', 'except') ? after.frame?.predicate : undefined;
  const remarks = before?.frame && (isComplaint(before.frame.predicate) || holds(before, 'remark'));
  const behind = before && !remarks ? lent(before) : undefined;
  if (holds(clauses[at] as Clause, 'correct', 'cancel')) return { predicate: behind, ambiguous: false };
  // In 温度二十度座椅加热 the twenty is not the seat's.
  const named = (clauses[at]?.frame?.nouns.length ?? 0) > 0;
  if (named && behind && (behind.number ?? behind.end ?? behind.mode) !== undefined) {
    const first = before?.terms[0]?.meaning.verb;
    const switched =
      first !== undefined && first !== NEUTRAL_VERB && before
        ? frameOf(before.terms.slice(0, 1))?.predicate
        : undefined;
    return { predicate: ahead ?? switched, ambiguous: false };
  }
  // "Set the fan and the volume to 3": the verb is on one side, and the value on the other.
  if (!ahead || !behind || !before || !(before.frame?.acts ?? true))
    return { predicate: ahead ?? behind, ambiguous: false };
  const [back, forth] = [joints(from, at), joints(at, to)];
  if (!startsWithVerb(before.terms) || back.includes('break')) return { predicate: ahead, ambiguous: false };
  if (forth.includes('break') || back.includes('and')) return { predicate: behind, ambiguous: false };
  if (forth.includes('and') || ahead.marks.has('all')) return { predicate: ahead, ambiguous: false };
  return { predicate: behind, ambiguous: ahead.number === undefined && ahead.end === undefined && !ahead.way };
}

/** The clause's own frame, after the frames that it makes with the part or thing of the clause before. */
function candidates(own: Frame, clause: Clause, last: Completed | undefined, senses: Senses): Frame[] {
  const corrects = holds(clause, 'correct', 'cancel');
  if (last === undefined) return [own];
  const before = last.frame;
  if (before === undefined) {
    // After "turn on the fridge", "set it to five degrees" is still about the fridge.
    const adrift =
      own.nouns.length + own.predicate.implied.length === 0 &&
      !isComplaint(own.predicate) &&
      last.clause.shape !== 'errand';
    const aspects = last.clause.terms.flatMap(({ meaning }) => (meaning.marks.has('lack') ? meaning.implied : []));
    const owned = own.nouns.length > 0 && own.nouns.every((noun) => aspects.includes(noun)) && !corrects;
    return (adrift && last.clause.shape !== 'shapeless') || (owned && !isComplaint(own.predicate)) ? [] : [own];
  }
  const placed = own.zones.length > 0 || own.all;
  const place = placed ? {} : { zones: before.zones, except: before.except, all: before.all };
  if (own.nouns.length === 0) {
    const { predicate } = before;
    // "Up two degrees, no, three" keeps its direction and its unit.
    const amended = corrects && own.predicate.number !== undefined && !own.predicate.way && !own.predicate.absolute;
    const { way, quality, absolute } = predicate;
    const unit = own.predicate.unit ?? (amended || placed ? predicate.unit : undefined);
    const next = {
      ...own,
      ...place,
      predicate: { ...own.predicate, unit, ...(amended && { way, quality, absolute, wanted: true }) },
    };
    const things = [before.nouns, [...before.nouns, ...predicate.implied], senses.partsOf(before.nouns)];
    return [...things.map((nouns) => ({ ...next, nouns })), own];
  }
  if (senses.partsOf(own.nouns).length > 0) return [own];
  const parts = senses.partsOf(before.nouns);
  const topic = last.clause.terms[0]?.meaning.zone !== undefined || !last.clause.frame?.zones.length;
  const shares = parts.length > 0 && (!startsWithVerb(clause.terms) || topic || corrects);
  return [{ ...own, ...(shares && place), nouns: [...parts, ...own.nouns] }, own];
}

/** "The seat and steering wheel heating": a part alone takes its aspect from the part that follows. */
function withNextAspect(own: Frame, next: Clause | undefined, senses: Senses): Frame[] {
  const nouns = next?.frame && !startsWithVerb(next.terms) && next.terms[0]?.joint !== 'break' ? next.frame.nouns : [];
  const parts = senses.partsOf(nouns);
  if (parts.length === 0 || own.nouns.length !== 1 || senses.partsOf(own.nouns).length === 0) return [];
  return [{ ...own, nouns: [...own.nouns, ...nouns.filter((noun) => !parts.includes(noun))] }];
}

/** 关闭空调吹脚 turns off one way of blowing. It neither turns off the whole nor asks for that way. */
function namesWhatIsOff({ frame, terms }: Clause, last: Completed | undefined): boolean {
  const bare = frame?.nouns.length === 0 && frame.predicate.verb === undefined && frame.predicate.mode !== undefined;
  return (
    bare &&
    terms[0]?.joint === 'none' &&
    last?.resolved?.call.args.action === 'off' &&
    startsWithVerb(last.clause.terms)
  );
}

/** 打开屏幕锁 ends in a piece of a name, and locks nothing. */
function endsName({ terms }: Clause, last: Completed | undefined): boolean {
  const [{ meaning, joint, start, end }] = terms as [Term];
  const stub = terms.length === 1 && meaning.verb !== undefined && joint === 'none' && end - start === 1;
  return stub && (last?.clause.terms.at(-1)?.meaning.nouns.length ?? 0) > 0;
}

export function complete(
  clauses: readonly Clause[],
  moods: readonly Mood[],
  senses: Senses,
  { functions }: Catalogue,
): Completed[] {
  const done: Completed[] = [];
  for (const [i, clause] of clauses.entries()) {
    const mood = moods[i] ?? 'order';
    const last = done.at(-1);
    if (clause.frame === undefined) {
      done.push({ clause, mood, frame: undefined, resolved: undefined, negated: holds(clause, 'not') });
      continue;
    }
    const refused = holds(clause, 'not', 'except') && clause.frame.except.length === 0;
    const borrows = !clause.frame.acts && !refused && (lacksPredicate(clause) || !senses.resolve(clause.frame));
    const shared = borrows ? sharedPredicate(clauses, i) : undefined;
    let predicate = shared?.predicate ?? clause.frame.predicate;
    const { marks, verb } = predicate;
    let negated = refused || marks.has('not') || (holds(clause, 'or') && last?.negated === true);
    if (negated && isComplaint(predicate) && marks.has('too') && (verb === undefined || predicate.implied.length > 0)) {
      // 别这么大声 complains; "it isn't too loud" does not.
      negated = marks.has('is');
    } else if (
      negated &&
      marks.has('anymore') &&
      !clause.terms.some(({ meaning }) => isPredicate(meaning) && meaning.implied.length === 0)
    ) {
      // "I don't need the heating any more."
      [predicate, negated] = [{ ...predicate, verb: 'off' }, false];
    }
    const own = { ...clause.frame, predicate, acts: clause.frame.acts || predicate !== clause.frame.predicate };
    const subject = clause.terms[0]?.joint === 'break' && clause.frame.acts ? subjectOf(done) : undefined;
    const topic = last && subject ? { ...last, frame: subject.frame } : last;
    const frames =
      namesWhatIsOff(clause, last) || endsName(clause, last)
        ? []
        : [...candidates(own, clause, topic, senses), ...withNextAspect(own, clauses[i + 1], senses)];
    const spare = shared?.predicate && clause.terms[0]?.joint === 'break' ? [clause.frame] : [];
    const idle = mood !== 'order' || negated;
    let frame = [...frames, ...spare].find((one) => senses.resolve(one, idle));
    let resolved = frame && senses.resolve(frame, idle);
    // "The passenger's window and reading light": a place is shared by things of which each seat has its own.
    const seated = functions.get(resolved?.call.tool ?? '')?.default_zone === OWN_ZONE;
    const topical =
      last?.clause.terms[0]?.meaning.zone !== undefined && !startsWithVerb(clause.terms) && !clause.terms[0]?.spaced;
    const listed = topical || (shared?.predicate !== undefined && shared.predicate === last?.frame?.predicate);
    if (frame && seated && listed && frame.zones.length === 0 && !frame.all && last?.frame) {
      frame = { ...frame, zones: last.frame.zones };
      resolved = senses.resolve(frame, idle);
    }
    const reason = reasonIn(done);
    const there = frame && atReason(frame, reason, idle, senses);
    // A place picks another function only if the reason names a thing there, as in "the back glass is iced over".
    const picks = there?.[1].call.tool !== resolved?.call.tool && reason.some(({ meaning }) => meaning.nouns[0]);
    if (there && (seated || picks)) [frame, resolved] = there;
    // 都 after one thing means all of that thing. After a list it means each of them, and only windows are then all four.
    const inList = shared?.predicate !== undefined || last?.frame?.predicate === predicate;
    if (frame && predicate.marks.has('both') && (!inList || resolved?.travels)) {
      frame = { ...frame, all: true };
      resolved = senses.resolve(frame, idle);
    }
    // 关闭空调，座椅通风 may list two things to turn off, or ask for the second.
    const parted =
      [clause, clauses[i + 1]].some((one) => one?.terms[0]?.joint === 'break') && !holds(clause, 'correct', 'cancel');
    const alone = shared?.predicate && parted ? senses.resolve(clause.frame) : undefined;
    const torn = alone !== undefined && !alone.unsure && alone.call.args.action !== resolved?.call.args.action;
    // Two verbs side by side are more likely one word that the lexicon lacks than two orders.
    const clash =
      clause.terms.length === 1 &&
      verb !== undefined &&
      clause.terms[0]?.joint === 'none' &&
      last?.clause.terms.at(-1)?.meaning.verb !== undefined;
    const guessed = subject?.sure === false && frame !== undefined && frame.nouns.length > own.nouns.length;
    // "For her" does not say where she sits.
    const unplaced = seated && holds(clause, 'behalf') && resolved?.call.args.zone === undefined;
    const unclear = guessed || unplaced || holds(clause, 'purpose');
    const doubtful = clash || torn || unclear || shared?.ambiguous === true || (!negated && holds(clause, 'or'));
    if ((clash || (doubtful && holds(clause, 'or'))) && last?.resolved)
      last.resolved = { ...last.resolved, unsure: true };
    done.push({
      clause,
      mood,
      frame,
      negated,
      resolved: resolved && doubtful ? { ...resolved, unsure: true } : resolved,
    });
  }
  return done;
}

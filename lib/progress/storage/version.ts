import * as v from 'valibot';
import { Count, ITEM, kind, listOf, type Kinds } from './kind';
import type { Key } from './ports';
import type { Records } from './records';
import { byMeasures, isInTheFuture, stampAfter } from './values';

export const MOST_MARKS = 8;

/** The random name of one install. */
export const Origin = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}$/));

export const INSTALL_KEY: Key<{ origin: string }> = 'local/v2/install';
export const INSTALL_KINDS: Kinds = [[INSTALL_KEY, kind(v.strictObject({ origin: Origin }))]];

/** All that a command takes from outside the records, fixed when it is given so that it can be run again. */
export interface Moment {
  now: number;
  /** From 0 to 1. It names a game that begins now, and this install if that has no name yet. */
  random: number;
}

export function originIn(records: Records, { random }: Moment): string {
  const origin = records.get(INSTALL_KEY)?.origin ?? random.toString(36).slice(2, 10).padEnd(8, '0');
  records.set(INSTALL_KEY, { origin });
  return origin;
}

/** One change to a record: the install that made it, and a stamp above that of its change before. */
const Mark = v.strictTuple([Origin, Count]);
export type Mark = v.InferOutput<typeof Mark>;

/** The mark of a record's author, then the latest of each other install. */
export const MarkList = v.pipe(listOf(Mark, MOST_MARKS), v.minLength(1));

/** What a record has if only one of its copies can stay: a game, a setting or a shortcut. */
export const VERSION = {
  /** When it was changed, by its author's clock. */
  at: Count,
  /** The changes that it came after, or has won against. */
  seen: MarkList,
};

export interface Version {
  at: number;
  seen: Mark[];
}

export const stampOf = (marks: readonly Mark[], origin: string): number | undefined =>
  marks.find((mark) => mark[0] === origin)?.[1];

export const includesMark = (marks: readonly Mark[], [origin, stamp]: Mark): boolean =>
  (stampOf(marks, origin) ?? -1) >= stamp;

const byStamp = byMeasures<Mark>(([, stamp]) => [stamp]);

export function marksOf(author: Mark, others: readonly Mark[]): Mark[] {
  const latest = new Map(others.filter(([origin]) => origin !== author[0]).sort(byStamp));
  return [author, ...[...latest].sort(byStamp).reverse()].slice(0, MOST_MARKS);
}

/** The stamp counts on from the record itself, so a restored profile cannot fall behind what it has since heard. */
export function versionAfter(previous: Version | undefined, origin: string, now: number): Version {
  const seen = previous?.seen ?? [];
  return { at: now, seen: marksOf([origin, stampAfter(stampOf(seen, origin) ?? 0, now)], seen) };
}

/**
 * Two copies, the one that stays first. A change made after seeing the other stays; otherwise the later does, if its
 * time can be believed. `progress` breaks a tie between copies of one change.
 */
export function inOrderOfStaying<Value extends Version>(
  copies: [Value, Value],
  now: number,
  progress: (value: Value) => number = () => 0,
): [Value, Value] {
  const hasSeenOther = (copy: Value): boolean => copies.every(({ seen }) => includesMark(copy.seen, seen[0]));
  // Each has won on some device, which happens where clocks disagree. So no clock of today's may decide again.
  const isTied = copies.every(hasSeenOther);
  const byClaim = byMeasures<Value>((copy) =>
    isTied
      ? [progress(copy), -copy.at]
      : [Number(hasSeenOther(copy)), Number(!isInTheFuture(copy.at, now)), copy.at],
  );
  const [a, b] = copies;
  return byClaim(a, b) < 0 ? [b, a] : [a, b];
}

/** A winner remembers what it beat, so that every device comes to the same choice. */
export const havingBeaten = <Value extends Version>(winner: Value, loser: Version): Value => ({
  ...winner,
  seen: marksOf(winner.seen[0], [...winner.seen, ...loser.seen]),
});

export const laterOf = <Value extends Version>(a: Value, b: Value, now: number): Value =>
  havingBeaten(...inOrderOfStaying([a, b], now));

/** A setting or a part of a shortcut. Its value is checked where it is used, so one from a later version is kept. */
export const Choice = v.object({ ...VERSION, value: v.unknown() });
export type Choice = v.InferOutput<typeof Choice>;
export const CHOICE = kind(Choice, { merge: laterOf, room: ITEM });

/** Sets a value as chosen here and now. */
export function choose(records: Records, key: Key<Choice>, value: unknown, moment: Moment): void {
  records.set(key, { ...versionAfter(records.get(key), originIn(records, moment), moment.now), value });
}

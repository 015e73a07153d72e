import { byMeasures, plus, sum } from '@/lib/progress/storage';
import { DIFFICULTIES } from '@/lib/rules/grades';

/** The kinds of deal that are counted apart, in their stored order. Nothing but the outcome is known of `earlier` games. */
export const GROUPS = [...DIFFICULTIES, 'daily', 'earlier'] as const;
export type Group = (typeof GROUPS)[number];

/** One ending of one game. */
export interface Result {
  /** The install on which it happened, and a number that rises with each result there. */
  readonly origin: string;
  readonly stamp: number;
  /** Its place in the order of results: its time, and `ahead` more once a wrong clock has pushed that order on. */
  readonly at: number;
  readonly ahead: number;
  /** The game's id. */
  readonly game: number;
  /** Zero if it is not known. */
  readonly deal: number;
  readonly group: Group;
  readonly won: boolean;
  readonly helped: boolean;
  readonly replayed: boolean;
  /** Its game is in the sums already, as one that was left. */
  readonly again: boolean;
  /** These two are zero but for a win of which they are known. */
  readonly seconds: number;
  readonly moves: number;
  /** It counts only while this is even. A reset raises it by one, and so does a backup that brings it back. */
  readonly resets: number;
}

/** `helped` and `seconds` are of the wins. Their order is part of the stored form. */
export const FIGURES = ['played', 'won', 'helped', 'seconds'] as const;
export type Figures = Readonly<Record<(typeof FIGURES)[number], number>>;
export type Totals = Readonly<Record<Group, Figures>>;

/** The time is in milliseconds. Each is absent until it is set. */
export type Bests = Readonly<Partial<Record<'time' | 'moves' | 'streak', number>>>;

/** What one install's oldest results come to. */
export interface Sum {
  readonly origin: string;
  /** The stamp of the last of them. */
  readonly through: number;
  readonly resets: number;
  /** The last stamp that its latest reset knew of. */
  readonly clearedTo: number;
  readonly totals: Totals;
  readonly bests: Bests;
  readonly lastLoss: number;
  /** Its wins since the last loss on any install, and the time of the first of them. */
  readonly run: number;
  readonly runFrom: number;
}

/** All that is known of how one variant's games have ended. */
export interface Results {
  readonly sums: readonly Sum[];
  readonly whole: readonly Result[];
}

export const figuresFrom = (figure: (name: keyof Figures) => number): Figures =>
  Object.fromEntries(FIGURES.map((name) => [name, figure(name)])) as Figures;

export const totalsFrom = (figure: (group: Group, name: keyof Figures) => number): Totals =>
  Object.fromEntries(GROUPS.map((group) => [group, figuresFrom((name) => figure(group, name))])) as Totals;

export const addTotals = (parts: readonly Partial<Totals>[]): Totals =>
  totalsFrom((group, name) => parts.reduce((total, part) => plus(total, part[group]?.[name] ?? 0), 0));

export const figureOf = (totals: Totals, name: keyof Figures): number =>
  sum(GROUPS.map((group) => totals[group][name]));

export function betterOf(a: Bests, b: Bests): Bests {
  const best = { ...a, ...b };
  if (a.time !== undefined) best.time = Math.min(a.time, best.time!);
  if (a.moves !== undefined) best.moves = Math.min(a.moves, best.moves!);
  if (a.streak !== undefined) best.streak = Math.max(a.streak, best.streak!);
  return best;
}

export const emptySum = (origin: string): Sum => ({
  origin,
  through: 0,
  resets: 0,
  clearedTo: 0,
  totals: addTotals([]),
  bests: {},
  lastLoss: 0,
  run: 0,
  runFrom: 0,
});

export const sumOf = ({ sums }: Results, origin: string): Sum =>
  sums.find((each) => each.origin === origin) ?? emptySum(origin);

export const originsOf = ({ sums, whole }: Results): string[] =>
  [...new Set([...sums, ...whole].map(({ origin }) => origin))].sort();

export const isCleared = ({ resets }: Result | Sum): boolean => resets % 2 === 1;

export const nameOf = ({ origin, stamp, game }: Result): string => `${origin}/${stamp}/${game}`;

/** Two copies of a result differ only in what has been learnt of it since, and that goes one way. */
const mergeResult = (a: Result, b: Result): Result => ({
  ...[a, b].sort(byMeasures(({ won }) => [Number(won)]))[1],
  again: a.again || b.again,
  resets: Math.max(a.resets, b.resets),
});

/** A reset beats any sum that holds only results that it knew of. Otherwise the one that is folded further stays. */
const byReach = byMeasures<Sum>(({ through, resets, clearedTo, totals, bests }) => [
  Math.max(through, clearedTo),
  ...[resets, clearedTo, through],
  // Equal so far, they differ only in that one has learnt that a game was counted elsewhere, or has set a best.
  ...[-figureOf(totals, 'played'), bests.streak ?? 0, -(bests.time ?? 1e15), -(bests.moves ?? 1e15)],
]);

/** The union of the two, less whatever is in a sum. */
export function mergeResults(a: Results, b: Results): Results {
  const sums = new Map([...a.sums, ...b.sums].sort(byReach).map((each) => [each.origin, each]));
  const whole = new Map<string, Result>();
  for (const result of [...a.whole, ...b.whole]) {
    if (result.stamp <= (sums.get(result.origin)?.through ?? 0)) continue;
    const known = whole.get(nameOf(result));
    whole.set(nameOf(result), known ? mergeResult(known, result) : result);
  }
  return { sums: [...sums.values()], whole: [...whole.values()] };
}

import { DIFFICULTIES } from '@/lib/rules/grades';
import { byMeasures, plus } from './values';

/** The kinds of deal that are counted apart. Their order is part of the stored form. */
export const GROUPS = [...DIFFICULTIES, 'daily'] as const;
export type Group = (typeof GROUPS)[number];

/** A place in the order of results. The era rises whenever a clock turns out to have been ahead. */
export type When = readonly [era: number, at: number];

export const byWhen = (a: When, b: When): number => a[0] - b[0] || a[1] - b[1];

/** `void` is a result that another of the same game has replaced, or a leaving that was taken back. */
export const OUTCOMES = ['won', 'left', 'void'] as const;

/** One ending of one game. */
export interface Result {
  /** Rises with each result in its ledger. */
  readonly stamp: number;
  readonly id: string;
  readonly when: When;
  readonly outcome: (typeof OUTCOMES)[number];
  /** Whether this is the result that counts its game as played. */
  readonly counts: boolean;
  readonly group: Group;
  readonly helped: boolean;
  readonly replayed: boolean;
  /** Milliseconds. */
  readonly time: number;
  readonly moves: number;
}

/** `helped` and `seconds` are of the wins. Their order is part of the stored form. */
export const FIGURES = ['played', 'won', 'helped', 'seconds'] as const;
export type Figures = Readonly<Record<(typeof FIGURES)[number], number>>;
export type Totals = Readonly<Record<Group, Figures>>;

export interface Bests {
  readonly time?: number;
  readonly moves?: number;
  readonly streak?: number;
}

/** What the results up to a stamp come to. */
export interface Sum {
  readonly through: number;
  readonly totals: Totals;
}

/** The results of one game on one install. The latest are kept whole, in the tail, and the rest are folded into sums. */
export interface Ledger extends Sum {
  readonly bests: Bests;
  readonly lastLoss?: When;
  /** The latest folded wins with no loss between them. */
  readonly run?: { readonly from: When; readonly to: When; readonly wins: number };
  /** The part that a reset has removed. Totals go on from it, so that a reset can arrive late. */
  readonly cleared: Sum;
  /** By stamp. None of them is in the totals, whatever its stamp. */
  readonly tail: readonly Result[];
}

export const totalsFrom = (figure: (group: Group, name: keyof Figures) => number): Totals =>
  Object.fromEntries(
    GROUPS.map((group) => [group, Object.fromEntries(FIGURES.map((name) => [name, figure(group, name)]))]),
  ) as Totals;

const NOTHING: Sum = { through: 0, totals: totalsFrom(() => 0) };
export const BLANK_LEDGER: Ledger = { ...NOTHING, bests: {}, cleared: NOTHING, tail: [] };

function figuresOf({ outcome, counts, helped, time }: Result): Figures {
  const won = Number(outcome === 'won');
  return {
    played: Number(counts),
    won,
    helped: won * Number(helped),
    seconds: won * Math.floor(time / 1000),
  };
}

export const withResults = (totals: Totals, results: readonly Result[]): Totals =>
  totalsFrom((group, name) =>
    results.reduce(
      (total, result) => (result.group === group ? plus(total, figuresOf(result)[name]) : total),
      totals[group][name],
    ),
  );

/** A win sets a record only at the first try of its deal, and without help. */
export const bestsOf = ({ outcome, helped, replayed, time, moves }: Result): Bests =>
  outcome === 'won' && !helped && !replayed ? { time, moves } : {};

export function betterOf(a: Bests, b: Bests): Bests {
  const best = { ...a, ...b };
  if (a.time !== undefined) best.time = Math.min(a.time, best.time!);
  if (a.moves !== undefined) best.moves = Math.min(a.moves, best.moves!);
  if (a.streak !== undefined) best.streak = Math.max(a.streak, best.streak!);
  return best;
}

export const lastStamp = ({ through, tail }: Ledger): number => Math.max(through, tail.at(-1)?.stamp ?? 0);

/** The ledger after a reset that knew of all of it. */
export function cleared(ledger: Ledger): Ledger {
  const all = { through: lastStamp(ledger), totals: withResults(ledger.totals, ledger.tail) };
  return { ...BLANK_LEDGER, ...all, cleared: all };
}

const nameOf = ({ stamp, id }: Result): string => `${stamp}/${id}`;

const byStamp = byMeasures<Result>(({ stamp }) => [stamp]);

/** A result can only lose its standing, so two copies of one agree on the lesser. */
const lesserOf = (a: Result, b: Result): Result => ({
  ...[a, b].sort(byMeasures((each) => [OUTCOMES.indexOf(each.outcome), Number(!each.counts)]))[1],
  counts: a.counts && b.counts,
});

const passedOver = ({ through, tail }: Ledger): string[] =>
  tail.filter(({ stamp }) => stamp <= through).map(nameOf);

function byFolding(...ledgers: [Ledger, Ledger]): number {
  const [a, b] = ledgers.map((ledger) => ({ ...ledger, tail: passedOver(ledger) }));
  return byMeasures<typeof a>(({ through, tail, cleared }) => [through, -tail.length, cleared.through])(a, b);
}

/** The copy that is folded further stays, and gains whatever the other holds beyond that. */
export function mergeLedgers(a: Ledger, b: Ledger): Ledger {
  const [behind, ahead] = [a, b].sort(byFolding);
  const results = new Map(ahead.tail.map((result) => [nameOf(result), result]));
  for (const result of behind.tail) {
    const known = results.get(nameOf(result));
    if (known || result.stamp > ahead.through) results.set(nameOf(result), lesserOf(known ?? result, result));
  }
  const tail = [...results.values()].sort(byStamp);
  const reset = [a.cleared, b.cleared].sort(byMeasures(({ through }) => [through]))[1];
  const removed = tail.filter(({ stamp }) => stamp <= reset.through);
  return {
    ...ahead,
    totals: withResults(ahead.totals, removed),
    // Bests folded before a reset was heard of may have been set by the games that it removed.
    bests: reset.through > ahead.cleared.through ? {} : ahead.bests,
    cleared: reset,
    tail: tail.slice(removed.length),
  };
}

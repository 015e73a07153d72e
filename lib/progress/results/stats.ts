import { plus } from '@/lib/progress/storage';
import { addTotals, betterOf, figureOf, figuresFrom, isCleared, totalsFrom } from './results';
import type { Bests, Figures, Group, Result, Results, Totals } from './results';

const RECENT = 30;

export interface Stats {
  /** The games that were won or left. */
  readonly played: number;
  readonly won: number;
  /** From 0 to 1. */
  readonly winRate: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  /** In milliseconds. */
  readonly bestTime?: number;
  readonly fewestMoves?: number;
  readonly groups: Totals;
  /** The groups together, but for `earlier`. */
  readonly grouped: Figures;
  /** The last 30, oldest first. */
  readonly recent: readonly { readonly won: boolean; readonly at: number }[];
}

/** In milliseconds, over the wins. */
export const averageTime = ({ won, seconds }: Figures): number | undefined =>
  won > 0 ? (seconds * 1000) / won : undefined;

const byTime = (a: Result, b: Result): number =>
  a.at - b.at || Number(a.won) - Number(b.won) || a.game - b.game || (a.origin < b.origin ? -1 : 1);

/** What one result adds to the statistics, in the light of all the others. */
export interface Counted {
  result: Result;
  totals: Partial<Totals>;
  bests: Bests;
  /** Whether it is its game's place in the streak: the first win, or else the latest leaving. */
  stands: boolean;
}

/** The results that no reset has cleared, oldest first. Each game is played once, and won once at most. */
export function count({ whole }: Results): Counted[] {
  const inOrder = whole.toSorted(byTime);
  const standing = new Map<number, Result>();
  for (const result of inOrder)
    if (!isCleared(result) && !standing.get(result.game)?.won) standing.set(result.game, result);

  const played = new Map<number, Group>();
  const tries = new Map<number, { game: number; helped: boolean }>();
  return inOrder.flatMap((result) => {
    const { game, deal, group, seconds, moves } = result;
    // A reset does not make the player forget a deal.
    const first = (deal && tries.get(deal)) || { game, helped: false };
    const helped = result.helped || first.helped;
    tries.set(deal, { ...first, helped });
    if (isCleared(result)) return [];

    const stands = standing.get(game) === result;
    const won = Number(stands && result.won);
    const isFirst = !result.again && !played.has(game);
    if (isFirst) played.set(game, group);
    const figures = { played: Number(isFirst), won, helped: won * Number(helped), seconds: won * seconds };
    const setsBests = won && !helped && !result.replayed && first.game === game && moves > 0;
    const bests = setsBests ? { time: plus(seconds * 1000, 0), moves } : {};
    return { result, totals: { [played.get(game) ?? group]: figures }, bests, stands };
  });
}

/** A point in the streak: a loss, a win, or a sum's run of wins. */
interface Step {
  at: number;
  wins: number;
  result?: Result;
}

/** A sum keeps only its last loss, so of its wins, only those after every such loss are known to be unbroken. */
function stepsOf({ sums }: Results): Step[] {
  const lastLoss = Math.max(0, ...sums.map((each) => each.lastLoss));
  const runs = sums.filter(({ run, runFrom }) => run > 0 && runFrom >= lastLoss);
  return [{ at: lastLoss, wins: 0 }, ...runs.map(({ run, runFrom }) => ({ at: runFrom, wins: run }))];
}

/** Every install's results in one order, each with the streak that it makes. */
export function timeline(results: Results, counted: Counted[]): (Step & { streak: number })[] {
  const games = counted.flatMap(({ result, stands }) =>
    stands ? { at: result.at, wins: Number(result.won), result } : [],
  );
  let streak = 0;
  return [...stepsOf(results), ...games]
    .sort((a, b) => a.at - b.at)
    .map((step) => ({ ...step, streak: (streak = step.wins > 0 ? plus(streak, step.wins) : 0) }));
}

export function statsOf(results: Results): Stats {
  const counted = count(results);
  const parts = [...results.sums, ...counted];
  const all = addTotals(parts.map(({ totals }) => totals));
  // A game may be won on one device after a reset on another has cleared the sum that holds its leaving.
  const groups = totalsFrom((group, name) =>
    Math.max(all[group][name], name === 'played' ? all[group].won : 0),
  );
  const [played, won] = [figureOf(groups, 'played'), figureOf(groups, 'won')];
  const bests = parts.map((part) => part.bests).reduce(betterOf, {});
  const steps = timeline(results, counted);
  return {
    played,
    won,
    groups,
    grouped: figuresFrom((name) => figureOf(groups, name) - groups.earlier[name]),
    winRate: played > 0 ? won / played : 0,
    currentStreak: steps.at(-1)!.streak,
    bestStreak: steps.reduce((best, { streak }) => Math.max(best, streak), bests.streak ?? 0),
    bestTime: bests.time,
    fewestMoves: bests.moves,
    recent: steps
      .flatMap(({ result }) => (result ? { won: result.won, at: Math.max(0, result.at - result.ahead) } : []))
      .slice(-RECENT),
  };
}

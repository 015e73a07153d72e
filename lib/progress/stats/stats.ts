import { isInProgress } from '@/lib/progress/records/current-game';
import { countDays, DAILY_PREFIX } from '@/lib/progress/records/daily-wins';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import {
  bestsOf,
  betterOf,
  FIGURES,
  GROUPS,
  totalsFrom,
  withResults,
  type Figures,
  type Ledger,
  type Totals,
} from '@/lib/progress/records/ledger';
import type { Records } from '@/lib/progress/records/records';
import { SLOTS } from '@/lib/progress/records/slots';
import { sum } from '@/lib/progress/records/values';
import { isFromRelease1 } from '@/lib/progress/release1/ledger';
import { earlierFloors, earlierTotals } from '@/lib/progress/release1/stats';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
import { ledgersOf, timeline } from './results';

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
  /** The groups together. */
  readonly grouped: Figures;
  /** Games from the first release, which noted neither difficulty, help nor time. */
  readonly earlier: { readonly played: number; readonly won: number };
  /** The last 30, oldest first. */
  readonly recent: readonly { readonly won: boolean; readonly at: number }[];
}

/** In milliseconds, over the wins. */
export const averageTime = ({ won, seconds }: Figures): number | undefined =>
  won > 0 ? (seconds * 1000) / won : undefined;

function totalsOf(ledgers: Ledger[]): Totals {
  const parts = ledgers.map(({ totals, tail, cleared }) => [withResults(totals, tail), cleared.totals]);
  const totals = totalsFrom((group, name) =>
    sum(parts.map(([all, cleared]) => Math.max(0, all[group][name] - cleared[group][name]))),
  );
  // A game may be won on one device after a reset on another has removed its first ending.
  return totalsFrom((group, name) =>
    Math.max(totals[group][name], name === 'played' ? totals[group].won : 0),
  );
}

/** The first release's games that are still in progress. */
export const earlierInProgress = (records: Records, variant: VariantId): string[] =>
  SLOTS.filter((slot) => slot.variant === variant).flatMap((slot) => {
    const current = records.get(gameKey(slot));
    return current && isFromRelease1(current.id) && isInProgress(current) ? [current.id] : [];
  });

export function statsOf(records: Records, variant: VariantId): Stats {
  const ledgers = [...ledgersOf(records, variant).values()];
  const groups = totalsOf(ledgers);
  const grouped = Object.fromEntries(
    FIGURES.map((name) => [name, sum(GROUPS.map((group) => groups[group][name]))]),
  ) as Figures;
  const { bests, ...earlier } = earlierTotals(records, variant, earlierInProgress(records, variant));
  const best = ledgers.flatMap(({ bests, tail }) => [bests, ...tail.map(bestsOf)]).reduce(betterOf, bests);
  const [played, won] = [grouped.played + earlier.played, grouped.won + earlier.won];
  const steps = timeline(records, variant);
  return {
    ...{ played, won, groups, grouped, earlier },
    winRate: played > 0 ? won / played : 0,
    // A device that had not yet heard of a reset may have carried a streak across it.
    currentStreak: Math.min(won, steps.at(-1)?.streak ?? 0),
    bestStreak: Math.min(won, Math.max(best.streak ?? 0, ...steps.map(({ streak }) => streak))),
    bestTime: best.time,
    fewestMoves: best.moves,
    recent: steps
      .filter(({ isGame }) => isGame)
      .slice(-RECENT)
      .map(({ wins, when }) => ({ won: wins > 0, at: when[1] })),
  };
}

/** Daily challenges won, in every game and year together. */
export const daysWon = (records: Records): number =>
  sum(records.all(DAILY_PREFIX).map(([, wins]) => countDays(wins)));

/** For each ledger, a number that rises when a reset removes some of it. */
export const clearedMarks = (records: Records): Map<string, number> =>
  new Map(
    VARIANT_IDS.flatMap((variant) => [
      ...earlierFloors(records, variant),
      ...[...ledgersOf(records, variant)].map(
        ([origin, { cleared }]) => [`${variant}/${origin}`, cleared.through] as const,
      ),
    ]),
  );

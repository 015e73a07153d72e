import { countBits, hasBit } from '@/lib/progress/records/bits';
import { countDays, DAILY_PREFIX } from '@/lib/progress/records/daily-wins';
import {
  betterOf,
  BLANK_PAGE,
  ledgerPrefix,
  placeOf,
  RESET_KEY,
  sinceReset,
  type LedgerPage,
} from '@/lib/progress/records/ledger';
import { recentKey, type Ending } from '@/lib/progress/records/recent';
import type { Records } from '@/lib/progress/records/records';
import type { VariantId } from '@/lib/rules/variants';

export interface Stats {
  /** Every game started, the one in progress included. */
  readonly played: number;
  readonly won: number;
  /** From 0 to 1. */
  readonly winRate: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  /** In milliseconds. */
  readonly bestTime?: number;
  readonly fewestMoves?: number;
  /** Up to 32 games that were won or left, oldest first. */
  readonly recent: readonly { readonly won: boolean; readonly at: number }[];
}

const counted = (records: Records, page: LedgerPage): LedgerPage =>
  sinceReset(page, records.get(RESET_KEY)?.stamp);

export function wasWon(records: Records, variant: VariantId, id: string): boolean {
  const { key, index } = placeOf(variant, id);
  return hasBit(records.get(key)?.won ?? '', index);
}

/** False for a game that a reset has cleared. */
export function counts(records: Records, variant: VariantId, id: string): boolean {
  const { key, index } = placeOf(variant, id);
  const { floor, started } = counted(records, records.get(key) ?? BLANK_PAGE);
  return floor <= index && index < started;
}

interface Result {
  ending: Ending;
  won: boolean;
  streakBefore: number;
  streakAfter: number;
}

/** The recent games that count. Streaks are worked out afresh, since a game once left may since have been won. */
export function recentResults(records: Records, variant: VariantId): Result[] {
  const endings = records.get(recentKey(variant)) ?? [];
  const results: Result[] = [];
  for (const ending of endings.filter(([, , id]) => counts(records, variant, id))) {
    const won = wasWon(records, variant, ending[2]);
    const streakBefore = results.at(-1)?.streakAfter ?? (ending === endings[0] ? ending[1] : 0);
    results.push({ ending, won, streakBefore, streakAfter: won ? streakBefore + 1 : 0 });
  }
  return results;
}

export function statsOf(records: Records, variant: VariantId): Stats {
  const pages = records.all(ledgerPrefix(variant)).map(([, page]) => counted(records, page));
  const played = pages.reduce((sum, page) => sum + page.started - page.floor, 0);
  const won = pages.reduce((sum, page) => sum + countBits(page.won, page.floor, page.started), 0);
  const best = pages.map((page) => page.best).reduce(betterOf, {});
  const results = recentResults(records, variant);
  const streaks = results.map((result) => result.streakAfter);
  return {
    played,
    won,
    winRate: played > 0 ? won / played : 0,
    // A device that had not yet heard of a reset may have carried a streak across it.
    currentStreak: Math.min(won, streaks.at(-1) ?? 0),
    bestStreak: Math.min(won, Math.max(best.streak ?? 0, ...streaks)),
    bestTime: best.time,
    fewestMoves: best.moves,
    recent: results.map((result) => ({ won: result.won, at: result.ending[0] })),
  };
}

/** Daily challenges won, in every game and year together. */
export const daysWon = (records: Records): number =>
  records.all(DAILY_PREFIX).reduce((sum, [, wins]) => sum + countDays(wins), 0);

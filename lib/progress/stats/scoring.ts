import type { Game } from '@/lib/game/game';
import { withBit } from '@/lib/progress/records/bits';
import { dailyKey, withDailyWin } from '@/lib/progress/records/daily-wins';
import {
  BLANK_PAGE,
  cleared,
  ledgerPrefix,
  mergeLedgerPages,
  placeOf,
  RESET_KEY,
  sinceReset,
} from '@/lib/progress/records/ledger';
import type { Bests } from '@/lib/progress/records/ledger';
import { INSTALL_KEY, type Install } from '@/lib/progress/records/local-records';
import { mergeRecent, recentKey, type Ending } from '@/lib/progress/records/recent';
import type { Records } from '@/lib/progress/records/records';
import { plus, stampAfter } from '@/lib/progress/records/values';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
import { counts, recentResults, statsOf, wasWon } from './stats';

export type Best = 'time' | 'moves';

/** Counts a game as played, and gives it its id. */
export function scoreStart(records: Records, variant: VariantId, install: Install, now: number): string {
  const { origin, started } = install;
  let number = started[variant] ?? 0;
  const isTaken = ({ key, index } = placeOf(variant, `${origin}.${number}`)): boolean =>
    index < (records.get(key)?.started ?? 0);
  // A copy of this profile may have got further under the same name.
  while (isTaken()) number++;
  records.set(INSTALL_KEY, { ...install, started: { ...started, [variant]: number + 1 } });

  const id = `${origin}.${number}`;
  const { key, index } = placeOf(variant, id);
  const reset = records.get(RESET_KEY)?.stamp;
  const page = sinceReset(records.get(key) ?? { ...BLANK_PAGE, started: index }, reset);
  records.set(key, { ...page, started: index + 1, stamp: Math.max(page.stamp, stampAfter(reset ?? 0, now)) });
  return id;
}

/** Adds a game to the recent results. One that is there already keeps its place, so a late win mends a streak. */
export function scoreEnding(records: Records, variant: VariantId, id: string, now: number): void {
  const key = recentKey(variant);
  const endings = records.get(key) ?? [];
  if (!endings.some((ending) => ending[2] === id)) {
    const streak = recentResults(records, variant).at(-1)?.streakAfter ?? 0;
    records.set(
      key,
      mergeRecent(endings, [[stampAfter(endings.at(-1)?.[0] ?? 0, now), plus(streak, 0), id]]),
    );
    return;
  }
  const mended = recentResults(records, variant).map(({ ending, streakBefore }): Ending => [
    ending[0],
    plus(streakBefore, 0),
    ending[2],
  ]);
  records.set(key, mergeRecent(endings, mended));
}

/** Records a win, once for each id, and says which bests it set. */
export function scoreWin(records: Records, id: string, game: Game, now: number): Best[] {
  const { variant, daily } = game;
  if (daily)
    records.set(dailyKey(variant, daily), withDailyWin(records.get(dailyKey(variant, daily)), daily, now));
  if (wasWon(records, variant, id)) return [];

  const before = statsOf(records, variant);
  const { key, index } = placeOf(variant, id);
  const win = { ...BLANK_PAGE, started: index + 1, won: withBit('', index) };
  const page = mergeLedgerPages(records.get(key) ?? BLANK_PAGE, win);
  records.set(key, page);
  scoreEnding(records, variant, id, now);
  if (!counts(records, variant, id)) return [];

  const best: Bests = { streak: statsOf(records, variant).bestStreak };
  if (!game.restarted && !game.assisted)
    Object.assign(best, { time: game.elapsed, moves: plus(game.moves, 0) });
  records.set(key, mergeLedgerPages(page, { ...page, best }));
  const previous = { time: before.bestTime, moves: before.fewestMoves };
  return (['time', 'moves'] as const).filter(
    (name) => (best[name] ?? Infinity) < (previous[name] ?? Infinity),
  );
}

/** Clears the statistics of every game. The calendar of daily challenges stays. */
export function resetStats(records: Records, now: number): void {
  records.set(RESET_KEY, { stamp: stampAfter(records.get(RESET_KEY)?.stamp ?? 0, now) });
  for (const variant of VARIANT_IDS) {
    for (const [key, page] of records.all(ledgerPrefix(variant))) records.set(key, cleared(page));
  }
}

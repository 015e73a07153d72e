import { localDate } from '@/lib/deals/calendar';
import { addToHistory, historyIn } from '@/lib/progress/merge/history';
import { isBegunOn, isWonGame, type CurrentGame } from '@/lib/progress/records/current-game';
import { dailyKey, withDailyWin } from '@/lib/progress/records/daily-wins';
import { bestsOf, cleared, lastStamp, type Result, type When } from '@/lib/progress/records/ledger';
import { OWN_RESULTS_KEPT, ownResultsKey } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';
import { decodeGame } from '@/lib/progress/records/stored-game';
import { decodeLedger, encodeLedger, ledgerKey, resultToText } from '@/lib/progress/records/stored-ledger';
import { isInTheFuture, plus, stampAfter } from '@/lib/progress/records/values';
import { isFromRelease1 } from '@/lib/progress/release1/ledger';
import { clearEarlierGames, scoreEarlierGame } from '@/lib/progress/release1/stats';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { ledgersOf, resultsOf, timeline, wasWon } from './results';
import { statsOf } from './stats';
import { tidyLedgers } from './tidy';

export type Best = 'time' | 'moves';

/** After every known result. If the last lies in the future, some clock was wrong, and a new era begins. */
function nextWhen([era, at]: When, now: number): When {
  return isInTheFuture(at, now) ? [plus(era, 1), now] : [era, stampAfter(at, now)];
}

/** A game's own note of its last ending, unless a reset has removed that. */
function endingOf(records: Records, { ended, game }: CurrentGame): CurrentGame['ended'] {
  const ledger = ended && decodeLedger(records.get(ledgerKey(game.variant, ended.origin)));
  return ledger && ended.stamp > ledger.cleared.through ? ended : undefined;
}

function resultOf(records: Records, current: CurrentGame, origin: string, now: number): Result {
  const { variant, grade, daily, assisted, replayed, elapsed, moves } = decodeGame(current.game)!;
  const won = isWonGame(current);
  const next = nextWhen(timeline(records, variant).at(-1)?.when ?? [0, 0], now);
  // A game that was only found here, and never played, was given up when it was last played.
  const wasForgotten = !won && current.seen[0][0] !== origin && current.at < next[1];
  return {
    stamp: stampAfter(lastStamp(decodeLedger(records.get(ledgerKey(variant, origin)))), now),
    id: current.id,
    when: wasForgotten ? [next[0], current.at] : next,
    outcome: won ? 'won' : 'left',
    counts: !endingOf(records, current) && resultsOf(records, variant, current.id).length === 0,
    group: daily ? 'daily' : (grade ?? 'any'),
    ...{
      helped: won && assisted,
      replayed: won && replayed,
      time: won ? elapsed : 0,
      moves: won ? plus(moves, 0) : 0,
    },
  };
}

export function addResult(
  records: Records,
  { game: { variant } }: CurrentGame,
  result: Result,
  origin: string,
): void {
  const ledger = decodeLedger(records.get(ledgerKey(variant, origin)));
  records.set(ledgerKey(variant, origin), encodeLedger({ ...ledger, tail: [...ledger.tail, result] }));
  if (isBegunOn(result.id, origin)) {
    const own = [...(records.get(ownResultsKey(variant)) ?? []), resultToText(result)];
    records.set(ownResultsKey(variant), own.slice(-OWN_RESULTS_KEPT));
  }
  tidyLedgers(records, variant);
}

/** A sitting that began on the challenge's day may run past midnight. */
function scoreDaily(records: Records, { game: { variant, daily }, since }: CurrentGame, now: number): void {
  if (!daily) return;
  const isOnTheDay = [since, now].some((time) => localDate(new Date(time)) === daily);
  const key = dailyKey(variant, daily);
  records.set(key, withDailyWin(records.get(key), daily, isOnTheDay ? 'on-the-day' : 'later'));
}

/**
 * Counts a game that has been won, or is being left. A game that was ever won stays so. Gives the note that the game
 * should carry from now on, and the bests that it has set.
 */
export function scoreEnding(
  records: Records,
  current: CurrentGame,
  origin: string,
  now: number,
): { note: Pick<CurrentGame, 'ended'>; bests: Best[] } {
  const { id, game } = current;
  const won = isWonGame(current);
  if (won) scoreDaily(records, current, now);
  if (endingOf(records, current)?.won || wasWon(records, game.variant, id)) return { note: {}, bests: [] };

  const before = statsOf(records, game.variant);
  const result = resultOf(records, current, origin, now);
  if (!isFromRelease1(id)) addResult(records, current, result, origin);
  else scoreEarlierGame(records, game.variant, id, result.when[1], won ? bestsOf(result) : undefined);
  addToHistory(records, {
    stamp: stampAfter(historyIn(records)[0]?.stamp ?? 0, now),
    at: now,
    id,
    won,
    game,
  });

  const after = statsOf(records, game.variant);
  const isBest = {
    time: after.bestTime !== before.bestTime,
    moves: after.fewestMoves !== before.fewestMoves,
  };
  return {
    note: isFromRelease1(id) ? {} : { ended: { origin, stamp: result.stamp, won } },
    bests: (['time', 'moves'] as const).filter((name) => isBest[name]),
  };
}

/** Removes the results that this device knows of, and no others. The calendar of daily challenges stays. */
export function resetStats(records: Records): void {
  for (const variant of VARIANT_IDS) {
    clearEarlierGames(records, variant);
    for (const [origin, ledger] of ledgersOf(records, variant)) {
      records.set(ledgerKey(variant, origin), encodeLedger(cleared(ledger)));
    }
  }
}

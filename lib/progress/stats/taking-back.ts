import { addToHistory, historyIn } from '@/lib/progress/merge/history';
import type { CurrentGame } from '@/lib/progress/records/current-game';
import { lastStamp, type Result } from '@/lib/progress/records/ledger';
import { HISTORY_KEYS, ownResultsKey, type Finished } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';
import {
  decodeLedger,
  encodeLedger,
  ledgerKey,
  resultFromText,
  resultToText,
} from '@/lib/progress/records/stored-ledger';
import { stampAfter } from '@/lib/progress/records/values';
import { recentKey, type Ending } from '@/lib/progress/release1/recent';
import { resultsOf } from './results';
import { addResult } from './scoring';

/** A game in progress, with all that leaving it will change. It may have been left, and resumed, before. */
export interface BeforeLeaving {
  current: CurrentGame;
  results: Result[];
  finished?: Finished;
  earlierEnding?: Ending;
}

export const beforeLeaving = (records: Records, current: CurrentGame): BeforeLeaving => ({
  current,
  results: resultsOf(records, current.game.variant, current.id),
  finished: historyIn(records).find(({ id }) => id === current.id),
  earlierEnding: records.get(recentKey(current.game.variant))?.find(([, , id]) => id === current.id),
});

/** Other devices may have the result by now, so it is made void rather than removed. */
function voidLeaving(
  records: Records,
  { current, results }: BeforeLeaving,
  origin: string,
  now: number,
): void {
  const { variant } = current.game;
  const ledger = decodeLedger(records.get(ledgerKey(variant, origin)));
  const leaving = ledger.tail.findLast(({ id, outcome }) => id === current.id && outcome === 'left');
  if (!leaving || results.some(({ stamp }) => stamp === leaving.stamp)) return;
  const voided = (result: Result): Result =>
    result.stamp === leaving.stamp ? { ...result, outcome: 'void', counts: false } : result;
  records.set(ledgerKey(variant, origin), encodeLedger({ ...ledger, tail: ledger.tail.map(voided) }));
  records.set(
    ownResultsKey(variant),
    records.get(ownResultsKey(variant))?.map((text) => resultToText(voided(resultFromText(text)))),
  );
  // A void result never stands again, so an earlier leaving that this one replaced is written anew.
  const replaced = results.find(({ outcome }) => outcome === 'left');
  if (replaced)
    addResult(
      records,
      current,
      { ...replaced, stamp: stampAfter(lastStamp(ledger), now), counts: false },
      origin,
    );
}

/** Puts the statistics and the history back as they were before a game was left. */
export function takeBackLeaving(records: Records, before: BeforeLeaving, origin: string, now: number): void {
  const { current, finished, earlierEnding } = before;
  voidLeaving(records, before, origin, now);
  const recent = recentKey(current.game.variant);
  const endings = records.get(recent)?.filter(([, , id]) => id !== current.id);
  records.set(
    recent,
    endings?.concat(earlierEnding ? [earlierEnding] : []).sort(([a], [b]) => a - b),
  );
  for (const key of HISTORY_KEYS) if (records.get(key)?.id === current.id) records.set(key, undefined);
  if (finished) addToHistory(records, finished);
}

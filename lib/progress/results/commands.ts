import { isInTheFuture, originIn, plus, stampAfter, type Moment, type Records } from '@/lib/progress/storage';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
import { fold, foldToFit } from './fold';
import { addTotals, betterOf, emptySum, figureOf, isCleared, nameOf, originsOf, sumOf } from './results';
import type { Result, Results, Sum } from './results';
import { statsOf } from './stats';
import { resultsIn, saveResults } from './stored';

export type Best = 'time' | 'moves';

/** A result as its game knows it: `at` by this device's clock, and `again` if it has been left before. */
export type NewResult = Omit<Result, 'origin' | 'stamp' | 'ahead' | 'resets'>;

function lastStamp(results: Results, origin: string): number {
  const { through, clearedTo } = sumOf(results, origin);
  const own = results.whole.filter((result) => result.origin === origin);
  return own.reduce((last, { stamp }) => Math.max(last, stamp), Math.max(through, clearedTo));
}

/**
 * A place after every known result. If one of them lies in the future, some clock was wrong, and nobody can tell which.
 * So no time is changed, and results run that far ahead of the clock from then on.
 */
function nextPlace({ sums, whole }: Results, now: number): Pick<Result, 'at' | 'ahead'> {
  const summed = sums.map(({ lastLoss, runFrom }) => ({ at: Math.max(lastLoss, runFrom), ahead: 0 }));
  const last = [...summed, ...whole].reduce((a, b) => (a.at > b.at ? a : b), { at: 0, ahead: 0 });
  const at = stampAfter(last.at, plus(now, last.ahead));
  return { at, ahead: isInTheFuture(at, now + last.ahead) ? at - now : last.ahead };
}

export function outcomeOf(records: Records, variant: VariantId, game: number): 'won' | 'left' | undefined {
  const own = resultsIn(records, variant).whole.filter((result) => result.game === game);
  return own.some(({ won }) => won) ? 'won' : own.length > 0 ? 'left' : undefined;
}

/** Returns the bests that it sets. */
export function addResult(records: Records, variant: VariantId, result: NewResult, moment: Moment): Best[] {
  const results = resultsIn(records, variant);
  const origin = originIn(records, moment);
  const { at, ahead } = nextPlace(results, moment.now);
  // A game that was left so long ago that it is in the sums is in a group that has a leaving there.
  const sums = addTotals(results.sums.map(({ totals }) => totals));
  const isInSums = result.again && !outcomeOf(records, variant, result.game);
  const group = [result.group, 'earlier' as const].find(
    (each) => isInSums && sums[each].played > sums[each].won,
  );
  const whole = results.whole.concat({
    ...result,
    origin,
    stamp: stampAfter(lastStamp(results, origin), at),
    at: result.at < moment.now ? Math.min(result.at + ahead, at) : at,
    ahead,
    again: group !== undefined,
    group: group ?? result.group,
    resets: 0,
  });
  saveResults(records, variant, { ...results, whole });
  foldToFit(records);
  if (!result.won) return [];
  const [before, after] = [results, { ...results, whole }].map(statsOf);
  const isBest = {
    time: after.bestTime !== before.bestTime,
    moves: after.fewestMoves !== before.fewestMoves,
  };
  return (['time', 'moves'] as const).filter((name) => isBest[name]);
}

/** Clears the results that this device knows of, and no others. They stay, so that no other copy brings them back. */
export function resetResults(records: Records): void {
  for (const variant of VARIANT_IDS) {
    const results = resultsIn(records, variant);
    const sums = originsOf(results).map((origin): Sum => {
      const { through, resets } = sumOf(results, origin);
      const cleared = { resets: resets + 1 + (resets % 2), clearedTo: lastStamp(results, origin) };
      return { ...emptySum(origin), through, ...cleared };
    });
    const whole = results.whole.map((each) =>
      isCleared(each) ? each : { ...each, resets: each.resets + 1 },
    );
    saveResults(records, variant, { sums, whole });
  }
}

const isResetSince = (sum: Sum, earlier: Sum): boolean =>
  isCleared(sum) && (sum.resets > earlier.resets || sum.clearedTo > earlier.clearedTo);

/** Whether a reset has cleared anything that was counted before. */
export const wasReset = (before: Results, after: Results): boolean =>
  after.sums.some(
    (sum) =>
      isResetSince(sum, sumOf(before, sum.origin)) &&
      (figureOf(sumOf(before, sum.origin).totals, 'played') > 0 ||
        before.whole.some(
          (each) => each.origin === sum.origin && each.stamp <= sum.clearedTo && !isCleared(each),
        )),
  );

/** Brings back what a backup counts and a reset has cleared since. The backup must have been merged in. */
export function restoreResults(records: Records, backup: Records): void {
  for (const variant of VARIANT_IDS) {
    const [results, saved] = [resultsIn(records, variant), resultsIn(backup, variant)];
    const wanted = new Set(saved.whole.filter((each) => !isCleared(each)).map(nameOf));
    const whole = results.whole.map((each) =>
      isCleared(each) && wanted.has(nameOf(each)) ? { ...each, resets: each.resets + 1 } : each,
    );
    const limits = new Map(results.sums.map((sum) => [sum.origin, Math.min(sum.through, sum.clearedTo)]));
    const alike = fold(saved, limits);
    const sums = results.sums.map((sum): Sum => {
      const old = sumOf(alike, sum.origin);
      if (!isResetSince(sum, old) || figureOf(old.totals, 'played') + Object.keys(old.bests).length === 0)
        return sum;
      return {
        ...(figureOf(sum.totals, 'played') > 0 ? sum : old),
        through: Math.max(sum.through, old.through),
        resets: sum.resets + 1,
        clearedTo: sum.clearedTo,
        totals: addTotals([sum.totals, old.totals]),
        bests: betterOf(sum.bests, old.bests),
      };
    });
    saveResults(records, variant, { sums, whole });
  }
}

import { sum, type Records } from '@/lib/progress/storage';
import { VARIANT_IDS } from '@/lib/rules/variants';
import {
  addTotals,
  betterOf,
  isCleared,
  originsOf,
  sumOf,
  type Result,
  type Results,
  type Sum,
} from './results';
import { count, timeline } from './stats';
import { resultsIn, resultsKey, saveResults } from './stored';

/** The results' share of the 102,400 bytes of browser sync, and as much as fits there with the browser's own additions. */
const MOST_CHARACTERS = { results: 66_000, inAll: 96_000 };
/** Folding rewrites the whole record, so it is done in batches. */
const BATCH = 50;
const CHARACTERS_EACH = 25;
/** These stay whole even if the sums of hundreds of installs leave no room. */
const FEWEST_WHOLE = 500;

/** Moves each install's results, up to a stamp, into its sum. */
export function fold(results: Results, upTo: ReadonlyMap<string, number>): Results {
  const isOld = ({ origin, stamp }: Result): boolean => stamp <= (upTo.get(origin) ?? 0);
  const counted = count(results);
  const steps = timeline(results, counted);
  const last = steps.findLastIndex(({ result }) => result && isOld(result));
  const lastLoss = steps.slice(0, last + 1).findLast(({ wins }) => wins === 0)?.at ?? 0;
  const sums = originsOf(results).map((origin): Sum => {
    const isOwn = (result?: Result): boolean => result?.origin === origin && isOld(result);
    const [old, own] = [sumOf(results, origin), results.whole.filter(isOwn)];
    if (own.length === 0) return old;
    const parts = [old, ...counted.filter(({ result }) => isOwn(result))];
    const wins = steps.filter(({ result, wins }) => wins > 0 && isOwn(result));
    const run = [{ at: old.runFrom, wins: old.run }, ...wins].filter(
      (step) => step.wins > 0 && step.at >= lastLoss,
    );
    return {
      ...old,
      through: own.reduce((through, { stamp }) => Math.max(through, stamp), old.through),
      totals: addTotals(parts.map(({ totals }) => totals)),
      bests: [...parts.map(({ bests }) => bests), ...wins.map(({ streak }) => ({ streak }))].reduce(betterOf),
      lastLoss: Math.max(lastLoss, old.lastLoss),
      run: sum(run.map((step) => step.wins)),
      runFrom: run.at(0)?.at ?? 0,
    };
  });

  // Another ending of a game that is now in a sum must not count it a second time.
  const gone = counted.map(({ result }) => result).filter(isOld);
  const [played, won] = [gone, gone.filter((each) => each.won)].map(
    (some) => new Set(some.map(({ game }) => game)),
  );
  const whole = results.whole
    .filter((result) => !isOld(result))
    .map((result) =>
      !played.has(result.game) || isCleared(result)
        ? result
        : { ...result, again: true, resets: result.resets + Number(won.has(result.game)) },
    );
  return { sums, whole };
}

/** For each install, the stamp up to which all of its results had happened by a time. */
function stampsBy({ whole }: Results, time: number): Map<string, number> {
  const [stamps, passed] = [new Map<string, number>(), new Set<string>()];
  for (const { origin, stamp, at } of whole.toSorted((a, b) => a.stamp - b.stamp)) {
    if (at > time) passed.add(origin);
    if (!passed.has(origin)) stamps.set(origin, stamp);
  }
  return stamps;
}

/** Folds the oldest results of all variants, for as long as they take more of browser sync than they can have. */
export function foldToFit(records: Records): void {
  const sizeOf = (keys: string[]): number =>
    sum(keys.map((key) => JSON.stringify(records.get(key) ?? []).length));
  const own: string[] = VARIANT_IDS.map(resultsKey);
  const others = sizeOf(records.keys('v').filter((key) => !own.includes(key)));
  const excess = (): number =>
    sizeOf(own) - Math.min(MOST_CHARACTERS.results, MOST_CHARACTERS.inAll - others);
  if (excess() <= 0) return;
  const times = VARIANT_IDS.flatMap((id) => resultsIn(records, id).whole.map(({ at }) => at));
  const foldable = times.sort((a, b) => a - b).slice(0, -FEWEST_WHOLE);
  for (let many = 0; many < foldable.length && excess() > 0;) {
    many = Math.min(foldable.length, many + BATCH + Math.floor(excess() / CHARACTERS_EACH));
    for (const variant of VARIANT_IDS) {
      const results = resultsIn(records, variant);
      saveResults(records, variant, fold(results, stampsBy(results, foldable[many - 1])));
    }
  }
}

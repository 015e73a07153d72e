import { isBegunOn } from '@/lib/progress/records/current-game';
import {
  bestsOf,
  betterOf,
  byWhen,
  withResults,
  type Ledger,
  type Result,
  type When,
} from '@/lib/progress/records/ledger';
import type { Records } from '@/lib/progress/records/records';
import { encodeLedger, ledgerKey } from '@/lib/progress/records/stored-ledger';
import { plus } from '@/lib/progress/records/values';
import type { VariantId } from '@/lib/rules/variants';
import { foldedHere, ledgersOf, tailsOf, timeline, type Entry, type Step } from './results';

/** How many results of one game stay whole, over all installs. */
const KEPT_WHOLE = 40;
/** A game begun on another install may have been ended there too, so a few such results wait longer. */
const VISITORS_KEPT = 8;

const isAtHome = ({ origin, result }: Entry): boolean => isBegunOn(result.id, origin);

/** The install that began a game is preferred, because it remembers its results after they are folded. */
const byClaim = (a: Entry, b: Entry): number =>
  Number(isAtHome(b)) - Number(isAtHome(a)) ||
  parseInt(a.origin, 36) - parseInt(b.origin, 36) ||
  a.result.stamp - b.result.stamp;

/** Of one game's results, one counts it as played, and one stands: its win, or else its latest leaving. */
function settled(result: Result, all: Entry[]): Result {
  const rivals = all.filter((other) => other.result.id === result.id).sort(byClaim);
  const withOutcome = (outcome: string): Entry[] =>
    rivals.filter((other) => other.result.outcome === outcome);
  const standing =
    withOutcome('won')[0] ?? withOutcome('left').sort((a, b) => byWhen(b.result.when, a.result.when))[0];
  return {
    ...result,
    counts: rivals.find((other) => other.result.counts)?.result === result,
    outcome: standing?.result === result ? result.outcome : 'void',
  };
}

const later = (a: When, b: When = a): When => (byWhen(a, b) < 0 ? b : a);
const earlier = (a: When, b: When): When => (byWhen(a, b) < 0 ? a : b);

function runWith(run: Ledger['run'], win: When, steps: Step[]): Ledger['run'] {
  const to = later(win, run?.to);
  const loss = steps.findLast(({ wins, when }) => wins === 0 && byWhen(when, to) <= 0)?.when;
  const isBroken = (when: When): boolean => loss !== undefined && byWhen(when, loss) < 0;
  if (isBroken(win)) return run;
  if (!run || isBroken(run.to)) return { from: win, to, wins: 1 };
  return { from: earlier(win, run.from), to, wins: plus(run.wins, 1) };
}

function folded(ledger: Ledger, result: Result, steps: Step[]): Ledger {
  const { stamp, when, outcome } = result;
  const streak = steps.findLast((step) => byWhen(step.when, when) === 0)?.streak ?? 0;
  return {
    ...ledger,
    through: Math.max(ledger.through, stamp),
    totals: withResults(ledger.totals, [result]),
    tail: ledger.tail.filter((other) => other !== result),
    ...(outcome === 'left' && { lastLoss: later(when, ledger.lastLoss) }),
    ...(outcome === 'won' && {
      bests: betterOf(ledger.bests, { ...bestsOf(result), streak }),
      run: runWith(ledger.run, when, steps),
    }),
  };
}

/** Makes each game count once, then folds the oldest results away. Any device may do so, for any install. */
export function tidyLedgers(records: Records, variant: VariantId): void {
  const ledgers = ledgersOf(records, variant);
  const all = [...tailsOf(ledgers), ...foldedHere(records, variant)];
  for (const [origin, ledger] of ledgers) {
    if (ledger.tail.length === 0) continue;
    ledgers.set(origin, { ...ledger, tail: ledger.tail.map((result) => settled(result, all)) });
  }
  const entries = tailsOf(ledgers).sort((a, b) => byWhen(a.result.when, b.result.when) || byClaim(a, b));
  const old = entries.slice(0, -KEPT_WHOLE);
  const waiting = entries.filter((entry) => !isAtHome(entry)).slice(-VISITORS_KEPT);
  const steps = timeline(records, variant, ledgers);
  for (const { origin, result } of old.filter((entry) => !waiting.includes(entry))) {
    ledgers.set(origin, folded(ledgers.get(origin)!, result, steps));
  }
  for (const origin of new Set(entries.map((entry) => entry.origin))) {
    records.set(ledgerKey(variant, origin), encodeLedger(ledgers.get(origin)!));
  }
}

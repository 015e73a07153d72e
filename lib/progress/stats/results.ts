import { byWhen, type Ledger, type Result, type When } from '@/lib/progress/records/ledger';
import { INSTALL_KEY, ownResultsKey } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';
import { decodeLedger, ledgerKey, ledgerPrefix, resultFromText } from '@/lib/progress/records/stored-ledger';
import { isFromRelease1 } from '@/lib/progress/release1/ledger';
import { earlierResults, wasWonEarlier } from '@/lib/progress/release1/stats';
import type { VariantId } from '@/lib/rules/variants';

/** By the install that each belongs to. */
export const ledgersOf = (records: Records, variant: VariantId): Map<string, Ledger> =>
  new Map(records.all(ledgerPrefix(variant)).map(([key, stored]) => [key.slice(-8), decodeLedger(stored)]));

export interface Entry {
  origin: string;
  result: Result;
}

export const tailsOf = (ledgers: Map<string, Ledger>): Entry[] =>
  [...ledgers].flatMap(([origin, { tail }]) => tail.map((result) => ({ origin, result })));

/** The results of games begun and ended here that are folded away, but not cleared. */
export function foldedHere(records: Records, variant: VariantId): Entry[] {
  const origin = records.get(INSTALL_KEY)?.origin;
  if (!origin) return [];
  const { cleared, through, tail } = decodeLedger(records.get(ledgerKey(variant, origin)));
  return (records.get(ownResultsKey(variant)) ?? [])
    .map(resultFromText)
    .filter(
      ({ stamp }) =>
        cleared.through < stamp && stamp <= through && !tail.some((each) => each.stamp === stamp),
    )
    .map((result) => ({ origin, result }));
}

/** Whatever this device still knows of how one game has ended, but for a leaving that was taken back. */
export const resultsOf = (records: Records, variant: VariantId, id: string): Result[] =>
  [...tailsOf(ledgersOf(records, variant)), ...foldedHere(records, variant)]
    .map(({ result }) => result)
    .filter((result) => result.id === id && (result.counts || result.outcome !== 'void'));

export const wasWon = (records: Records, variant: VariantId, id: string): boolean =>
  isFromRelease1(id)
    ? wasWonEarlier(records, variant, id)
    : resultsOf(records, variant, id).some(({ outcome }) => outcome === 'won');

export function knownEnding(records: Records, variant: VariantId, id: string): 'won' | 'left' | undefined {
  if (wasWon(records, variant, id)) return 'won';
  return resultsOf(records, variant, id).length > 0 ? 'left' : undefined;
}

/** A point in the order of a game's results. */
export interface Step {
  when: When;
  /** None for a loss. */
  wins: number;
  /** Where a run of folded wins began. */
  from?: When;
  /** Whether it is one game that can still be shown. */
  isGame: boolean;
  /** The streak after it. */
  streak: number;
}

function stepsOf(records: Records, variant: VariantId, ledgers: Map<string, Ledger>): Omit<Step, 'streak'>[] {
  const game = (when: When, won: boolean): Omit<Step, 'streak'> => ({
    when,
    wins: Number(won),
    isGame: true,
  });
  const { before, results } = earlierResults(records, variant);
  const losses = [...ledgers.values()].flatMap(({ lastLoss }) => (lastLoss ? [lastLoss] : []));
  // Only a ledger's last loss is kept, so runs before the last of all may have had losses between them.
  const runs = [...ledgers.values()].flatMap(({ run }) =>
    run && losses.every((loss) => byWhen(loss, run.to) < 0) ? [run] : [],
  );
  return [
    ...(before > 0 ? [{ when: [0, results[0].at] as const, wins: before, isGame: false }] : []),
    ...results.map(({ at, won }) => game([0, at], won)),
    ...losses.map((when) => ({ when, wins: 0, isGame: false })),
    ...runs.map(({ from, to, wins }) => ({ when: to, from, wins, isGame: false })),
    ...tailsOf(ledgers).flatMap(({ result: { when, outcome } }) =>
      outcome === 'void' ? [] : game(when, outcome === 'won'),
    ),
  ];
}

/** A loss that arrives late may fall inside a folded run, whose wins are then taken as evenly spread. */
function winsAfter(loss: When | undefined, { wins, from, when }: Omit<Step, 'streak'>): number {
  if (!loss || !from || byWhen(loss, from) < 0) return wins;
  return from[0] === when[0] && from[1] < when[1]
    ? Math.floor((wins * (when[1] - loss[1])) / (when[1] - from[1]))
    : 0;
}

/** Every install's results in one order, oldest first. */
export function timeline(
  records: Records,
  variant: VariantId,
  ledgers = ledgersOf(records, variant),
): Step[] {
  let streak = 0;
  let lastLoss: When | undefined;
  return stepsOf(records, variant, ledgers)
    .sort((a, b) => byWhen(a.when, b.when) || a.wins - b.wins)
    .map((step) => {
      if (step.wins === 0) lastLoss = step.when;
      streak = step.wins === 0 ? 0 : streak + winsAfter(lastLoss, step);
      return { ...step, streak };
    });
}

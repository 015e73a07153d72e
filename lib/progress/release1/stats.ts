// A game begun on the first release is counted in that release's records, wherever it ends. Both versions merge them
// alike, so such a game counts once even if an older device ends it too.
import { countBits, hasBit, withBit } from '@/lib/progress/records/bits';
import { betterOf, type Bests } from '@/lib/progress/records/ledger';
import type { Records } from '@/lib/progress/records/records';
import { plus, stampAfter, sum } from '@/lib/progress/records/values';
import type { VariantId } from '@/lib/rules/variants';
import {
  BLANK_PAGE,
  cleared,
  mergeLedgerPages,
  pagePrefix,
  placeOf,
  RESET_KEY,
  sinceReset,
  type LedgerPage,
} from './ledger';
import { mergeRecent, recentKey, type Ending } from './recent';

const counted = (records: Records, page: LedgerPage): LedgerPage =>
  sinceReset(page, records.get(RESET_KEY)?.stamp);

export function wasWonEarlier(records: Records, variant: VariantId, id: string): boolean {
  const { key, index } = placeOf(variant, id);
  return hasBit(records.get(key)?.won ?? '', index);
}

/** False for a game that a reset has cleared. */
function counts(records: Records, variant: VariantId, id: string): boolean {
  const { key, index } = placeOf(variant, id);
  const { floor, started } = counted(records, records.get(key) ?? BLANK_PAGE);
  return floor <= index && index < started;
}

interface EarlierResults {
  /** The streak before the first of them. */
  before: number;
  results: { id: string; at: number; won: boolean }[];
}

export function earlierResults(records: Records, variant: VariantId): EarlierResults {
  const endings = records.get(recentKey(variant)) ?? [];
  const counting = endings.filter(([, , id]) => counts(records, variant, id));
  return {
    before: counting.length > 0 && counting[0] === endings[0] ? endings[0][1] : 0,
    results: counting.map(([at, , id]) => ({ id, at, won: wasWonEarlier(records, variant, id) })),
  };
}

/** That release counted a game at its first move, so those of `inProgress` that have never ended are taken off. */
export function earlierTotals(
  records: Records,
  variant: VariantId,
  inProgress: readonly string[],
): { played: number; won: number; bests: Bests } {
  const pages = records.all(pagePrefix(variant)).map(([, page]) => counted(records, page));
  const { results } = earlierResults(records, variant);
  const hasEnded = (id: string): boolean =>
    wasWonEarlier(records, variant, id) || results.some((each) => each.id === id);
  const unfinished = inProgress.filter((id) => counts(records, variant, id) && !hasEnded(id));
  return {
    played: sum(pages.map(({ started, floor }) => started - floor)) - unfinished.length,
    won: sum(pages.map(({ won, floor, started }) => countBits(won, floor, started))),
    bests: pages.map((page) => page.best).reduce<Bests>(betterOf, {}),
  };
}

/** A win comes with the bests that it may set. */
export function scoreEarlierGame(
  records: Records,
  variant: VariantId,
  id: string,
  at: number,
  win?: Bests,
): void {
  const { key, index } = placeOf(variant, id);
  const known = { ...BLANK_PAGE, started: index + 1, won: win ? withBit('', index) : '' };
  const page = mergeLedgerPages(records.get(key) ?? BLANK_PAGE, known);
  records.set(key, page);
  if (win && counts(records, variant, id)) records.set(key, { ...page, best: betterOf(page.best, win) });

  const { before, results } = earlierResults(records, variant);
  const others = results.filter((result) => result.id !== id && result.at <= at);
  const streak = others.reduce((run, { won }) => (won ? plus(run, 1) : 0), before);
  const endings = records.get(recentKey(variant)) ?? [];
  const previous = endings.find((ending) => ending[2] === id)?.[0] ?? 0;
  const ending: Ending = [stampAfter(previous, at), streak, id];
  records.set(recentKey(variant), mergeRecent(endings, [ending]));
}

/** Raises the floors of the pages that are known. That release's own kind of reset went by the clock. */
export function clearEarlierGames(records: Records, variant: VariantId): void {
  for (const [key, page] of records.all(pagePrefix(variant))) records.set(key, cleared(page));
}

export const earlierFloors = (records: Records, variant: VariantId): [string, number][] =>
  records.all(pagePrefix(variant)).map(([key, page]) => [key, counted(records, page).floor]);

import * as v from 'valibot';
import type { VariantId } from '@/lib/rules/variants';
import { bitsSchema, unionOf } from '@/lib/progress/records/bits';
import { SHARED_V1, type Key } from '@/lib/progress/records/key';
import { betterOf } from '@/lib/progress/records/ledger';
import { Count, wholeNumber } from '@/lib/progress/records/values';

const PAGE_SIZE = 4096;

/** Its ids are `origin.number`: the install on which a game was started, and how many came before it there. */
export const isFromRelease1 = (id: string): boolean => id.includes('.');

/** What became of 4,096 games started on one install. Any device may mark one of them won. */
export const LedgerPage = v.strictObject({
  started: wholeNumber(0, PAGE_SIZE),
  /** When the last of them was started. A reset voids even pages that it never saw, if they are older. */
  stamp: Count,
  /** The games before this one were cleared by a reset. */
  floor: wholeNumber(0, PAGE_SIZE),
  won: bitsSchema(PAGE_SIZE),
  /** The bests set by games from the floor up. */
  best: v.strictObject({ time: v.optional(Count), moves: v.optional(Count), streak: v.optional(Count) }),
});
export type LedgerPage = v.InferOutput<typeof LedgerPage>;

export const BLANK_PAGE: LedgerPage = { started: 0, stamp: 0, floor: 0, won: '', best: {} };

export const RESET_KEY: Key<{ stamp: number }> = `${SHARED_V1}reset`;

export const pagePrefix = (variant: VariantId): Key<LedgerPage> => `${SHARED_V1}ledger/${variant}/`;

/** The page that holds a game, and the game's place on it. */
export function placeOf(variant: VariantId, id: string): { key: Key<LedgerPage>; index: number } {
  const [origin, number] = id.split('.');
  const page = Math.floor(Number(number) / PAGE_SIZE);
  return { key: `${pagePrefix(variant)}${origin}/${page}`, index: Number(number) % PAGE_SIZE };
}

export const mergeLedgerPages = (a: LedgerPage, b: LedgerPage): LedgerPage => ({
  started: Math.max(a.started, b.started),
  stamp: Math.max(a.stamp, b.stamp),
  floor: Math.max(a.floor, b.floor),
  won: unionOf(a.won, b.won),
  best: a.floor === b.floor ? betterOf(a.best, b.best) : (a.floor > b.floor ? a : b).best,
});

export const cleared = (page: LedgerPage): LedgerPage => ({ ...page, floor: page.started, best: {} });

/** A page as it counts, given the stamp of the last reset. */
export const sinceReset = (page: LedgerPage, reset: number | undefined): LedgerPage =>
  reset !== undefined && page.stamp <= reset ? cleared(page) : page;

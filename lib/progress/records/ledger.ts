import * as v from 'valibot';
import type { VariantId } from '@/lib/rules/variants';
import { bitsSchema, unionOf } from './bits';
import { SHARED, type Key } from './key';
import { Count, wholeNumber } from './values';

export const PAGE_SIZE = 4096;

/** The random name of one install. */
export const Origin = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}$/));

/** `origin.number`: the install on which a game was started, and how many of its variant came before it there. */
export const GameId = v.pipe(v.string(), v.regex(/^[0-9a-z]{8}\.(0|[1-9]\d{0,8})$/));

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
export type Bests = LedgerPage['best'];

export const BLANK_PAGE: LedgerPage = { started: 0, stamp: 0, floor: 0, won: '', best: {} };

export const RESET_KEY: Key<{ stamp: number }> = `${SHARED}reset`;

export const ledgerPrefix = (variant: VariantId): Key<LedgerPage> => `${SHARED}ledger/${variant}/`;

/** The page that holds a game, and the game's place on it. */
export function placeOf(variant: VariantId, id: string): { key: Key<LedgerPage>; index: number } {
  const [origin, number] = id.split('.');
  const page = Math.floor(Number(number) / PAGE_SIZE);
  return { key: `${ledgerPrefix(variant)}${origin}/${page}`, index: Number(number) % PAGE_SIZE };
}

export function betterOf(a: Bests, b: Bests): Bests {
  const best = { ...a, ...b };
  if (a.time !== undefined) best.time = Math.min(a.time, best.time!);
  if (a.moves !== undefined) best.moves = Math.min(a.moves, best.moves!);
  if (a.streak !== undefined) best.streak = Math.max(a.streak, best.streak!);
  return best;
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

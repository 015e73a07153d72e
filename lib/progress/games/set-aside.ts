import * as v from 'valibot';
import { Count, stampAfter, type Key, type Records } from '@/lib/progress/storage';
import { legalMoves } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';
import { CurrentGame, isCopyOf } from './current-game';
import { decodeGame } from './stored-game';

/** It is `announced` if the player did not choose to leave it, until they dismiss its notice. */
export const Aside = v.object({ stamp: Count, current: CurrentGame, announced: v.boolean() });
export type Aside = v.InferOutput<typeof Aside>;
export const ASIDE_KEYS: readonly Key<Aside>[] = Array.from({ length: 40 }, (_, n) => `local/v3/aside/${n}`);

/** Beyond so many turns, a game is not kept for being longer. */
const WELL_BEGUN = 20;
const WORTH_OF_A_DEAD_END = 5;

function worth({ current, announced }: Aside): number {
  if (announced) return WELL_BEGUN + 1;
  const { variant, position, turns } = decodeGame(current.game)!;
  const isDead = legalMoves(VARIANTS[variant], position).length === 0;
  return Math.min(turns.length, isDead ? WORTH_OF_A_DEAD_END : WELL_BEGUN);
}

export const asidesIn = (records: Records): Aside[] => ASIDE_KEYS.flatMap((key) => records.get(key) ?? []);

/** With no place free, the game worth least goes, which may be the new one. That, or one kept already, gets -1. */
function placeFor(aside: Aside, kept: (Aside | undefined)[]): number {
  if (kept.some((other) => isCopyOf(other?.current, aside.current))) return -1;
  if (kept.includes(undefined)) return kept.indexOf(undefined);
  const [least] = [...(kept as Aside[]), aside].sort((a, b) => worth(a) - worth(b) || a.stamp - b.stamp);
  return kept.indexOf(least);
}

export function addAside(records: Records, aside: Aside): void {
  const kept = ASIDE_KEYS.map((key) => records.get(key));
  const index = placeFor(aside, kept);
  if (index >= 0) records.set(ASIDE_KEYS[index], aside);
}

/** Keeps an unfinished game on this device. */
export function setAside(
  records: Records,
  current: CurrentGame,
  now: number,
  { announced = false } = {},
): void {
  const stamp = stampAfter(Math.max(0, ...asidesIn(records).map((aside) => aside.stamp)), now);
  addAside(records, { stamp, current, announced });
}

/** Replaces each set-aside game, or with nothing, drops it. */
export function changeAsides(records: Records, change: (aside: Aside) => Aside | undefined): void {
  for (const key of ASIDE_KEYS) {
    const aside = records.get(key);
    if (aside) records.set(key, change(aside));
  }
}

/** The game stays set aside. */
export const dismissAside = (records: Records, current: CurrentGame): void =>
  changeAsides(records, (aside) =>
    isCopyOf(aside.current, current) ? { ...aside, announced: false } : aside,
  );

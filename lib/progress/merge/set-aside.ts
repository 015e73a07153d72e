import { isCopyOf, type CurrentGame } from '@/lib/progress/records/current-game';
import { ASIDE_KEYS, type Aside } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';
import type { Slot } from '@/lib/progress/records/slots';
import { decodeGame } from '@/lib/progress/records/stored-game';
import { stampAfter } from '@/lib/progress/records/values';
import { legalMoves } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';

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

/** Keeps an unfinished game on this device. */
export function setAside(records: Records, aside: Aside): void {
  const kept = ASIDE_KEYS.map((key) => records.get(key));
  const index = placeFor(aside, kept);
  if (index >= 0) records.set(ASIDE_KEYS[index], aside);
}

function keep(
  records: Records,
  { variant, daily }: Slot,
  current: CurrentGame,
  now: number,
  announced: boolean,
): void {
  const stamp = stampAfter(Math.max(0, ...asidesIn(records).map((aside) => aside.stamp)), now);
  setAside(records, { stamp, slot: { variant, daily }, current, announced });
}

/** For a game that the player chose to leave. */
export const putAway = (records: Records, slot: Slot, current: CurrentGame, now: number): void =>
  keep(records, slot, current, now, false);

/** For one that they did not, and must be told of. */
export const displace = (records: Records, slot: Slot, current: CurrentGame, now: number): void =>
  keep(records, slot, current, now, true);

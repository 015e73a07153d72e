import * as v from 'valibot';
import type { VariantId } from '@/lib/rules/variants';
import { GameId } from '@/lib/progress/records/current-game';
import { SHARED_V1, type Key } from '@/lib/progress/records/key';
import { byMeasures, Count, listOf } from '@/lib/progress/records/values';
import { isFromRelease1 } from './ledger';

const KEPT = 32;

/** When a game ended, the streak before it, and its id. Whether it was won is in the ledger. */
const Ending = v.strictTuple([Count, Count, v.pipe(GameId, v.check(isFromRelease1))]);
export type Ending = v.InferOutput<typeof Ending>;

/** The last games to be won or left, oldest first. */
export const Recent = listOf(Ending, KEPT);

export const recentKey = (variant: VariantId): Key<Ending[]> => `${SHARED_V1}recent/${variant}`;

const byTime = byMeasures<Ending>(([stamp, streak]) => [stamp, streak]);

export function mergeRecent(a: Ending[], b: Ending[]): Ending[] {
  const latest = new Map([...a, ...b].sort(byTime).map((ending) => [ending[2], ending]));
  return [...latest.values()].sort(byTime).slice(-KEPT);
}

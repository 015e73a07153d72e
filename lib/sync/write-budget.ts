import * as v from 'valibot';
import { Count } from '@/lib/progress';

/**
 * Why sync is running. A `look` only fetches; a `lull` is a moment's quiet in play that may well go on; at a
 * `pause` the player has long sat still, and at a `leave` has gone.
 */
export type Occasion = 'look' | 'lull' | 'pause' | 'leave';

export const isAtRest = (occasion: Occasion): occasion is 'pause' | 'leave' =>
  occasion === 'pause' || occasion === 'leave';

// Chromium's uploads draw on a bucket of 100, refilled every 100 seconds and shared by all extensions. This one is
// smaller and slower, which also keeps it far below the limits of 120 writes a minute and 1,800 an hour.
const CAPACITY = 60;
const REFILL_MS = 120_000;
/** Kept for pauses, so that long play never uses up the write that matters most. */
const RESERVE = 30;

/** How many writes were in hand, as milliseconds of refill, and when. */
export const Budget = v.object({ credit: Count, at: Count });
export type Budget = v.InferOutput<typeof Budget>;

/** The budget after one more write, or nothing if this occasion cannot afford it. */
export function afterWrite(budget: Budget | undefined, occasion: Occasion, now: number): Budget | undefined {
  const full = CAPACITY * REFILL_MS;
  // A clock that was put back counts as time passed, or writing would stop until it caught up.
  const credit = Math.min(full, budget ? budget.credit + Math.abs(now - budget.at) : full) - REFILL_MS;
  const least = { look: Infinity, lull: RESERVE * REFILL_MS, pause: 0, leave: 0 }[occasion];
  return credit >= least ? { credit, at: now } : undefined;
}

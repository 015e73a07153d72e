import * as v from 'valibot';
import { Count, type Key, type Records } from '@/lib/progress/storage';
import { StoredGame } from './stored-game';

/** A game as it was when it was won or left. */
export const Finished = v.object({ stamp: Count, at: Count, id: Count, won: v.boolean(), game: StoredGame });
export type Finished = v.InferOutput<typeof Finished>;

/** A key each, so that damage to one spares the rest, and one can be saved without the others. */
export const HISTORY_KEYS: readonly Key<Finished>[] = Array.from(
  { length: 200 },
  (_, n) => `local/v3/history/${n}`,
);

/** The latest first. */
export const historyIn = (records: Records): Finished[] =>
  HISTORY_KEYS.flatMap((key) => records.get(key) ?? []).sort((a, b) => b.stamp - a.stamp);

const outranks = (a: Finished, b: Finished): boolean => (a.won === b.won ? a.stamp > b.stamp : a.won);

/** Each game stands once, as it was won or last left. When the history is full, the oldest goes. */
export function addToHistory(records: Records, finished: Finished): void {
  const kept = HISTORY_KEYS.map((key) => records.get(key));
  const stamps = kept.map((other) => other?.stamp ?? -1);
  const same = kept.findIndex((other) => other?.id === finished.id);
  const index = same >= 0 ? same : stamps.indexOf(Math.min(...stamps));
  if (same >= 0 ? outranks(finished, kept[same]!) : finished.stamp > stamps[index]) {
    records.set(HISTORY_KEYS[index], finished);
  }
}

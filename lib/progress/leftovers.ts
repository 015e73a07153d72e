// What others leave on this device to be taken in: an older version's records, and the note of a page that closed
// before it could take the lock and save.
import * as v from 'valibot';
import { addAside, addToHistory, ASIDE_KEYS, HISTORY_KEYS, type Aside, type Finished } from './games';
import { isOlder, isShared, kindOf } from './kinds';
import { mergeOlder, mergeRecords } from './merge';
import { isSame, isShallow, isValid, type Records } from './storage';

/** Each key, what it held, and what it should hold. */
const ClosingNote = v.array(v.tuple([v.string(), v.unknown(), v.unknown()]));
export type ClosingNote = v.InferOutput<typeof ClosingNote>;

export const CLOSING_NOTE_KEY = 'local/v2/closing-note';

export const closingNoteOf = (records: Records): ClosingNote =>
  [...records.replaced].map(([key, before]) => [key, before, records.changes.get(key)]);

/** Harmless twice, and if the page did save. What has changed since the note was left is merged with it. */
function applyClosingNote(records: Records, note: unknown, now: number): void {
  if (!isShallow(note) || !v.is(ClosingNote, note)) return;
  const sound = note.filter(([key, , after]) => after === null || isValid(kindOf(key), after));
  const overtaken = sound.filter(
    ([key, before]) => !isOlder(key) && !isSame(records.raw(key) ?? null, before),
  );
  // A record is cleared only because its content has moved, so that takes the whole note to hold.
  for (const [key, , after] of sound.filter((change) => !overtaken.includes(change))) {
    if (after !== null || overtaken.length === 0) records.set<object>(key, after ?? undefined);
  }
  const changed = overtaken.filter(([key, , after]) => after !== null && !isSame(records.raw(key), after));
  const shared = changed.filter(([key]) => isShared(key)).map(([key, , after]) => [key, after] as const);
  mergeRecords(records, Object.fromEntries(shared), now);
  for (const [key, , after] of changed) {
    if (ASIDE_KEYS.includes(key)) addAside(records, after as Aside);
    if (HISTORY_KEYS.includes(key)) addToHistory(records, after as Finished);
  }
}

export const isLeftover = (key: string): boolean => key === CLOSING_NOTE_KEY || isOlder(key);

/** Takes in a note that was found elsewhere, too. */
export function takeLeftovers(records: Records, now: number, note?: unknown): void {
  for (const each of [records.raw(CLOSING_NOTE_KEY), note]) applyClosingNote(records, each, now);
  records.setRaw(CLOSING_NOTE_KEY, undefined);
  const keys = records.keys().filter((key) => isOlder(key) && records.raw(key) !== undefined);
  if (keys.length === 0) return;
  mergeOlder(records, Object.fromEntries(keys.map((key) => [key, records.get(key)])), now);
  for (const key of keys) records.set(key, undefined);
}

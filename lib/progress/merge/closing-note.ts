import * as v from 'valibot';
import { LOCAL } from '@/lib/progress/records/key';
import { isShared } from '@/lib/progress/records/kinds';
import { ASIDE_KEYS, HISTORY_KEYS, type Aside, type Finished } from '@/lib/progress/records/local-records';
import { isValid, type Records } from '@/lib/progress/records/records';
import { isSame, isShallow } from '@/lib/progress/records/values';
import { addToHistory } from './history';
import { mergeRecords } from './merge';
import { setAside } from './set-aside';

// A closing page does not live to take the lock and save. It leaves a note of its changes for another to make.

/** Each key, what it held, and what it should hold. */
const ClosingNote = v.array(v.tuple([v.string(), v.unknown(), v.unknown()]));
export type ClosingNote = v.InferOutput<typeof ClosingNote>;

export const CLOSING_NOTE_KEY = `${LOCAL}closing-note`;

export const closingNoteOf = (records: Records): ClosingNote =>
  [...records.replaced].map(([key, before]) => [key, before, records.changes.get(key)]);

/** Harmless twice, and if the page did save. What has changed since the note was left is merged with it. */
export function applyClosingNote(records: Records, note: unknown, now: number): void {
  if (!isShallow(note) || !v.is(ClosingNote, note)) return;
  const sound = note.filter(([key, , after]) => after === null || isValid(key, after));
  const overtaken = sound.filter(([key, before]) => !isSame(records.raw(key) ?? null, before));
  // A record is cleared only because its content has moved, so that takes the whole note to hold.
  for (const [key, , after] of sound.filter((change) => !overtaken.includes(change))) {
    if (after !== null || overtaken.length === 0) records.set<object>(key, after ?? undefined);
  }
  const changed = overtaken.filter(([key, , after]) => after !== null && !isSame(records.raw(key), after));
  mergeRecords(
    records,
    Object.fromEntries(changed.filter(([key]) => isShared(key)).map(([key, , after]) => [key, after])),
    now,
  );
  for (const [key, , after] of changed) {
    if (ASIDE_KEYS.includes(key)) setAside(records, after as Aside);
    if (HISTORY_KEYS.includes(key)) addToHistory(records, after as Finished);
  }
}

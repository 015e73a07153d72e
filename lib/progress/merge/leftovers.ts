import type { Records } from '@/lib/progress/records/records';
import { RETIRED_KEYS } from '@/lib/progress/release1/retired';
import { upgrade } from '@/lib/progress/release1/upgrade';
import { applyClosingNote, CLOSING_NOTE_KEY } from './closing-note';

export const isLeftover = (key: string): boolean => key === CLOSING_NOTE_KEY || RETIRED_KEYS.has(key);

/** Takes in what the first release, or a page as it closed, left on this device. */
export function takeLeftovers(records: Records, now: number): void {
  upgrade(records, now);
  applyClosingNote(records, records.raw(CLOSING_NOTE_KEY), now);
  records.setRaw(CLOSING_NOTE_KEY, undefined);
}

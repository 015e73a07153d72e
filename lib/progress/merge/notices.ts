import { NOTICES_KEY } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';

const NOTICES = ['damaged', 'newer', 'shortcuts'] as const;

/** Something to tell the player once. It stays, on this device, until it is dismissed. */
export type Notice = (typeof NOTICES)[number];

export const noticesIn = (records: Records): Notice[] =>
  NOTICES.filter((notice) => records.get(NOTICES_KEY)?.[notice] === 'told');

export function notify(records: Records, notice: Notice): void {
  const notices = records.get(NOTICES_KEY);
  // Newer records are met again at every start, so that notice is remembered after it is dismissed.
  if (notice !== 'newer' || !notices?.newer) records.set(NOTICES_KEY, { ...notices, [notice]: 'told' });
}

export function dismiss(records: Records, notice: Notice): void {
  records.set(NOTICES_KEY, { ...records.get(NOTICES_KEY), [notice]: 'dismissed' });
}

/** Moves aside, and reports, whatever has been found damaged so far. */
export function quarantine(records: Records): void {
  if (records.damaged.size === 0) return;
  for (const key of records.damaged) if (!records.get(key)) records.set(key, undefined);
  notify(records, 'damaged');
  records.damaged.clear();
}

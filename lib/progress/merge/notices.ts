import { NOTICES_KEPT, NOTICES_KEY, type Subject } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';
import { canonical, isSame } from '@/lib/progress/records/values';

/** Something to tell the player once. It stays, on this device, until it is dismissed. */
export type Notice = Subject & { readonly id: string };

export const noticesIn = (records: Records): Notice[] =>
  (records.get(NOTICES_KEY) ?? [])
    .filter(({ dismissed }) => !dismissed)
    .map(({ subject }) => ({ ...subject, id: canonical(subject) }));

export function notify(records: Records, subject: Subject): void {
  const notices = records.get(NOTICES_KEY) ?? [];
  const others = notices.filter((notice) => !isSame(notice.subject, subject));
  // Newer records are met again at every start, so that notice is remembered after it is dismissed.
  if (subject.kind === 'newer' && others.length < notices.length) return;
  records.set(NOTICES_KEY, [...others, { subject, dismissed: false }].slice(-NOTICES_KEPT));
}

export function dismiss(records: Records, id: string): void {
  const notices = records.get(NOTICES_KEY);
  records.set(
    NOTICES_KEY,
    notices?.map((notice) => (canonical(notice.subject) === id ? { ...notice, dismissed: true } : notice)),
  );
}

/** Moves aside, and reports, whatever has been found damaged so far. */
export function quarantine(records: Records): void {
  if (records.damaged.size === 0) return;
  for (const key of records.damaged) if (!records.get(key)) records.set(key, undefined);
  notify(records, { kind: 'damaged' });
  records.damaged.clear();
}

import * as v from 'valibot';
import { Count, kind, type Kinds } from './kind';
import type { Key } from './ports';
import type { Records } from './records';

const LIVE_ROUTES = ['browser', 'webdav', 'pairing'] as const;
const ROUTES = [...LIVE_ROUTES, 'paste', 'backup'] as const;
export type Route = (typeof ROUTES)[number];

/** Whether a route syncs by itself, rather than bringing a copy of any age. */
export const isLiveRoute = (route: Route | undefined): boolean => LIVE_ROUTES.some((live) => live === route);

/** The last merge that brought anything. Its stamp always rises, which is how a page tells sync from another tab. */
const Arrival = v.strictObject({ stamp: Count, at: Count, route: v.picklist(ROUTES) });
export type Arrival = v.InferOutput<typeof Arrival>;
export const ARRIVAL_KEY: Key<Arrival> = 'local/v2/arrival';

const NOTICES = ['damaged', 'newer', 'shortcuts'] as const;

/** Something to tell the player once. It stays, on this device, until it is dismissed. */
export type Notice = (typeof NOTICES)[number];

const Notices = v.record(v.picklist(NOTICES), v.picklist(['told', 'dismissed']));
const NOTICES_KEY: Key<v.InferOutput<typeof Notices>> = 'local/v2/notices';

export const NOTICE_KINDS: Kinds = [
  [ARRIVAL_KEY, kind(Arrival)],
  [NOTICES_KEY, kind(Notices)],
];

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

import type { Choice, Key, Records } from '@/lib/progress/storage';
import { parseLink, textsOf, type Link, type LinkProblem } from './link';

export const MOST_SHORTCUTS = 12;

export const SHORTCUT_PREFIX = 'v2/shortcut/';

/** The ids of the shortcuts that this device shows. It is absent while there are none. */
export const ROW_KEY: Key<string[]> = 'local/v2/shortcut-row';

/** Its value is null once the shortcut has been removed. */
export const linkKey = (id: string): Key<Choice> => SHORTCUT_PREFIX + id;

/** A record of its own, so that moving a shortcut on one device cannot undo its renaming or removal on another. */
export const placeKey = (id: string): Key<Choice> => `${linkKey(id)}/place`;

export const isLinkKey = (key: string): boolean =>
  key.startsWith(SHORTCUT_PREFIX) && !key.includes('/', SHORTCUT_PREFIX.length);

export interface Shortcut extends Link {
  id: string;
  /** Lower comes first. */
  place: number;
}

export type ShortcutProblem = LinkProblem | 'full';

export interface Row {
  shown: Shortcut[];
  /** What sync brought that cannot be shown. It is kept, because another device may be showing it. */
  leftOut: (Shortcut & { problem: ShortcutProblem })[];
}

function placeOf(records: Records, id: string): number {
  const place = records.get(placeKey(id))?.value;
  return typeof place === 'number' ? place : 0;
}

/** Shortcuts that this device shows already keep their room, whatever arrives. */
export function rowIn(records: Records): Row {
  const all = records
    .all<Choice>(SHORTCUT_PREFIX)
    .filter(([key, { value }]) => isLinkKey(key) && value !== null)
    .map(([key, { value }]): Row['shown' | 'leftOut'][number] => {
      const id = key.slice(SHORTCUT_PREFIX.length);
      return { id, place: placeOf(records, id), ...textsOf(value), ...parseLink(textsOf(value)) };
    })
    .sort((a, b) => a.place - b.place || (a.id < b.id ? -1 : 1));
  const usable = all.filter((shortcut) => !('problem' in shortcut)).map(({ id }) => id);
  const admitted = [...new Set([...(records.get(ROW_KEY) ?? []), ...usable])]
    .filter((id) => usable.includes(id))
    .slice(0, MOST_SHORTCUTS);
  return {
    shown: all.filter(({ id }) => admitted.includes(id)),
    leftOut: all.filter(({ id }) => !admitted.includes(id)).map((each) => ({ problem: 'full', ...each })),
  };
}

/** Notes which shortcuts are shown. It must follow every change to them. */
export function settleRow(records: Records): Row {
  const row = rowIn(records);
  const shown = row.shown.map(({ id }) => id);
  // The last to be let in comes last, and is the one to wait again if a removal is undone.
  const ids = [...new Set([...(records.get(ROW_KEY) ?? []), ...shown])].filter((id) => shown.includes(id));
  records.set(ROW_KEY, ids.length > 0 ? ids : undefined);
  return row;
}

export const newlyLeftOut = (before: Row, after: Row): ShortcutProblem[] =>
  after.leftOut
    .filter(({ id }) => !before.leftOut.some((each) => each.id === id))
    .map((each) => each.problem);

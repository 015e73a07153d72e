import { choose, fingerprint, type Moment, type Records } from '@/lib/progress/storage';
import { hrefOf, type Link } from './link';
import { linkKey, MOST_SHORTCUTS, placeKey, ROW_KEY, rowIn, settleRow, type Shortcut } from './row';

export type ShortcutChange =
  /** With a place, this puts back one that was removed. */
  | { add: Link; place?: number }
  | { edit: Shortcut; to: Link }
  | { move: Shortcut; to: number }
  | { remove: Shortcut };

/** The id comes from the address, so that a site added on two devices is one shortcut. */
function freeId(records: Records, link: Link): string {
  for (let copy = 0; ; copy++) {
    const id = (fingerprint([hrefOf(link), copy]) >>> 0).toString(36);
    if (!records.get(linkKey(id))?.value) return id;
  }
}

function add(records: Records, { name, address }: Link, place: number, moment: Moment): void {
  const id = freeId(records, { name, address });
  choose(records, linkKey(id), { name, address }, moment);
  choose(records, placeKey(id), place, moment);
  // It goes ahead of any that were waiting for room.
  records.set(ROW_KEY, [id, ...(records.get(ROW_KEY) ?? [])].slice(0, MOST_SHORTCUTS));
}

function edit(records: Records, old: Shortcut, { name, address }: Link, moment: Moment): void {
  if (hrefOf(old) === hrefOf({ name, address }))
    return choose(records, linkKey(old.id), { name, address }, moment);
  choose(records, linkKey(old.id), null, moment);
  records.set(
    ROW_KEY,
    records.get(ROW_KEY)?.filter((id) => id !== old.id),
  );
  add(records, { name, address }, old.place, moment);
}

/** The places stay, and are handed out again in the new order. */
function move(records: Records, { id }: Shortcut, to: number, moment: Moment): void {
  const { shown } = rowIn(records);
  const others = shown.filter((each) => each.id !== id);
  let last = -Infinity;
  for (const [n, each] of others.toSpliced(to, 0, ...shown.filter((one) => one.id === id)).entries()) {
    last = Math.max(shown[n].place, last + 1);
    if (each.place !== last) choose(records, placeKey(each.id), last, moment);
  }
}

export function changeShortcuts(records: Records, change: ShortcutChange, moment: Moment): void {
  const last = settleRow(records).shown.at(-1)?.place ?? 0;
  if ('add' in change) add(records, change.add, change.place ?? Math.max(moment.now, last + 1), moment);
  else if ('edit' in change) edit(records, change.edit, change.to, moment);
  else if ('move' in change) move(records, change.move, change.to, moment);
  else choose(records, linkKey(change.remove.id), null, moment);
  settleRow(records);
}

/** Brings back the shortcuts of a backup that have been removed since, as far as there is room. */
export function restoreShortcuts(records: Records, backup: Records, moment: Moment): void {
  for (const shortcut of rowIn(backup).shown) {
    const { shown } = rowIn(records);
    const isBack = records.get(linkKey(shortcut.id))?.value || shown.map(hrefOf).includes(hrefOf(shortcut));
    if (!isBack && shown.length < MOST_SHORTCUTS)
      changeShortcuts(records, { add: shortcut, place: shortcut.place }, moment);
  }
}

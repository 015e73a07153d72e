import { canonical, sum, type Items } from '@/lib/progress';
import type { Backup } from '@/lib/progress/exchange';

// The file on a WebDAV server is `{"fourfold":1,"records":{…}}`. A backup adds two lists of games.
const FORMAT = 1;
const MARKER = `{"fourfold":${FORMAT},`;

export const MOST_FILE_BYTES = 5_000_000;
/** Several times what ten years of play on fifty installs come to. */
const MOST_RECORDS = 2000;

/** `torn` is a fragment of ours, `altered` is ours but edited, and `newer` is ours in a format to come. */
export type Flaw = 'empty' | 'torn' | 'altered' | 'foreign' | 'newer' | 'too-large' | 'too-many';

export const toFile = ({ records, lists }: Pick<Backup, 'records'> & Partial<Backup>): string =>
  `${MARKER}${canonical({ records, ...lists }).slice(1)}\n`;

const isMap = (value: unknown): value is Items =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const openingOf = (text: string): string => text.slice(0, 200).replace(/\s/g, '');

const flawOfStranger = (text: string): Flaw =>
  openingOf(text).includes('{"fourfold":') ? 'altered' : 'foreign';

function flawOfBroken(text: string): Flaw {
  const opening = openingOf(text);
  if (opening.startsWith(MARKER) || MARKER.startsWith(opening)) return 'torn';
  return /^\{"fourfold":\d/.test(opening) ? 'newer' : flawOfStranger(text);
}

/** The records are not yet checked: merging does that, one by one. */
export function fromFile(saved: string): Backup | { flaw: Flaw } {
  if (saved.length > MOST_FILE_BYTES) return { flaw: 'too-large' };
  // JSON needs no line breaks, and a mail program may have put them anywhere.
  const text = saved.replace(/[\r\n]/g, '').trim();
  if (text === '') return { flaw: 'empty' };
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return { flaw: flawOfBroken(text) };
  }
  if (!isMap(file)) return { flaw: 'foreign' };
  if (typeof file.fourfold === 'number' && file.fourfold > FORMAT) return { flaw: 'newer' };
  if (file.fourfold !== FORMAT || !isMap(file.records)) return { flaw: flawOfStranger(text) };
  const { fourfold, records, ...others } = file;
  const lists = Object.entries(others).map(([name, list]) => [name, [list ?? []].flat()] as const);
  if (Object.keys(records).length + sum(lists.map(([, list]) => list.length)) > MOST_RECORDS)
    return { flaw: 'too-many' };
  return { records, lists: Object.fromEntries(lists) };
}

import type { Keepsakes } from '@/lib/progress/merge/keepsakes';
import type { Items } from '@/lib/progress/records/ports';
import { canonical } from '@/lib/progress/records/values';

// The file on a WebDAV server is `{"fourfold":1,"records":{…}}`. A backup adds two lists of games.
const FORMAT = 1;
const MARKER = `{"fourfold":${FORMAT},`;

export const MOST_FILE_BYTES = 5_000_000;
/** Several times what ten years of play on fifty installs come to. */
const MOST_RECORDS = 2000;

/** `torn` is a fragment of ours, `altered` is ours but edited, and `newer` is ours in a format to come. */
export type Flaw = 'empty' | 'torn' | 'altered' | 'foreign' | 'newer' | 'too-large' | 'too-many';

export const toFile = (records: Items, keepsakes?: Keepsakes): string =>
  `${MARKER}${canonical({ records, ...keepsakes }).slice(1)}\n`;

/** The file opens with ASCII, so even without a byte-order mark its zero bytes give UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? 'utf-16be' : 'utf-8';
}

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
export function fromFile(bytes: Uint8Array): { records: Items; keepsakes: Keepsakes } | { flaw: Flaw } {
  if (bytes.length > MOST_FILE_BYTES) return { flaw: 'too-large' };
  // JSON needs no line breaks, and a mail program may have put them anywhere.
  const text = new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(/[\r\n]/g, '')
    .trim();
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
  const [setAside, history] = [file.setAside, file.history].map((list): unknown[] => [list ?? []].flat());
  if (Object.keys(file.records).length + setAside.length + history.length > MOST_RECORDS)
    return { flaw: 'too-many' };
  return { records: file.records, keepsakes: { setAside, history } };
}

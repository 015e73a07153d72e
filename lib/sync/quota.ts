import { isSame, sum, type Items } from '@/lib/progress';
import { isNewer, isOlder, isVersioned } from '@/lib/progress/exchange';
import { inParts, recordOf } from './parts';

/** Firefox measures all items as one JSON object: a brace, and two quotes, a colon and a comma for each. */
const [MOST_BYTES, BYTES_AN_ITEM] = [102_400 - 1, 4];
const MOST_ITEM_BYTES = 8192;
const MOST_ITEMS = 512;

/** No less than Chromium counts. It escapes a few characters, and writes a time as `1.798268408644e+12`. */
export function sizeOf(key: string, value: unknown): number {
  const json = JSON.stringify(value)
    .replace(/[<\u2028\u2029]/g, '\\u0000')
    .replace(/\d{10,}/g, '$&.e+00');
  return new TextEncoder().encode(key + json).length;
}

/** The lowest makes way first: older formats, which have been converted, and games and settings never. */
const RANKS = { older: 0, foreign: 1, results: 2, newer: 3, essential: 4 };

function rankOf(key: string): number {
  if (!isVersioned(key)) return RANKS.foreign;
  if (isOlder(key)) return RANKS.older;
  if (isNewer(key)) return RANKS.newer;
  return key.includes('/results/') ? RANKS.results : RANKS.essential;
}

/** One write to browser sync. */
interface Write {
  set: Items;
  remove: string[];
  /** The records that it holds. */
  fitting: Items;
}

/**
 * Plans a write to browser sync, where one item too many would fail it whole. Games and settings come first, and push
 * out whatever else they must. Other records push out only those of older formats.
 */
export function withinQuota(changes: Items, items: Items): Write {
  let sizes = new Map(Object.entries(items).map(([key, value]) => [key, sizeOf(key, value)]));
  const { set, fitting }: Omit<Write, 'remove'> = { set: {}, fitting: {} };
  for (const key of Object.keys(changes).sort((a, b) => rankOf(b) - rankOf(a))) {
    const isLarge = sizeOf(key, changes[key]) > MOST_ITEM_BYTES;
    const parts = Object.entries(isLarge ? inParts(key, changes[key]) : { [key]: changes[key] });
    const added = parts.map(([each, value]) => [each, sizeOf(each, value)] as const);
    let kept = [...sizes].filter(([each]) => recordOf(each) !== key);
    const fits = (): boolean =>
      kept.length + added.length <= MOST_ITEMS &&
      sum([...kept, ...added].map(([, size]) => size + BYTES_AN_ITEM)) <= MOST_BYTES;
    const limit = rankOf(key) === RANKS.essential ? RANKS.newer : RANKS.older;
    const yielding = kept.map(([each]) => recordOf(each)).filter((each) => rankOf(each) <= limit);
    for (const other of yielding.sort((a, b) => rankOf(a) - rankOf(b))) {
      // Older records are read together, so they go together.
      if (!fits()) kept = kept.filter(([each]) => recordOf(each) !== other && !isOlder(each));
    }
    if (!fits() || added.some(([, size]) => size > MOST_ITEM_BYTES)) continue;
    sizes = new Map([...kept, ...added]);
    fitting[key] = changes[key];
    for (const [each, value] of parts) if (!isSame(value, items[each])) set[each] = value;
  }
  return { set, fitting, remove: Object.keys(items).filter((key) => !sizes.has(key)) };
}

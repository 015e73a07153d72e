import { isFromNewerVersion, isVersioned } from '@/lib/progress/records/kinds';
import { SHARED } from '@/lib/progress/records/key';
import type { Items } from '@/lib/progress/records/ports';
import { sum } from '@/lib/progress/records/values';

const MOST_BYTES = 102_400;
const MOST_ITEM_BYTES = 8192;
const MOST_ITEMS = 512;

/** No less than Chromium counts. It escapes a few characters, and writes a time as `1.798268408644e+12`. */
export function sizeOf(key: string, value: unknown): number {
  const json = JSON.stringify(value)
    .replace(/[<\u2028\u2029]/g, '\\u0000')
    .replace(/\d{10,}/g, '$&.e+00');
  return new TextEncoder().encode(key + json).length;
}

const isEssential = (key: string): boolean =>
  new RegExp(`^${SHARED}(game|setting|shortcut)/`).test(key) && !isFromNewerVersion(key);

/** What is not Fourfold's goes first, then statistics, of which every device has a copy, then anything else. */
const evictionRank = (key: string): number =>
  !isVersioned(key) ? 0 : /^v\d+\/(results|ledger)\//.test(key) ? 1 : 2;

/**
 * Plans a write to browser sync, where one item too many would fail it whole. Games and settings come first, and
 * push other records out if they must. The rest go only where there is room.
 */
export function withinQuota(changes: Items, copy: Items): { fitting: Items; evicted: string[] } {
  const sizes = new Map(Object.entries(copy).map(([key, value]) => [key, sizeOf(key, value)]));
  const evictable = [...sizes.keys()]
    .filter((key) => !isEssential(key))
    .sort((a, b) => evictionRank(a) - evictionRank(b) || sizes.get(b)! - sizes.get(a)!);
  const fitting: Items = {};
  const evicted: string[] = [];
  for (const key of Object.keys(changes).sort((a, b) => Number(isEssential(b)) - Number(isEssential(a)))) {
    const size = sizeOf(key, changes[key]);
    if (size > MOST_ITEM_BYTES) continue;
    const fits = (): boolean =>
      sizes.size + Number(!sizes.has(key)) <= MOST_ITEMS &&
      sum([...sizes.values()]) + size - (sizes.get(key) ?? 0) <= MOST_BYTES;
    while (isEssential(key) && !fits() && evicted.length < evictable.length) {
      evicted.push(evictable[evicted.length]);
      sizes.delete(evicted.at(-1)!);
    }
    if (!fits()) continue;
    sizes.set(key, size);
    fitting[key] = changes[key];
  }
  return { fitting, evicted };
}

// An item of browser sync holds 8 kB. A larger record goes in parts, and counts as absent until all of them have come.
import { canonical, fingerprint, type Items } from '@/lib/progress';

const PART = /^part\/(.+)\/\d+$/;
const PART_LENGTH = 7800;

/** The key of the record that an item holds, or holds a part of. */
export const recordOf = (itemKey: string): string => PART.exec(itemKey)?.[1] ?? itemKey;

/** Part 0 says how many follow, and has the fingerprint of their text. */
export function inParts(key: string, value: unknown): Items {
  const text = canonical(value);
  const count = Math.ceil(text.length / PART_LENGTH);
  const slices = Array.from({ length: count }, (_, n) => text.slice(n * PART_LENGTH, (n + 1) * PART_LENGTH));
  return Object.fromEntries(
    [[count, fingerprint(text)], ...slices].map((part, n) => [`part/${key}/${n}`, part]),
  );
}

function joined(items: Items, key: string): unknown {
  const [count, print] = [items[`part/${key}/0`]].flat();
  const keys = Object.keys(items).map((_, n) => `part/${key}/${n + 1}`);
  const text = keys
    .slice(0, Number(count))
    .map((each) => items[each])
    .filter((part) => typeof part === 'string')
    .join('');
  try {
    return fingerprint(text) === print ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The records that some items of browser sync hold. */
export function recordsOf(items: Items): Items {
  const keys = [...new Set(Object.keys(items).map(recordOf))];
  const records = keys.map((key) => [
    key,
    (`part/${key}/0` in items ? joined(items, key) : undefined) ?? items[key],
  ]);
  return Object.fromEntries(records.filter(([, value]) => value !== undefined) as [string, unknown][]);
}

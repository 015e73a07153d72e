const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Deep equality of JSON values. Browsers reorder an object's fields, so their text cannot be compared. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const fields = Object.keys(a);
  return fields.length === Object.keys(b).length && fields.every((field) => isSame(a[field], b[field]));
}

const sortedFields = (_: string, value: unknown): unknown =>
  isObject(value) && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON that is the same for equal values. */
export const canonical = (value: unknown): string => JSON.stringify(value, sortedFields);

/** Orders by each measure in turn and then by the value itself, so that every device breaks a tie alike. */
export const byMeasures =
  <Value>(measures: (value: Value) => number[]) =>
  (a: Value, b: Value): number => {
    const others = measures(b);
    const difference = measures(a)
      .map((measure, index) => measure - others[index])
      .find((each) => each !== 0);
    if (difference) return difference;
    return isSame(a, b) ? 0 : canonical(a) < canonical(b) ? -1 : 1;
  };

/** The last millisecond that a Date can hold. Every stored count and stamp stays within it. */
export const LARGEST = 8.64e15;

export const plus = (count: number, more: number): number => Math.min(count + more, LARGEST);

/** Always after the previous stamp, so that a wrong clock cannot pin a value. */
export const stampAfter = (previous: number, now: number): number => Math.max(now, plus(previous, 1));

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether a value is nested so little that it can be compared and written without exhausting the stack. */
export const isShallow = (value: unknown, levels = 20): boolean =>
  !isObject(value) || (levels > 0 && Object.values(value).every((each) => isShallow(each, levels - 1)));

export const fitsIn = (value: unknown, characters: number): boolean =>
  isShallow(value) && JSON.stringify(value).length <= characters;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** No honest clock is this far ahead of another. */
const CLOCKS_AGREE_MS = 86_400_000;

export const isInTheFuture = (at: number, now: number): boolean => at > now + CLOCKS_AGREE_MS;

/** A whole number that is the same for equal values, and seldom for others. */
export const fingerprint = (value: unknown): number =>
  [...canonical(value)].reduce((hash, letter) => (Math.imul(hash, 31) + letter.codePointAt(0)!) | 0, 0);

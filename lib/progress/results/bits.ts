import * as v from 'valibot';

/** A set of small numbers as text: six to a base64url digit, the lowest first. */
export type Bits = string;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export const bitsSchema = (size: number): v.GenericSchema<Bits> =>
  v.pipe(v.string(), v.maxLength(Math.ceil(size / 6)), v.regex(/^[\w-]*$/));

export const digitAt = (bits: Bits, place: number): number => DIGITS.indexOf(bits[place] ?? DIGITS[0]);

export const hasBit = (bits: Bits, index: number): boolean =>
  ((digitAt(bits, Math.floor(index / 6)) >> (index % 6)) & 1) === 1;

const digitByDigit =
  (combine: (a: number, b: number) => number) =>
  (a: Bits, b: Bits): Bits =>
    Array.from(
      { length: Math.max(a.length, b.length) },
      (_, n) => DIGITS[combine(digitAt(a, n), digitAt(b, n))],
    ).join('');

export const unionOf = digitByDigit((a, b) => a | b);

/** For text in which each digit is a number of its own. */
export const highestOf = digitByDigit(Math.max);

/** Zeros, and then one digit. */
export const withDigit = (place: number, digit: number): Bits => DIGITS[0].repeat(place) + DIGITS[digit];

export const withBit = (bits: Bits, index: number): Bits =>
  unionOf(bits, withDigit(Math.floor(index / 6), 1 << (index % 6)));

/** How many are set from `start` up to but not including `end`. */
export function countBits(bits: Bits, start: number, end: number): number {
  let count = 0;
  for (let index = start; index < end; index++) if (hasBit(bits, index)) count++;
  return count;
}

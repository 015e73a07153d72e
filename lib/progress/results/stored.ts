// Thousands of results must fit in browser sync, so they are stored as columns of numbers, at about 20 bytes each.
import * as v from 'valibot';
import { isSame, kind, LARGEST, listOf, plus } from '@/lib/progress/storage';
import type { Key, Kinds, Records } from '@/lib/progress/storage';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
import { emptySum, FIGURES, GROUPS, mergeResults, originsOf, sumOf, totalsFrom } from './results';
import type { Result, Results, Sum } from './results';

/** Every character that browser sync counts as one byte, but the space. Those of the second half end a number. */
const DIGITS = Array.from({ length: 94 }, (_, n) => String.fromCharCode(33 + n))
  .join('')
  .replace(/["<\\~]/g, '');
const BASE = DIGITS.length / 2;

function pack(numbers: readonly number[]): string {
  const digitsOf = (number: number, half = 0): string =>
    (number < BASE ? '' : digitsOf(Math.floor(number / BASE))) + DIGITS[half + (number % BASE)];
  const needed = numbers.slice(0, numbers.findLastIndex(Boolean) + 1);
  return needed.map((number) => digitsOf(Math.min(number, LARGEST), BASE)).join('');
}

/** The zeros at the end were left out. */
function unpack(text = ''): number[] {
  const numbers = [];
  let number = 0;
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    number = Math.min(number * BASE + (Math.max(0, digit) % BASE), LARGEST);
    if (digit < BASE) continue;
    numbers.push(number);
    number = 0;
  }
  return numbers;
}

const FLAGS = ['won', 'helped', 'replayed'] as const;
const PLAIN = ['game', 'deal', 'seconds', 'moves', 'resets', 'ahead'] as const;

/** A stamp is stored as the step from the one before, a time by how far it is from its stamp, and a group with its flags. */
const rowOf = (result: Result, previous = 0): number[] => [
  result.stamp - previous,
  Math.max(0, result.stamp - result.at),
  Math.max(0, result.at - result.stamp),
  FLAGS.reduce((number, flag) => number * 2 + Number(result[flag]), GROUPS.indexOf(result.group)),
  Number(result.again),
  ...PLAIN.map((name) => result[name]),
];
const COLUMNS = 5 + PLAIN.length;

function resultFrom(origin: string, row: number[], previous = 0): Result {
  const [step, before, after, flags, again, game, deal, seconds, moves, resets, ahead] = row;
  const stamp = plus(previous, step);
  const [won, helped, replayed] = [4, 2, 1].map((bit) => (flags & bit) > 0);
  const named = { origin, stamp, at: plus(Math.max(0, stamp - before), after), ahead, game, deal };
  const group = GROUPS[flags >> 3] ?? 'any';
  return { ...named, group, won, helped, replayed, again: again > 0, seconds, moves, resets };
}

const BESTS = ['time', 'moves', 'streak'] as const;

/** A best of zero is possible, so each is stored one higher. */
const sumToRow = ({ through, resets, clearedTo, lastLoss, run, runFrom, bests, totals }: Sum): number[] => [
  ...[through, resets, clearedTo, lastLoss, run, runFrom],
  ...BESTS.map((name) => (bests[name] ?? -1) + 1),
  ...GROUPS.flatMap((group) => FIGURES.map((name) => totals[group][name])),
];

function sumFrom(origin: string, row: number[]): Sum {
  const [through = 0, resets = 0, clearedTo = 0, lastLoss = 0, run = 0, runFrom = 0, ...rest] = row;
  const bests = Object.fromEntries(BESTS.flatMap((name, n) => (rest[n] ? [[name, rest[n] - 1]] : [])));
  const totals = totalsFrom(
    (group, name) => rest[BESTS.length + GROUPS.indexOf(group) * FIGURES.length + FIGURES.indexOf(name)] ?? 0,
  );
  return { origin, through, resets, clearedTo, lastLoss, run, runFrom, bests, totals };
}

/** A line for each install: its name, its sum, and then the columns of its whole results, with spaces between. */
export type StoredResults = string[];

export const encodeResults = (results: Results): StoredResults =>
  originsOf(results).map((origin) => {
    const own = results.whole.filter((result) => result.origin === origin);
    const rows = own
      .sort((a, b) => a.stamp - b.stamp || a.game - b.game)
      .map((r, n) => rowOf(r, own[n - 1]?.stamp));
    const columns = Array.from({ length: COLUMNS }, (_, n) => pack(rows.map((row) => row[n])));
    return [origin, pack(sumToRow(sumOf(results, origin))), ...columns].join(' ').trimEnd();
  });

const decoded = new WeakMap<StoredResults, Results>();

export function decodeResults(stored: StoredResults): Results {
  if (decoded.has(stored)) return decoded.get(stored)!;
  const results = { sums: [] as Sum[], whole: [] as Result[] };
  for (const [origin, sum, ...texts] of stored.map((line) => line.split(' '))) {
    results.sums.push(sum ? sumFrom(origin, unpack(sum)) : emptySum(origin));
    const columns = Array.from({ length: COLUMNS }, (_, n) => unpack(texts[n]));
    let previous: Result | undefined;
    for (let n = 0; columns.some((column) => n < column.length); n++) {
      const row = columns.map((column) => column[n] ?? 0);
      results.whole.push((previous = resultFrom(origin, row, previous?.stamp)));
    }
  }
  decoded.set(stored, results);
  return results;
}

export const NO_RESULTS: Results = { sums: [], whole: [] };

export const resultsKey = (variant: VariantId): Key<StoredResults> => `v3/results/${variant}`;

export const isResultsKey = (key: string): boolean => VARIANT_IDS.some((id) => key === resultsKey(id));

export function resultsIn(records: Records, variant: VariantId): Results {
  const stored = records.get(resultsKey(variant));
  return stored ? decodeResults(stored) : NO_RESULTS;
}

export function saveResults(records: Records, variant: VariantId, results: Results): void {
  const stored = encodeResults(mergeResults(results, NO_RESULTS));
  if (stored.length > 0) records.set(resultsKey(variant), stored);
}

const union = (a: StoredResults, b: StoredResults): StoredResults =>
  encodeResults(mergeResults(decodeResults(a), decodeResults(b)));

/** Far above what play and folding come to. A union stops at half of these, so that play can always add to it. */
const MOST = { installs: 1000, characters: 400_000, results: 20_000 };

const isWithin = (share: number, stored: StoredResults): boolean =>
  stored.length <= share * MOST.installs &&
  stored.join().length <= share * MOST.characters &&
  decodeResults(stored).whole.length <= share * MOST.results;

export const RESULTS = kind(listOf(v.pipe(v.string(), v.regex(/^[0-9a-z.]{8,16}( |$)/)), MOST.installs), {
  check: (stored) => isWithin(1, stored) && isSame(union(stored, []), stored),
  merge(own, other) {
    const both = union(own, other);
    return isWithin(0.5, both) ? both : own;
  },
});

export const RESULT_KINDS: Kinds = VARIANT_IDS.map((variant) => [resultsKey(variant), RESULTS]);

import * as v from 'valibot';
import type { VariantId } from '@/lib/rules/variants';
import { GameId } from './current-game';
import { SHARED, type Key } from './key';
import {
  BLANK_LEDGER,
  FIGURES,
  GROUPS,
  OUTCOMES,
  totalsFrom,
  type Ledger,
  type Result,
  type Sum,
} from './ledger';
import { isSame, LARGEST, listOf } from './values';

// Fifty installs' ledgers of five games must fit in browser sync, so they are rows of numbers in base 36.

const pack = (numbers: readonly (number | boolean)[]): string =>
  numbers
    .map((each) => (each ? Number(each).toString(36) : ''))
    .join(',')
    .replace(/,+$/, '');

/** A zero is left empty, and those at the end are left out. */
function unpack(row: string, length: number): number[] {
  const parts = row.split(',');
  return Array.from({ length }, (_, n) => Math.min(parseInt(parts[n] || '0', 36), LARGEST));
}

const Row = v.pipe(v.string(), v.maxLength(400), v.regex(/^[0-9a-z,]*$/));

export function resultToText(result: Result): string {
  const { id, stamp, when, outcome, counts, group, helped, replayed, time, moves } = result;
  const kinds = [OUTCOMES.indexOf(outcome), counts, GROUPS.indexOf(group), helped, replayed];
  return `${id} ${pack([stamp, ...when, ...kinds, time, moves])}`;
}

export function resultFromText(text: string): Result {
  const [id, row = ''] = text.split(' ');
  const [stamp, era, at, outcome, counts, group, helped, replayed, time, moves] = unpack(row, 10);
  return {
    ...{ id, stamp, when: [era, at], outcome: OUTCOMES[outcome], group: GROUPS[group], time, moves },
    ...{ counts: counts > 0, helped: helped > 0, replayed: replayed > 0 },
  };
}

export const ResultText = v.pipe(
  v.string(),
  v.maxLength(120),
  v.regex(/^\S+ [0-9a-z,]+$/),
  v.check((text) => v.is(GameId, resultFromText(text).id) && resultToText(resultFromText(text)) === text),
);

const sumToText = ({ through, totals }: Sum): string =>
  pack([through, ...GROUPS.flatMap((group) => FIGURES.map((name) => totals[group][name]))]);

function sumFromText(row: string): Sum {
  const [through, ...figures] = unpack(row, 1 + GROUPS.length * FIGURES.length);
  const totals = totalsFrom(
    (group, name) => figures[GROUPS.indexOf(group) * FIGURES.length + FIGURES.indexOf(name)],
  );
  return { through, totals };
}

/** Stands for a cleared part that is the whole, as it is for every install that was retired before a reset. */
const ALL = 'all';

/** Its sum, its bests and streaks, its cleared part, and then its tail. */
export const StoredLedger = v.pipe(listOf(v.string(), 500), v.tupleWithRest([Row, Row, Row], ResultText));
export type StoredLedger = v.InferOutput<typeof StoredLedger>;

export function encodeLedger(ledger: Ledger): StoredLedger {
  const { bests, lastLoss = [0, 0], run, tail } = ledger;
  const [whole, cleared] = [ledger, ledger.cleared].map(sumToText);
  // A best of zero is possible, so each is stored one higher.
  const records = [bests.time, bests.moves, bests.streak].map((best = -1) => Math.min(best + 1, LARGEST));
  const streaks = pack([...records, ...lastLoss, ...(run ? [run.wins, ...run.from, ...run.to] : [])]);
  return [whole, streaks, cleared && cleared === whole ? ALL : cleared, ...tail.map(resultToText)];
}

function decode([whole, streaks, cleared, ...tail]: StoredLedger): Ledger {
  const [time, moves, streak, lossEra, lossAt, wins, fromEra, fromAt, toEra, toAt] = unpack(streaks, 10);
  const bests = Object.entries({ time, moves, streak }).filter(([, best]) => best > 0);
  return {
    ...sumFromText(whole),
    bests: Object.fromEntries(bests.map(([name, best]) => [name, best - 1])),
    ...(lossEra + lossAt > 0 && { lastLoss: [lossEra, lossAt] }),
    ...(wins > 0 && { run: { wins, from: [fromEra, fromAt], to: [toEra, toAt] } }),
    cleared: sumFromText(cleared === ALL ? whole : cleared),
    tail: tail.map(resultFromText),
  };
}

const ledgers = new WeakMap<StoredLedger, Ledger>();

export function decodeLedger(stored: StoredLedger | undefined): Ledger {
  if (stored && !ledgers.has(stored)) ledgers.set(stored, decode(stored));
  return stored ? ledgers.get(stored)! : BLANK_LEDGER;
}

export function isSound(stored: StoredLedger): boolean {
  const ledger = decodeLedger(stored);
  const { through, cleared, tail } = ledger;
  const isInOrder = tail.every(
    ({ stamp }, n) => stamp > cleared.through && stamp >= (tail[n - 1]?.stamp ?? 0),
  );
  return isInOrder && cleared.through <= through && isSame(encodeLedger(ledger), stored);
}

export const ledgerPrefix = (variant: VariantId): Key<StoredLedger> => `${SHARED}results/${variant}/`;

export const ledgerKey = (variant: VariantId, origin: string): Key<StoredLedger> =>
  ledgerPrefix(variant) + origin;

import * as v from 'valibot';
import { kind, sum, type Key, type Kinds, type Records } from '@/lib/progress/storage';
import { MAIN_IDS, type VariantId } from '@/lib/rules/variants';
import { bitsSchema, countBits, hasBit, unionOf, withBit } from './bits';

const PLACES = 12 * 31;

/** One year of daily challenges. */
const Year = v.strictObject({ won: bitsSchema(PLACES), onTheDay: bitsSchema(PLACES) });
type Year = v.InferOutput<typeof Year>;

export type DailyResult = 'on-the-day' | 'later';

const PREFIX: Key<Year> = 'v1/daily/';
const yearKey = (variant: VariantId, date: string): Key<Year> => `${PREFIX}${variant}/${date.slice(0, 4)}`;

/** Every month takes 31 places, so no leap year or time zone comes into it. */
export const dayIndex = (date: string): number =>
  (Number(date.slice(5, 7)) - 1) * 31 + Number(date.slice(8)) - 1;

const merge = (a: Year, b: Year): Year => ({
  won: unionOf(a.won, b.won),
  onTheDay: unionOf(a.onTheDay, b.onTheDay),
});

export const CALENDAR_KINDS: Kinds = [
  [new RegExp(`^${PREFIX}(${MAIN_IDS.join('|')})/\\d{4}$`), kind(Year, { merge })],
];

export function addDailyWin(records: Records, variant: VariantId, date: string, result: DailyResult): void {
  const day = withBit('', dayIndex(date));
  const win = { won: day, onTheDay: result === 'on-the-day' ? day : '' };
  records.set(yearKey(variant, date), merge(records.get(yearKey(variant, date)) ?? win, win));
}

export function dailyResultIn(records: Records, variant: VariantId, date: string): DailyResult | undefined {
  const year = records.get(yearKey(variant, date));
  if (!year || !hasBit(year.won, dayIndex(date))) return undefined;
  return hasBit(year.onTheDay, dayIndex(date)) ? 'on-the-day' : 'later';
}

/** In every game and year together. */
export const daysWon = (records: Records): number =>
  sum(records.all(PREFIX).map(([, { won }]) => countBits(won, 0, PLACES)));

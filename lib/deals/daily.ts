import type { MainId } from '@/lib/rules/variants';
import { dayNumber, isDate } from './calendar';
import dailies from './dailies.json' with { type: 'json' };
import { dealsFromText } from './deal-list';

/** The lists count from here, far above the catalogue, so that nobody is dealt a challenge ahead of its day. */
export const DAILIES_AFTER = 1_000_000;

/**
 * The challenge for a date such as `2026-12-25`. Players compare results by date, so neither this sum nor a
 * game's list in dailies.json may ever change.
 */
export function dailyDeal(variant: MainId, date: string): number {
  if (!isDate(date)) throw new RangeError('A daily challenge needs a real date, written as 2026-12-25.');
  const deals = dealsFromText(dailies[variant]);
  return DAILIES_AFTER + deals.at(dayNumber(date) % deals.length)!;
}

import type { VariantId } from '@/lib/rules/variants';
import { dayNumber, isDate } from './calendar';
import dailies from './dailies.json';
import { placesWhere } from './grade-list';

/** Far above the catalogue, so that nobody is dealt a daily challenge ahead of its day. */
export const FIRST_DAILY_DEAL = 1_000_001;

/**
 * The challenge for a date such as `2026-12-25`. Players compare results by date, so neither this sum nor a
 * game's list in dailies.json may ever change.
 */
export function dailyDeal(variant: VariantId, date: string): number {
  if (!isDate(date)) throw new RangeError(`“${date}” is not a date of the form 2026-12-25.`);
  const places = placesWhere(dailies[variant], () => true);
  return FIRST_DAILY_DEAL + places.at(dayNumber(date) % places.length)!;
}

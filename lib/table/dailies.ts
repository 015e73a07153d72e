import { addDays, dailyStreak } from '@/lib/deals/calendar';
import type { SetAsideGame, Store } from '@/lib/progress/store/store';
import type { VariantId } from '@/lib/rules/variants';

export type DailyState = 'won' | 'won later' | 'in progress' | 'not played';

export const dailySetAside = (store: Store, variant: VariantId, date: string): SetAsideGame | undefined =>
  store.setAside.find(({ game }) => game.variant === variant && game.daily === date);

export function dailyState(store: Store, variant: VariantId, date: string): DailyState {
  const result = store.dailyResult(variant, date);
  if (result) return result === 'on-the-day' ? 'won' : 'won later';
  const game = store.gameAt({ variant, daily: true });
  return (game?.daily === date && game.started) || dailySetAside(store, variant, date)
    ? 'in progress'
    : 'not played';
}

export const streakOfDailies = (store: Store, variant: VariantId, today: string): number =>
  dailyStreak((date) => store.dailyResult(variant, date) === 'on-the-day', today);

export const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

export const monthBeside = (first: string, direction: 1 | -1): string =>
  firstOfMonth(addDays(first, direction === 1 ? 31 : -1));

export const daysOfMonth = (first: string): string[] =>
  Array.from({ length: 31 }, (_, n) => addDays(first, n)).filter((date) => firstOfMonth(date) === first);

/** From 1 for Monday to 7 for Sunday. */
export const weekday = (date: string): number => new Date(date).getUTCDay() || 7;

import { dailyStreak } from '@/lib/deals/calendar';
import { MAIN_IDS, mainGameOf, type MainId, type VariantId } from '@/lib/rules/variants';
import type { Store } from './store';
import type { SetAsideGame } from './view';

export type DailyState = 'won' | 'won-later' | 'in-progress' | 'not-played';

export const dailySetAside = (store: Store, variant: VariantId, date: string): SetAsideGame | undefined =>
  store.setAside.find(({ game }) => game.variant === variant && game.daily === date);

export function dailyState(store: Store, variant: VariantId, date: string): DailyState {
  const result = store.dailyResult(variant, date);
  if (result) return result === 'on-the-day' ? 'won' : 'won-later';
  const game = store.gameAt({ variant, daily: true });
  return (game?.daily === date && game.started) || dailySetAside(store, variant, date)
    ? 'in-progress'
    : 'not-played';
}

export const streakOfDailies = (store: Store, variant: VariantId, today: string): number =>
  dailyStreak((date) => store.dailyResult(variant, date) === 'on-the-day', today);

/** The game whose challenge for today is still to be won, `first` if it is one. */
export const nextDaily = (store: Store, first: VariantId, today: string): MainId | undefined =>
  [mainGameOf(first), ...MAIN_IDS].find((variant) => !store.dailyResult(variant, today));

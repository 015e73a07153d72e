import { dailyStreak, dayNumber, localDate } from '@/lib/deals/calendar';
import { dailyDeal } from '@/lib/deals/daily';
import type { Deal } from '@/lib/game/game';
import { addDailyWin, addResult, dailyResultIn, type Store } from '@/lib/progress';
import { MAIN_IDS, mainGameOf, type MainId, type VariantId } from '@/lib/rules/variants';
import type { Mode } from './mode';

export const dayStreak = (store: Store, variant: VariantId, today: string): number =>
  dailyStreak((date) => store.dailyResult(variant, date) === 'on-the-day', today);

/** One deal for each date, the same for everyone. */
export const DAILY: Mode = {
  countsLeaving: false,
  score(records, { game: { variant, daily }, since, result }, moment) {
    const date = daily!;
    const isFirst = !dailyResultIn(records, variant, date);
    // A sitting that began on the challenge's day may run past midnight.
    const isOnTheDay = [since, moment.now].some((time) => localDate(new Date(time)) === date);
    addDailyWin(records, variant, date, isOnTheDay ? 'on-the-day' : 'later');
    // A date's challenge is one game, however often and wherever it is dealt.
    const game = Math.abs(dayNumber(date));
    return isFirst ? addResult(records, variant, { ...result, game, group: 'daily' }, moment) : [];
  },
  streak: dayStreak,
};

export const dailyOf = (variant: MainId, date: string): Deal => ({
  variant,
  deal: dailyDeal(variant, date),
  daily: date,
});

export type DailyState = 'won' | 'won-later' | 'in-progress' | 'not-played';

export function dailyState(store: Store, variant: VariantId, date: string): DailyState {
  const result = store.dailyResult(variant, date);
  if (result) return result === 'on-the-day' ? 'won' : 'won-later';
  const games = [store.gameAt({ variant, mode: 'daily' }), ...store.setAside.map(({ game }) => game)];
  return games.some((game) => game?.variant === variant && game.daily === date && game.started)
    ? 'in-progress'
    : 'not-played';
}

/** The game whose challenge for today is still to be won, `first` if it is one. */
export const nextDaily = (store: Store, first: VariantId, today: string): MainId | undefined =>
  [mainGameOf(first), ...MAIN_IDS].find((variant) => !store.dailyResult(variant, today));

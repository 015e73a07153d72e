import type { DailyState } from '@/lib/modes';
import { t } from './catalogue';
import { formatDate } from './format';

/** Today's challenge can have been won late only by a clock that was wrong. */
const ofToday = (state: DailyState): Exclude<DailyState, 'won-later'> =>
  state === 'won-later' ? 'won' : state;

export const describeDay = (date: string, state: DailyState): string =>
  t(`daily.day.${state}`, { date: formatDate(date, { dateStyle: 'long' }) });

export const playTodayLabel = (state: DailyState): string => t(`daily.today.${ofToday(state)}`);

export const todayLabel = (state: DailyState): string => t(`popup.daily.${ofToday(state)}`);

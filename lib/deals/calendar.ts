// A date is `YYYY-MM-DD` on the player's own calendar. Sums are done in UTC, where every day has 24 hours.
const DAY_MS = 86_400_000;

const padded = (number: number, digits: number): string => String(number).padStart(digits, '0');

export const localDate = (now: Date): string =>
  `${padded(now.getFullYear(), 4)}-${padded(now.getMonth() + 1, 2)}-${padded(now.getDate(), 2)}`;

/** Days since 1970-01-01. */
export const dayNumber = (date: string): number => Date.parse(`${date}T00:00:00Z`) / DAY_MS;

export const addDays = (date: string, days: number): string =>
  new Date((dayNumber(date) + days) * DAY_MS).toISOString().split('T')[0];

/** Whether this is `YYYY-MM-DD` and the day exists. Some engines read 30 February as 2 March. */
export const isDate = (text: unknown): text is string =>
  typeof text === 'string' &&
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(dayNumber(text)) &&
  addDays(text, 0) === text;

/** Days in a row won on the day itself. Today's can still be won, so it does not break the run yet. */
export function dailyStreak(wonOnTheDay: (date: string) => boolean, today: string): number {
  const last = wonOnTheDay(today) ? today : addDays(today, -1);
  let streak = 0;
  while (wonOnTheDay(addDays(last, -streak))) streak++;
  return streak;
}

export const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

export const monthBeside = (first: string, direction: 1 | -1): string =>
  firstOfMonth(addDays(first, direction === 1 ? 31 : -1));

export const daysOfMonth = (first: string): string[] =>
  Array.from({ length: 31 }, (_, n) => addDays(first, n)).filter((date) => firstOfMonth(date) === first);

/** From 1 for Monday to 7 for Sunday. */
export const weekday = (date: string): number => new Date(date).getUTCDay() || 7;

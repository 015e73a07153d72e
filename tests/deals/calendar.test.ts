import { afterEach, expect, test, vi } from 'vitest';
import { addDays, dailyStreak, isDate, localDate } from '@/lib/deals/calendar';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['UTC', '2026-12-31T23:59:59.999Z', '2026-12-31'],
  ['UTC', '2027-01-01T00:00:00.000Z', '2027-01-01'],
  ['Pacific/Kiritimati', '2026-12-25T10:30:00Z', '2026-12-26'],
  ['Pacific/Pago_Pago', '2026-12-25T10:30:00Z', '2026-12-24'],
  ['Asia/Kathmandu', '2026-12-25T18:14:59Z', '2026-12-25'],
  ['Asia/Kathmandu', '2026-12-25T18:15:00Z', '2026-12-26'],
  // The end of a day of 23 hours, and of one of 25.
  ['Europe/London', '2026-03-29T22:59:59Z', '2026-03-29'],
  ['Europe/London', '2026-03-29T23:00:00Z', '2026-03-30'],
  ['America/New_York', '2026-11-02T04:59:59Z', '2026-11-01'],
  ['America/New_York', '2026-11-02T05:00:00Z', '2026-11-02'],
  // Summer time began at midnight, so this day had none.
  ['America/Sao_Paulo', '2018-11-04T03:00:00Z', '2018-11-04'],
])('in %s, %s is on %s', (zone, instant, date) => {
  vi.stubEnv('TZ', zone);
  expect(localDate(new Date(instant))).toBe(date);
});

test.each(['UTC', 'Europe/London', 'America/Santiago', 'Australia/Lord_Howe'])(
  'in %s, adding days follows the local calendar all year, and a streak counts each day',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const noons = Array.from({ length: 366 }, (_, day) => localDate(new Date(2028, 0, 1 + day, 12)));
    expect(noons.map((_, day) => addDays('2028-01-01', day))).toEqual(noons);
    expect(addDays('2028-12-31', -365)).toBe('2028-01-01');
    expect(dailyStreak((date) => noons.includes(date), '2028-12-31')).toBe(366);
  },
);

test.each(['2026-12-25', '2028-02-29', '0001-01-01', '9999-12-31'])('%s is a date', (text) => {
  expect(isDate(text)).toBe(true);
});

test.each([
  '2026-02-29',
  '2026-04-31',
  '2026-13-01',
  '2026-00-10',
  '2026-1-5',
  '2026-12-25\n',
  '',
  20261225,
  null,
])('%j is not a date', (text) => expect(isDate(text)).toBe(false));

test.each([
  ['no wins', [], 0],
  ['today alone', ['03-01'], 1],
  ['up to today', ['02-27', '02-28', '03-01'], 3],
  ['today still to play', ['02-27', '02-28'], 2],
  ['yesterday missed', ['02-26', '02-27'], 0],
  ['a gap', ['02-25', '02-26', '02-28', '03-01'], 2],
  ['tomorrow won further east', ['03-01', '03-02'], 1],
])('the streak on 1 March with %s', (_, days, streak) => {
  expect(dailyStreak((date) => days.some((day) => date === `2027-${day}`), '2027-03-01')).toBe(streak);
});

import { expect, test } from 'vitest';
import { daysOfMonth, monthBeside, weekday } from '@/lib/deals/calendar';
import { formatPercent, formatTime } from '@/lib/text/format';
import { shareText } from '@/lib/text/games';
import { DEALS } from '@/tests/cases';
import { gameAfter } from '@/tests/game/games';

test.each([
  [0, '0:00'],
  [59_999, '0:59'],
  [605_000, '10:05'],
  [3_723_000, '1:02:03'],
])('%i ms reads %s', (ms, text) => {
  expect(formatTime(ms)).toBe(text);
});

test('only all is 100%', () => {
  expect([0, 0.001, 0.5, 0.995, 1].map(formatPercent)).toEqual(['0%', '1%', '50%', '99%', '100%']);
});

test('a copied result gives the deal, and owns up to help', () => {
  const game = { ...gameAfter(DEALS[1]), moves: 120, elapsed: 185_000, daily: '2026-12-25', assisted: true };
  expect(shareText(game, { hideCounters: true })).toContain('of December 25, 2026, with help.');
  expect(shareText(game, { hideCounters: false })).toBe(
    'Fourfold: I won the Four Seasons daily challenge of December 25, 2026 in 3:05 and 120 moves, with help. Deal four-seasons/2',
  );
});

test('the calendar knows its months', () => {
  expect(['2028-02-01', '2027-02-01', '2026-12-01'].map((first) => daysOfMonth(first).length)).toEqual([
    29, 28, 31,
  ]);
  expect([monthBeside('2027-02-01', 1), monthBeside('2027-01-01', -1)]).toEqual(['2027-03-01', '2026-12-01']);
  expect([weekday('2026-12-25'), weekday('2026-12-27')]).toEqual([5, 7]);
});

import { afterEach, expect, test, vi } from 'vitest';
import { seasonOf } from '@/lib/page/appearance';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Europe/London', 'wwsssuuuaaaw'],
  ['Asia/Tokyo', 'wwsssuuuaaaw'],
  ['Australia/Sydney', 'uuaaawwwsssu'],
])('the seasons follow the calendar in %s', (zone, letters) => {
  vi.stubEnv('TZ', zone);
  const names = { s: 'spring', u: 'summer', a: 'autumn', w: 'winter' };
  const seasons = Array.from({ length: 12 }, (_, month) => seasonOf('calendar', new Date(2027, month, 1)));
  expect(seasons).toEqual([...letters].map((letter) => names[letter]));
});

test('a season that was chosen stays', () => {
  expect(seasonOf('summer', new Date(2027, 0, 1))).toBe('summer');
});

// Thousands of results on several devices, without the games that they came from.
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '@/lib/progress/games';
import { kindOf } from '@/lib/progress/kinds';
import { mergeInto, offer } from '@/lib/progress/merge';
import * as results from '@/lib/progress/results';
import { Records } from '@/lib/progress/storage/records';
import { countByHand, type Ended } from '@/tests/sync/hand-count';
import { DAY, MINUTE, seeded, START } from './support';

const GAME = 'four-seasons';
const KEY = results.resultsKey(GAME);

function world(seed = 1) {
  const random = seeded(seed);
  const endings: Ended[] = [];
  const clock = { now: START };

  function device(from?: { records: Records }) {
    const records = from?.records.copy() ?? new Records(kindOf, new Map());
    const read = () => results.resultsIn(records, GAME);
    const self = {
      records,
      read,
      ahead: 0,
      stats: () => results.statsOf(read()),
      /** `W` is a win, and `L` a game left. */
      end(outcomes: string, fields = {}) {
        return [...outcomes].map((outcome) => {
          const [game, won] = [Math.floor(random() * GAME_IDS), outcome === 'W'];
          const plain = {
            game,
            won,
            deal: 1 + endings.length,
            group: 'easy',
            helped: false,
            replayed: false,
          };
          const result = { ...plain, again: false, seconds: 300, moves: 150, ...fields };
          clock.now += MINUTE;
          endings.push({ game: result.game, at: clock.now, won });
          const now = clock.now + self.ahead;
          results.addResult(records, GAME, { ...result, at: now }, { now, random: random() });
          return result.game;
        });
      },
      /** Many more, of which only the first goes the slow way. */
      fill(outcomes: string, start = clock.now, gap = MINUTE) {
        self.end(outcomes[0]);
        const model = read().whole.toSorted((a, b) => b.at - a.at)[0];
        const more = [...outcomes.slice(1)].map((outcome, n) => {
          const at = Math.max(start, model.at) + (n + 1) * gap;
          const ending = { game: Math.floor(random() * GAME_IDS), at, won: outcome === 'W' };
          endings.push(ending);
          clock.now = Math.max(clock.now, at);
          return { ...model, ...ending, stamp: at, deal: 100_000 + endings.length };
        });
        results.saveResults(records, GAME, { ...read(), whole: [...read().whole, ...more] });
        results.foldToFit(records);
      },
      hear: (other) =>
        mergeInto(records, JSON.parse(JSON.stringify(offer(other.records))), 'backup', clock.now),
      reset: () => results.resetResults(records),
      restore(backup) {
        self.hear(backup);
        results.restoreResults(records, backup.records);
      },
      /** As if the quota had needed it. */
      foldAll() {
        const upTo = new Map(results.originsOf(read()).map((origin) => [origin, Infinity]));
        results.saveResults(records, GAME, results.fold(read(), upTo));
      },
    };
    return self;
  }
  function meet(...all) {
    for (const one of [...all, ...all]) for (const other of all) one.hear(other);
  }
  const outcomes = (length: number) => Array.from({ length }, () => (random() < 0.9 ? 'W' : 'L')).join('');
  return { device, meet, endings, clock, random, outcomes };
}

test('a loss on one device does not break a run that came before it on both', () => {
  const { device, meet } = world();
  const [a, b] = [device(), device()];
  a.end('W'.repeat(10));
  b.end(`${'W'.repeat(10)}L${'WL'.repeat(22)}`);
  meet(a, b);
  expect(a.stats()).toMatchObject({ played: 65, bestStreak: 20 });
});

test('a copied profile and its original both count', () => {
  const { device, meet } = world();
  const original = device();
  original.end('WWW');
  const copy = device(original);
  original.end('W'.repeat(30));
  copy.end('W'.repeat(45));
  meet(original, copy);
  expect(copy.stats()).toMatchObject({ played: 78, won: 78, bestStreak: 78 });
});

test('devices and copies that end games by turns, some of them twice, agree with a count by hand', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { device, meet, endings, random, outcomes } = world(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const all = [device(), device()];
    for (const outcome of outcomes(120)) {
      const again = random() < 0.15 && endings.length > 0 && { game: pick(endings.slice(-9)).game };
      pick(all).end(again ? pick(['W', 'L']) : outcome, again || {});
      if (random() < 0.02) all.push(device(pick(all)));
      if (random() < 0.03) pick(all).hear(pick(all));
    }
    meet(...all);
    for (const each of all) expect(each.stats()).toMatchObject(countByHand(endings));
  }
});

test('three long-used devices and a copy, each a thousand games apart, agree with a count by hand', () => {
  const { device, meet, endings, clock, outcomes } = world();
  const all = [device(), device(), device()];
  for (const each of all) {
    each.fill(outcomes(1500));
    meet(...all);
  }
  all.push(device(all[0]));
  const start = clock.now + 10 * MINUTE;
  for (const each of all) each.end('W');
  for (const [n, each] of all.entries()) {
    clock.now = start + n * MINUTE;
    each.fill(outcomes(999), clock.now, 4 * MINUTE);
  }
  meet(...all);
  expect(all[0].read().sums.filter(({ through }) => through > 0)).toHaveLength(3);
  for (const each of all) expect(each.stats()).toMatchObject(countByHand(endings));
  expect(JSON.stringify(all[0].records.get(KEY)).length).toBeLessThanOrEqual(66_000);
});

describe('folding', () => {
  test.each(['WWLWWW', 'WWWLW', 'LLW', 'WWL'])(
    'changes no figure of %s, and play goes on from it',
    (line) => {
      const { device, meet, endings } = world();
      const [a, b] = [device(), device()];
      [...line].forEach((outcome, n) =>
        [a, b][n % 2].end(outcome, { seconds: 90 - n, moves: 60 + n, helped: n === 1 }),
      );
      meet(a, b);
      const { recent, ...before } = a.stats();
      a.foldAll();
      expect([a.stats(), recent.length]).toEqual([{ ...before, recent: [] }, line.length]);
      b.end('W');
      meet(a, b);
      a.foldAll();
      a.end('WW');
      expect(a.stats()).toMatchObject(countByHand(endings));
    },
  );

  test('two histories that never met add up, and claim no streak that neither knows of', () => {
    const { device, meet } = world();
    const [a, b] = [device(), device()];
    a.end('WWW');
    b.end('LWWL');
    for (const each of [a, b]) each.foldAll();
    b.end('W');
    meet(a, b);
    expect(a.stats()).toMatchObject({ played: 8, won: 6, currentStreak: 1, bestStreak: 3 });
  });

  test.each([
    ['W', 'W', 1],
    ['W', 'L', 1],
    ['L', 'W', 1],
    ['L', 'L', 0],
  ])(
    'a game that ended %s, and %s elsewhere, counts once when only the first is folded',
    (first, second, won) => {
      const { device, meet } = world();
      const [a, b] = [device(), device()];
      const [game] = a.end(first);
      const [{ origin }] = a.read().whole;
      b.end(second, { game });
      meet(a, b);
      results.saveResults(a.records, GAME, results.fold(a.read(), new Map([[origin, Infinity]])));
      meet(a, b);
      expect(b.stats()).toMatchObject({ played: 1, won });
    },
  );

  test('a game whose leaving is in a sum becomes a win, unless a reset has cleared that sum', () => {
    const { device } = world();
    const a = device();
    const [first, second] = a.end('LL');
    a.foldAll();
    a.end('W', { game: first, again: true });
    expect(a.stats()).toMatchObject({ played: 2, won: 1 });
    a.reset();
    a.end('L', { game: second, again: true });
    expect(a.stats()).toMatchObject({ played: 1, won: 0 });
  });
});

describe('a reset', () => {
  test('spares what a copy of the profile had played meanwhile', () => {
    const { device, meet } = world();
    const original = device();
    original.end('WWW');
    const copy = device(original);
    copy.end('WW');
    original.end('L');
    original.reset();
    meet(original, copy);
    expect(original.stats()).toMatchObject({ played: 2, won: 2, currentStreak: 2 });
  });

  test('that arrives after its games were folded still clears them, bests and all', () => {
    const { device, meet } = world();
    const [a, b] = [device(), device()];
    a.end('WWW', { seconds: 10 });
    meet(a, b);
    b.reset();
    a.foldAll();
    a.end('W');
    meet(a, b);
    expect(a.stats()).toMatchObject({ played: 1, bestStreak: 1, bestTime: 300_000 });
  });

  test('never takes folded games that it did not know of', () => {
    const { device, meet } = world();
    const [a, b] = [device(), device()];
    a.end('W');
    meet(a, b);
    b.reset();
    a.end('WWWW');
    a.foldAll();
    meet(a, b);
    expect(b.stats().played).toBe(5);
  });

  test.each([
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ])('is undone by a backup, once and everywhere (folded before: %s, after: %s)', (before, after) => {
    const { device, meet } = world();
    const [a, b] = [device(), device()];
    a.end('WLW', { seconds: 10 });
    if (before) a.foldAll();
    a.end('W');
    const backup = device(a);
    a.end('L');
    a.reset();
    a.end('W');
    if (after) a.foldAll();
    meet(a, b);
    a.restore(backup);
    a.restore(backup);
    meet(a, b);
    expect(b.stats()).toMatchObject({ played: 5, won: 4, bestTime: 10_000 });
    b.reset();
    meet(a, b);
    expect(a.stats().played).toBe(0);
    a.restore(backup);
    expect(a.stats()).toMatchObject({ played: 4, won: 3, currentStreak: 2 });
  });
});

test('a deal sets a best only at its first try, and keeps its help, whichever device hears first', () => {
  const { device, meet } = world();
  const [a, b] = [device(), device()];
  a.end('W', { deal: 7, seconds: 200 });
  a.end('L', { deal: 8, helped: true });
  b.end('W', { deal: 7, seconds: 20 });
  b.end('W', { deal: 8, seconds: 30 });
  meet(a, b);
  expect(b.stats()).toMatchObject({ won: 3, bestTime: 200_000, grouped: { helped: 1 } });
});

test.each([73 * 365, 365, -365, -50 * 365])('a clock that was %i days out leaves the order true', (days) => {
  const { device, meet, endings } = world();
  const [wrong, right] = [device(), device()];
  right.end('WW');
  meet(wrong, right);
  wrong.ahead = days * DAY;
  wrong.end('WL');
  wrong.ahead = 0;
  meet(wrong, right);
  right.end('W');
  meet(wrong, right);
  for (const outcome of 'WWLWW') [wrong, right][endings.length % 2].end(outcome);
  meet(wrong, right);
  expect(right.stats().recent.map(({ won }) => won)).toEqual(endings.map(({ won }) => won));
});

test('a slow clock moves no other result, and leaves dates and streaks true', () => {
  const { device, meet, endings, clock } = world();
  const [a, b] = [device(), device()];
  b.end('L');
  clock.now += DAY;
  a.end('WWWWW');
  a.foldAll();
  a.ahead = -3 * DAY;
  a.end('W');
  a.ahead = 0;
  a.end('W');
  meet(a, b);
  const { recent, ...stats } = b.stats();
  expect([stats.currentStreak, recent[0].at, recent.at(-1).at]).toEqual([
    7,
    endings[0].at,
    endings.at(-1).at,
  ]);
});

test('results from thousands of installs are refused, and harm nothing', () => {
  const a = world().device();
  a.end('W');
  const origins = (length) => Array.from({ length }, (_, n) => `z${String(n).padStart(7, '0')}`);
  const copies = [
    origins(1000),
    origins(2000),
    origins(400).map((origin) => `${origin}  ${'Q'.repeat(100)}`),
  ];
  const damaged = copies.map((lines) => mergeInto(a.records, { [KEY]: lines }, 'backup', START).damaged);
  expect([damaged, a.read().sums.length, a.stats().played]).toEqual([[0, 1, 1], 1, 1]);
});

test('a sum from a clock that was ahead does not end every later streak', () => {
  const a = world().device();
  a.ahead = 365 * DAY;
  a.end('WL');
  a.foldAll();
  a.ahead = 0;
  a.end('WW');
  expect(a.stats().currentStreak).toBe(2);
});

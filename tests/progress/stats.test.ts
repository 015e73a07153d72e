import { afterEach, describe, expect, test, vi } from 'vitest';
import { redo, restart, undo } from '@/lib/game/game';
import { MANUAL } from '@/lib/rules/automatic';
import { begin, CLOVERS, DAILY, dealt, Profile, SEASONS, win, winOne } from './support';

const open = () => new Profile().open();
const stats = (store) => store.stats('four-seasons');
const results = (store) =>
  stats(store)
    .recent.map((result) => (result.won ? 'W' : 'L'))
    .join('');

describe('statistics', () => {
  test('a game counts from its first move, once, and for its own variant', async () => {
    const store = await open();
    await store.deal(SEASONS, dealt(SEASONS, 1));
    await store.deal(SEASONS, dealt(SEASONS, 2));
    expect(stats(store)).toEqual({
      played: 0,
      won: 0,
      winRate: 0,
      currentStreak: 0,
      bestStreak: 0,
      recent: [],
    });
    await begin(store, SEASONS);
    await store.play(SEASONS, undo(store.gameAt(SEASONS)));
    await store.play(SEASONS, redo(store.gameAt(SEASONS)));
    const counted = stats(store);
    await winOne(store, CLOVERS);
    expect(counted).toMatchObject({ played: 1, won: 0, recent: [] });
    expect(stats(store)).toBe(counted);
  });

  test('a win says which bests it set', async () => {
    const store = await open();
    expect(await winOne(store, SEASONS, 90_000)).toEqual(['time', 'moves']);
    expect(await winOne(store, SEASONS, 90_000)).toEqual([]);
    expect(await winOne(store, SEASONS, 80_000)).toEqual(['time']);
    expect(stats(store)).toMatchObject({
      winRate: 1,
      bestTime: 80_000,
      fewestMoves: store.wonAt(SEASONS).moves,
    });
  });

  test('undoing a win adds nothing, whether it is then won again or left', async () => {
    const store = await open();
    await winOne(store, SEASONS);
    const before = stats(store);
    await store.play(SEASONS, undo(store.wonAt(SEASONS)));
    expect(await store.play(SEASONS, redo(store.gameAt(SEASONS)))).toEqual([]);
    await store.play(SEASONS, undo(store.wonAt(SEASONS)));
    await store.deal(SEASONS, dealt(SEASONS));
    expect(stats(store)).toEqual(before);
  });

  test.each([
    ['restarted', (game) => restart(game, MANUAL)],
    ['assisted', (game) => ({ ...game, assisted: true })],
  ])('a %s game is a win and no loss, but sets no best', async (_, change) => {
    const store = await open();
    await begin(store, SEASONS);
    await store.play(SEASONS, change(store.gameAt(SEASONS)));
    expect(await win(store, SEASONS)).toEqual([]);
    expect(stats(store)).toMatchObject({ played: 1, won: 1, bestTime: undefined, fewestMoves: undefined });
    expect(results(store)).toBe('W');
  });

  test('leaving a game ends a streak, until it is resumed and won', async () => {
    const store = await open();
    await winOne(store, SEASONS);
    await winOne(store, SEASONS);
    await begin(store, SEASONS, 1);
    await winOne(store, SEASONS);
    expect([results(store), stats(store)]).toMatchObject([
      'WWLW',
      { currentStreak: 1, bestStreak: 2, winRate: 0.75 },
    ]);
    await store.resume(store.setAside[0].key);
    await win(store, SEASONS);
    expect([results(store), stats(store)]).toMatchObject([
      'WWWW',
      { currentStreak: 4, bestStreak: 4, played: 4 },
    ]);

    // Streaks outlive the recent results that they were counted from.
    for (let n = 0; n < 36; n++) await winOne(store, SEASONS);
    expect([results(store), stats(store).currentStreak]).toEqual(['W'.repeat(32), 40]);
    for (let n = 0; n < 34; n++) await begin(store, SEASONS);
    expect([results(store), stats(store)]).toMatchObject([
      'L'.repeat(32),
      { currentStreak: 0, bestStreak: 40 },
    ]);
  });

  test('a reset clears everything so far, the game in progress included, and counting goes on', async () => {
    const store = await open();
    const blank = stats(store);
    await winOne(store, SEASONS, 1000);
    await begin(store, SEASONS);
    await store.resetStats();
    expect(await win(store, SEASONS)).toEqual([]);
    expect(stats(store)).toEqual(blank);
    expect(await winOne(store, SEASONS, 5000)).toEqual(['time', 'moves']);
    expect(stats(store)).toMatchObject({
      played: 1,
      won: 1,
      currentStreak: 1,
      bestStreak: 1,
      bestTime: 5000,
    });
  });

  test('counting carries over to the next page of the ledger', async () => {
    const profile = new Profile();
    profile.storage.put({
      'local/v1/install': { origin: 'aaaaaaaa', actions: 9, started: { 'four-seasons': 4095 } },
      'v1/ledger/four-seasons/aaaaaaaa/0': { started: 4095, stamp: 1, floor: 0, won: 'H', best: {} },
    });
    const store = await profile.open();
    for (let n = 0; n < 2; n++) await winOne(store, SEASONS);
    expect(stats(store)).toMatchObject({ played: 4097, won: 5 });
    expect(profile.storage.items['v1/ledger/four-seasons/aaaaaaaa/1']).toMatchObject({
      started: 1,
      won: 'B',
    });
  });
});

describe('daily wins', () => {
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    ['UTC', '2026-06-15', '2026-06-15T23:59:59Z', 'on-the-day'],
    ['UTC', '2026-06-15', '2026-06-16T00:00:00Z', 'later'],
    ['UTC', '2025-06-15', '2026-06-15T12:00:00Z', 'later'],
    ['UTC', '2028-02-29', '2028-02-29T12:00:00Z', 'on-the-day'],
    ['Pacific/Kiritimati', '2027-01-01', '2026-12-31T10:00:00Z', 'on-the-day'],
    ['Pacific/Pago_Pago', '2026-12-31', '2027-01-01T10:59:00Z', 'on-the-day'],
    ['Europe/London', '2026-03-29', '2026-03-29T22:59:00Z', 'on-the-day'],
    ['Europe/London', '2026-03-29', '2026-03-29T23:00:00Z', 'later'],
    ['Europe/London', '2026-10-25', '2026-10-25T23:59:00Z', 'on-the-day'],
  ])('in %s, the challenge of %s won at %s is %s', async (zone, date, instant, result) => {
    vi.stubEnv('TZ', zone);
    const profile = new Profile();
    const store = await profile.open();
    await begin(store, DAILY, 0, date);
    expect(store.dailyResult('four-seasons', date)).toBeUndefined();
    profile.time = Date.parse(instant);
    await win(store, DAILY);
    expect(store.dailyResult('four-seasons', date)).toBe(result);
    expect(store.dailyResult('four-leaf-clovers', date)).toBeUndefined();
  });

  test('one marks its own day alone, and stays through a replay and a reset', async () => {
    vi.stubEnv('TZ', 'UTC');
    const profile = new Profile();
    const store = await profile.open();
    for (const days of [0, 5]) {
      profile.time += days * 86_400_000;
      await begin(store, DAILY, 0, '2026-06-15');
      await win(store, DAILY);
    }
    await store.resetStats();
    const days = Array.from({ length: 730 }, (_, n) =>
      new Date(Date.UTC(2026, 0, n)).toISOString().slice(0, 10),
    );
    expect(days.filter((date) => store.dailyResult('four-seasons', date))).toEqual(['2026-06-15']);
    expect(store.dailyResult('four-seasons', '2026-06-15')).toBe('on-the-day');
  });
});

import { afterEach, describe, expect, test, vi } from 'vitest';
import { redo, restart, undo } from '@/lib/game/game';
import { decodeGame } from '@/lib/progress/games';
import { averageTime } from '@/lib/progress/results';
import { MANUAL } from '@/lib/rules/automatic';
import { exportBackup } from '@/lib/sync/backup';
import { devices, restore } from './devices';
import {
  begin,
  CLOVERS,
  DAILY,
  DAY,
  deal,
  dealt,
  draws,
  MINUTE,
  move,
  playOn,
  Profile,
  SEASONS,
  win,
  winnable,
  winOne,
  won,
} from './support';

const open = () => new Profile().open();
const stats = (store) => store.stats('four-seasons');
const results = (store) =>
  stats(store)
    .recent.map((result) => (result.won ? 'W' : 'L'))
    .join('');
const leave = (store) => playOn(store, draws(999, 1));
const resume = (store, nth) =>
  store.resume(store.setAside.find(({ game }) => game.deal === winnable(SEASONS)[nth].deal));

describe('on one device', () => {
  test('a game counts when it ends, once, and for its own variant', async () => {
    const store = await open();
    await store.deal(dealt(SEASONS, 1));
    await store.deal(dealt(SEASONS, 2));
    await begin(store, SEASONS);
    await store.play(undo(store.gameAt(SEASONS)));
    await store.play(redo(store.gameAt(SEASONS)));
    const blank = stats(store);
    await winOne(store, CLOVERS);
    expect(blank).toMatchObject({
      played: 0,
      won: 0,
      winRate: 0,
      currentStreak: 0,
      bestStreak: 0,
      recent: [],
    });
    expect(stats(store)).toBe(blank);

    await win(store, SEASONS);
    await winOne(store, SEASONS, 1000, 1);
    await begin(store, SEASONS, 2);
    expect(stats(store)).toMatchObject({ played: 2, won: 2, winRate: 1 });
    await leave(store);
    expect(stats(store)).toMatchObject({ played: 3, won: 2, currentStreak: 0, bestStreak: 2 });
  });

  test('a game that is left counts at the next move, though the history shows it at once', async () => {
    const store = await open();
    await begin(store, SEASONS);
    await deal(store, dealt(SEASONS, 5));
    await deal(store, dealt(SEASONS, 6));
    expect([results(store), store.history.length, store.setAside.length]).toEqual(['', 1, 1]);
    await move(store, SEASONS);
    expect([results(store), store.history.length, store.setAside.length]).toEqual(['L', 1, 1]);
  });

  test('a game that was left before a reset does not count after it', async () => {
    const store = await open();
    await begin(store, SEASONS);
    await deal(store, dealt(SEASONS, 5));
    await store.resetStats();
    await move(store, SEASONS);
    expect([stats(store).played, store.setAside.length]).toEqual([0, 1]);
  });

  test('a won game that is restarted and won again is one win', async () => {
    const store = await open();
    await winOne(store, SEASONS);
    await store.ensureDeal(SEASONS, () => dealt(SEASONS));
    await store.play(restart(store.wonAt(SEASONS), MANUAL));
    await win(store, SEASONS);
    expect(stats(store)).toMatchObject({ played: 1, won: 1 });
  });

  test('a win says which bests it set', async () => {
    const store = await open();
    const [short, middling, long] = [0, 1, 2].sort(
      (a, b) => winnable(SEASONS)[a].win.length - winnable(SEASONS)[b].win.length,
    );
    expect(await winOne(store, SEASONS, 90_000, short)).toEqual(['time', 'moves']);
    const fewestMoves = store.wonAt(SEASONS).moves;
    expect(await winOne(store, SEASONS, 90_000, middling)).toEqual([]);
    expect(await winOne(store, SEASONS, 80_000, long)).toEqual(['time']);
    expect(stats(store)).toMatchObject({ winRate: 1, bestTime: 80_000, fewestMoves });
  });

  test('undoing a win adds nothing, whether it is then won again or left', async () => {
    const store = await open();
    await winOne(store, SEASONS);
    const before = stats(store);
    await store.play(undo(store.wonAt(SEASONS)));
    expect(await store.play(redo(store.gameAt(SEASONS)))).toEqual([]);
    await store.play(undo(store.wonAt(SEASONS)));
    await leave(store);
    expect(stats(store)).toEqual(before);
  });

  const helped = (store) => store.noteHelp(store.gameAt(SEASONS));

  test.each([
    ['restarted', (store) => store.play(restart(store.gameAt(SEASONS), MANUAL)), 'W', 0],
    ['dealt again', (store) => begin(store, SEASONS), 'LW', 0],
    ['helped', helped, 'W', 1],
    ['helped and dealt again', (store) => helped(store).then(() => begin(store, SEASONS)), 'LW', 1],
  ])('a game that was %s is a win, but sets no best', async (_, change, expected, helpedWins) => {
    const store = await open();
    await begin(store, SEASONS);
    await change(store);
    expect(await win(store, SEASONS)).toEqual([]);
    expect(stats(store)).toMatchObject({ bestTime: undefined, fewestMoves: undefined });
    expect([results(store), stats(store).grouped.helped]).toEqual([expected, helpedWins]);
  });

  test('help taken before the first move is remembered too', async () => {
    const store = await open();
    await deal(store, dealt(SEASONS));
    await helped(store);
    await deal(store, dealt(SEASONS, 5));
    await deal(store, dealt(SEASONS));
    expect(store.gameAt(SEASONS)).toMatchObject({ assisted: true, replayed: false });
  });

  test('a game stands in the streak at its latest ending', async () => {
    const store = await open();
    await begin(store, SEASONS, 0);
    await begin(store, SEASONS, 1);
    await leave(store);
    await resume(store, 0);
    await win(store, SEASONS);
    expect([results(store), stats(store)]).toMatchObject(['LW', { played: 2, currentStreak: 1 }]);
    await resume(store, 1);
    await move(store, SEASONS);
    expect(stats(store).currentStreak).toBe(1);
    await leave(store);
    expect([results(store), stats(store)]).toMatchObject(['WL', { played: 2, currentStreak: 0 }]);
  });

  test('a game that a daily hides is set aside for a new deal, but not counted as left', async () => {
    const store = await open();
    await winOne(store, SEASONS);
    await begin(store, SEASONS, 1);
    await store.deal(dealt(SEASONS), { leaves: false });
    await move(store, SEASONS);
    expect([stats(store), store.setAside.length]).toMatchObject([{ played: 1, currentStreak: 1 }, 1]);
  });

  test('streaks and totals outlive the results that they were counted from', async () => {
    const store = await open();
    for (let n = 0; n < 50; n++) await winOne(store, SEASONS);
    expect([results(store), stats(store).currentStreak]).toEqual(['W'.repeat(30), 50]);
    for (let n = 0; n < 46; n++) await begin(store, SEASONS);
    expect([results(store), stats(store)]).toMatchObject([
      'L'.repeat(30),
      { played: 95, won: 50, currentStreak: 0, bestStreak: 50 },
    ]);
  });

  test('a reset clears every result so far, and the game in progress counts when it ends', async () => {
    const store = await open();
    const blank = stats(store);
    await winOne(store, SEASONS, 1000);
    await begin(store, SEASONS, 1);
    await store.resetStats();
    expect(stats(store)).toEqual(blank);
    void store.spend(SEASONS, 5000);
    expect(await win(store, SEASONS)).toEqual(['time', 'moves']);
    expect(stats(store)).toMatchObject({
      played: 1,
      won: 1,
      currentStreak: 1,
      bestStreak: 1,
      bestTime: 5000,
    });
  });

  test('the history holds the last 200 games with their moves, each at its latest ending', async () => {
    const store = await open();
    for (let number = 1001; number <= 1200; number++) await playOn(store, draws(number, 2));
    await playOn(store, draws(winnable(SEASONS)[0].deal, 5));
    await leave(store);
    await resume(store, 0);
    await win(store, SEASONS);
    const deals = store.history.map(({ game }) => game.deal);
    expect([deals.length, new Set(deals).size, deals.at(-1)]).toEqual([200, 200, 1002]);
    expect(decodeGame(structuredClone(store.history[0].game))).toEqual(store.wonAt(SEASONS));
  });
});

describe('over several devices', () => {
  test('figures by difficulty, help and time are synced', async () => {
    const {
      all: [work, home],
      sync,
    } = await devices();
    for (const [{ store }, nth, fields, ms] of [
      [work, 0, { grade: 'easy' }, 60_000],
      [home, 1, { grade: 'easy', assisted: true }, 120_000],
      [home, 2, { grade: 'hard' }, 300_900],
    ]) {
      await store.deal({ ...dealt(SEASONS, winnable(SEASONS)[nth].deal), ...fields });
      await move(store, SEASONS);
      void store.spend(SEASONS, ms);
      await store.play({ ...won(store.gameAt(SEASONS)), ...fields });
    }
    await begin(work.store, SEASONS);
    await leave(work.store);
    await sync();
    const { groups, grouped } = stats(work.store);
    expect(groups).toMatchObject({
      easy: { played: 2, won: 2, helped: 1 },
      hard: { played: 1, won: 1, helped: 0 },
      any: { played: 1, won: 0 },
    });
    expect([groups.easy, grouped, groups.any].map(averageTime)).toEqual([90_000, 160_000, undefined]);
    expect(stats(home.store)).toEqual(stats(work.store));
  });

  test.each([
    ['never', () => false],
    ['now and then', (n) => n % 7 === 0],
  ])('72 wins by turns are a streak of 72, if they sync %s meanwhile', async (_, syncs) => {
    const { all, sync } = await devices();
    for (let n = 0; n < 72; n++) {
      await winOne(all[n % 2].store, SEASONS);
      if (syncs(n)) await sync();
    }
    await sync();
    for (const { store } of all)
      expect(stats(store)).toMatchObject({ won: 72, currentStreak: 72, bestStreak: 72 });
  });

  test.each([
    ['won', (store) => win(store, SEASONS)],
    ['left', leave],
  ])('won on one and %s on the other is one win', async (_, end) => {
    const {
      all: [work, home],
      sync,
    } = await devices();
    await begin(work.store, SEASONS);
    await sync();
    await win(work.store, SEASONS);
    await end(home.store);
    await sync();
    expect(stats(work.store)).toMatchObject({ played: 1, won: 1, currentStreak: 1, recent: [{ won: true }] });
    expect(stats(home.store)).toEqual(stats(work.store));
  });

  test('a deal that was won on one sets no best on the other, and its win says why', async () => {
    const {
      all: [work, home],
      sync,
    } = await devices();
    await winOne(work.store, SEASONS, 90_000);
    await sync();
    expect(await winOne(home.store, SEASONS, 10_000)).toEqual([]);
    expect([stats(home.store).bestTime, home.store.wonAt(SEASONS).replayed]).toEqual([90_000, true]);
  });

  test('help stays with a set-aside game in a backup', async () => {
    const [work, home] = (await devices()).all;
    await begin(work.store, SEASONS);
    await leave(work.store);
    await work.store.noteHelp(work.store.setAside[0].game);
    await restore(home, await exportBackup(work));
    await resume(home.store, 0);
    expect([await win(home.store, SEASONS), stats(home.store).grouped.helped]).toEqual([[], 1]);
  });

  test('help with a deal holds for a copy of it that arrives later', async () => {
    const [work, home] = (await devices()).all;
    await begin(work.store, SEASONS);
    await leave(work.store);
    await home.store.noteHelp(work.store.setAside[0].game);
    await restore(home, await exportBackup(work));
    await resume(home.store, 0);
    expect(home.store.gameAt(SEASONS).assisted).toBe(true);
  });

  test('one daily challenge is one win, however often and wherever it is won', async () => {
    const { all, sync } = await devices();
    for (const { store } of [...all, all[0]]) {
      await begin(store, DAILY, 0, '2026-06-15');
      await win(store, DAILY);
    }
    await sync();
    expect(stats(all[1].store)).toMatchObject({ played: 1, won: 1, currentStreak: 1 });
    await all[1].store.resetStats();
    await begin(all[1].store, DAILY, 0, '2026-06-15');
    await win(all[1].store, DAILY);
    expect(stats(all[1].store).played).toBe(0);
  });

  test('a forgotten game that arrives from another device does not end today’s streak', async () => {
    const {
      all: [old, today],
      clock,
      sync,
    } = await devices();
    await playOn(old.store, draws(9, 1));
    clock.time += 90 * DAY;
    for (let n = 0; n < 3; n++) await winOne(today.store, SEASONS);
    await sync();
    await winOne(today.store, SEASONS);
    expect(stats(today.store)).toMatchObject({ played: 4, currentStreak: 4 });
  });

  test('a reset removes the games that its device knew of, and no others', async () => {
    const {
      all: [resetter, known, unknown],
      sync,
    } = await devices(3);
    await winOne(known.store, SEASONS, 1000);
    await sync(known, resetter);
    await winOne(known.store, SEASONS, 8000, 1);
    await winOne(unknown.store, SEASONS, 9000);
    await resetter.store.resetStats();
    await sync();
    for (const { store } of [resetter, known, unknown])
      expect(stats(store)).toMatchObject({ played: 2, won: 2, bestTime: 8000, bestStreak: 2 });
  });

  test('results and a reset made while a clock said 2099 do no harm to later play', async () => {
    const {
      all: [wrong, right, fresh],
      sync,
    } = await devices(3);
    wrong.ahead = 73 * 365 * DAY;
    await winOne(wrong.store, SEASONS);
    await wrong.store.resetStats();
    await begin(wrong.store, SEASONS);
    await leave(wrong.store);
    wrong.ahead = 0;
    await sync();
    for (const { store } of [right, fresh, wrong]) {
      await winOne(store, SEASONS);
      await sync();
    }
    // The game that it was left for is left too, as of when it was played.
    expect([results(right.store), stats(right.store).currentStreak]).toEqual(['LLWWW', 3]);
  });

  test('a reset on a new install does not empty an old backup', async () => {
    const {
      all: [old, fresh],
      clock,
    } = await devices();
    await winOne(old.store, SEASONS);
    const backup = await exportBackup(old);
    clock.time += DAY;
    await fresh.store.resetStats();
    expect((await restore(fresh, backup)).changes.added).toMatchObject({ played: 1, won: 1 });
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

  test.each([
    [10, 'on-the-day'],
    [8 * 60, 'later'],
  ])('begun at 23:52 and won %i minutes on, it is %s', async (minutes, result) => {
    vi.stubEnv('TZ', 'UTC');
    const profile = new Profile();
    profile.time = Date.parse('2026-06-15T23:52:00Z');
    const store = await profile.open();
    await begin(store, DAILY, 0, '2026-06-15');
    profile.time += minutes * MINUTE;
    await win(store, DAILY);
    expect(store.dailyResult('four-seasons', '2026-06-15')).toBe(result);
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

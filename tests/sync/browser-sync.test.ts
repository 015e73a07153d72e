import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { redo, undo } from '@/lib/game/game';
import { MOST_TURNS_TEXT } from '@/lib/game/turns';
import { gameKey, LAST_PLAYED_KEY, SLOTS } from '@/lib/progress/games';
import { FIELDS, settingKey } from '@/lib/progress/settings';
import { isShared } from '@/lib/progress/kinds';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { startBackgroundSync } from '@/lib/sync/background-sync';
import { importBackup } from '@/lib/sync/backup';
import { BROWSER_PROBLEM_KEY, syncWithBrowser } from '@/lib/sync/browser-sync';
import { recordsOf } from '@/lib/sync/parts';
import { sizeOf, withinQuota } from '@/lib/sync/quota';
import {
  begin,
  CLOVERS,
  marathon,
  MemoryArea,
  memoryLock,
  move,
  Profile,
  SEASONS,
} from '@/tests/progress/support';
import { seeded, START, winOne } from '@/tests/progress/support';
import { TEN_YEARS_OF_GAMES, tenYears } from './ten-years';

const sizesIn = (area) => [...area.texts].map(([key, text]) => sizeOf(key, JSON.parse(text)));
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe('quotas', () => {
  test('ten years on fifty installs all go, beside a marathon', async () => {
    const [profile, cloud] = [new Profile(), new MemoryArea()];
    profile.storage.put(tenYears());
    const store = await profile.open();
    expect(store.stats('four-seasons').played * VARIANT_IDS.length).toBeGreaterThanOrEqual(
      TEN_YEARS_OF_GAMES,
    );
    await store.play(marathon(5000));
    await syncWithBrowser(profile, cloud, 'pause');
    expect(recordsOf(cloud.items)).toMatchObject({ ...tenYears(), [gameKey(CLOVERS)]: {} });
    expect(Math.max(...sizesIn(cloud))).toBeLessThan(8192);
  });

  test('ten years of five games fit beside a game of 1,250 moves in every slot', async () => {
    const [profile, cloud] = [new Profile(), new MemoryArea()];
    const store = await profile.open();
    await store.play(marathon(5000));
    const { game, ...current } = profile.storage.items[gameKey(CLOVERS)];
    const marks = Array(8).fill(['aaaaaaaa', START]);
    const ofLength = (length) => ({
      ...{ ...current, seen: marks, trail: marks, ended: 'left' },
      game: { ...game, daily: '2026-12-25', grade: 'medium', turns: 'a'.repeat(length) },
    });
    expect(sizeOf(gameKey(CLOVERS), ofLength(MOST_TURNS_TEXT))).toBeLessThan(8192);

    const synced = [...FIELDS.map(settingKey), LAST_PLAYED_KEY].filter(isShared);
    const settings = synced.map((key) => [key, { at: START, seen: marks, value: 'medium' }]);
    const games = SLOTS.map((slot) => [gameKey(slot), ofLength(2 * 1250)]);
    const everything = tenYears(50, Object.fromEntries([...settings, ...games]));
    expect(Object.keys(everything)).toEqual(expect.arrayContaining(SLOTS.map(gameKey)));
    const { set, fitting } = withinQuota(everything, {});
    expect(fitting).toEqual(everything);
    cloud.put(set);
    expect(total(sizesIn(cloud))).toBeLessThanOrEqual(102_400);
    expect(cloud.texts.size).toBeLessThanOrEqual(512);
  });

  test('a write fits as Firefox measures it, which is all items as one JSON text', () => {
    const items = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`v4/${n}`, 'x'.repeat(195)]));
    const { length } = JSON.stringify(withinQuota(items, {}).set);
    expect(length).toSatisfy((bytes) => bytes <= 102_400 && bytes > 102_400 - 208);
  });

  test('a sync storage that is already full makes room for a new game and a setting', async () => {
    const [profile, cloud] = [new Profile(), new MemoryArea()];
    profile.storage.put(tenYears());
    await syncWithBrowser(profile, cloud, 'pause');
    for (let n = 0; total(sizesIn(cloud)) < 102_200; n++) cloud.put({ [`v4/large/${n}`]: 'x'.repeat(180) });
    expect(102_400 - total(sizesIn(cloud))).toBeLessThan(300);
    const store = await profile.open();
    await store.play(marathon(1000));
    await store.set('season', 'winter');
    await syncWithBrowser(profile, cloud, 'pause');
    expect(Object.keys(cloud.items)).toEqual(
      expect.arrayContaining([gameKey(CLOVERS), settingKey('season')]),
    );
    expect(total(sizesIn(cloud))).toBeLessThanOrEqual(102_400);
    const writes = cloud.writes.length;
    for (let n = 0; n < 3; n++) await syncWithBrowser(profile, cloud, 'pause');
    expect(cloud.writes.length - writes).toBeLessThanOrEqual(1);
  });

  test('older formats are left where they are, until today’s records need their room', async () => {
    const [profile, cloud] = [new Profile(), new MemoryArea()];
    const older = (n) => ({
      [`v2/results/czarina/${String(n).padStart(8, 'a')}`]: ['1,1,1', '1,'.repeat(180), ''],
    });
    for (let n = 0; n < 120; n++) cloud.put(older(n));
    await syncWithBrowser(profile, cloud, 'pause');
    expect(cloud.items).toMatchObject(older(0));
    await importBackup(profile, JSON.stringify({ fourfold: 1, records: tenYears() }));
    await syncWithBrowser(profile, cloud, 'pause');
    expect(Object.keys(cloud.items).filter((key) => key.startsWith('v2/'))).toEqual([]);
    const other = new Profile(2);
    await syncWithBrowser(other, cloud, 'look');
    expect((await other.open()).stats('czarina')).toEqual((await profile.open()).stats('czarina'));
  });

  test('a record in parts is not read until all have come', async () => {
    const [profile, other, cloud] = [new Profile(), new Profile(2), new MemoryArea()];
    profile.storage.put(tenYears(3));
    await syncWithBrowser(profile, cloud, 'pause');
    const before = cloud.items;
    await winOne(await profile.open(), SEASONS);
    await syncWithBrowser(profile, cloud, 'pause');
    const after = cloud.items;
    const [head, ...changed] = Object.keys(cloud.writes.at(-1)).filter((key) =>
      key.includes('results/four-seasons'),
    );
    const playedElsewhere = async (items) => {
      cloud.put(items);
      await syncWithBrowser(other, cloud, 'look');
      return (await other.open()).stats('four-seasons').played;
    };
    expect([head, changed.length > 0]).toEqual(['part/v3/results/four-seasons/0', true]);
    expect(await playedElsewhere({ ...before, [head]: after[head] })).toBe(0);
    expect(await playedElsewhere(after)).toBe((await profile.open()).stats('four-seasons').played);
  });

  test('far beyond that, games still go, and the shortfall is reported', async () => {
    const [profile, cloud] = [new Profile(), new MemoryArea()];
    profile.storage.put(tenYears(400));
    await begin(await profile.open(), SEASONS);
    await syncWithBrowser(profile, cloud, 'pause');
    expect(total(sizesIn(cloud))).toBeLessThanOrEqual(102_400);
    expect(cloud.texts.size).toBeLessThanOrEqual(512);
    expect(cloud.texts.has(gameKey(SEASONS))).toBe(true);
    expect(profile.storage.items[BROWSER_PROBLEM_KEY]).toEqual({ code: 'full' });
  });
});

test('a failed read writes nothing, and a failed write is reported until one works', async () => {
  const [profile, cloud] = [new Profile(), new MemoryArea()];
  await begin(await profile.open(), SEASONS);
  cloud.failing = { get: true };
  await expect(syncWithBrowser(profile, cloud, 'pause')).rejects.toThrow('IO error');
  expect(cloud.writes).toEqual([]);
  cloud.failing = { set: true };
  await syncWithBrowser(profile, cloud, 'pause');
  expect(profile.storage.items[BROWSER_PROBLEM_KEY]).toEqual({ code: 'refused', cause: 'The disk is full' });
  cloud.failing = {};
  await syncWithBrowser(profile, cloud, 'pause');
  expect([profile.storage.items[BROWSER_PROBLEM_KEY], cloud.writes.length]).toEqual([null, 1]);
});

describe('the background, on a simulated clock', () => {
  beforeEach(() => void vi.useFakeTimers({ now: START, toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
  afterEach(() => void vi.useRealTimers());

  const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

  async function running(syncIfDue = async () => undefined) {
    const profile = Object.assign(new Profile(), { now: () => Date.now() });
    const store = await profile.open();
    const cloud = new MemoryArea();
    const [times, calls] = [[], []];
    cloud.onChanged(() => times.push(Date.now()));
    let leave = () => {};
    const background = startBackgroundSync({
      ...profile,
      browserSync: cloud,
      browserSyncLock: memoryLock(),
      webDav: { syncIfDue },
      pairing: { sync: async (call) => void calls.push(call) },
      pageLeaves: () => new Promise((resolve) => (leave = resolve)),
    });
    await begin(store, SEASONS);
    function act() {
      const game = store.gameAt(SEASONS);
      return store.play(game.cursor > 0 ? undo(game) : redo(game));
    }
    const isSent = () => cloud.texts.get(gameKey(SEASONS)) === profile.storage.texts.get(gameKey(SEASONS));
    return { background, store, cloud, times, calls, act, isSent, leave: () => leave() };
  }

  /** The fewest uploads that Chromium's bucket of 100, refilled every 100 seconds, ever had in hand. */
  function lowestBucket(times) {
    let [tokens, lowest] = [100, 100];
    times.forEach((time, n) => {
      tokens = Math.min(100, tokens + (time - (times[n - 1] ?? time)) / 100_000) - 1;
      lowest = Math.min(lowest, tokens);
    });
    return lowest;
  }

  const mostWithin = (times, ms) =>
    Math.max(...times.map((start) => times.filter((time) => time >= start && time < start + ms).length));

  test.each([
    ['a move a second', () => 1],
    ['moves with pauses for thought', (random) => 1 + 12 * random() ** 2],
  ])('after an hour of %s, a closed tab is written within 8 s without any message', async (_, gap) => {
    const { times, act, isSent, leave } = await running();
    const random = seeded(5);
    while (Date.now() < START + 3_600_000) {
      await act();
      await wait(gap(random));
    }
    expect(times.length).toBeGreaterThanOrEqual(20);
    expect(lowestBucket(times)).toBeGreaterThan(60);
    await act();
    leave();
    expect(isSent()).toBe(false);
    await wait(2);
    expect(isSent()).toBe(true);
  });

  test('closing a tab after every move for an hour stays within the limits, and the last move goes later', async () => {
    const { background, times, act, isSent, leave } = await running();
    while (Date.now() < START + 3_600_000) {
      await act();
      leave();
      background.leave();
      await wait(3);
    }
    expect(mostWithin(times, 60_000)).toBeLessThanOrEqual(120 / 4);
    expect(times.length).toBeLessThanOrEqual(100);
    expect(lowestBucket(times)).toBeGreaterThan(30);
    await act();
    await wait(300);
    background.check();
    await wait(30);
    expect(isSent()).toBe(true);
  });

  test('relays are read three times when the player comes, and told of a pause and of a leave after it', async () => {
    const { background, calls, act, leave } = await running();
    background.look();
    await act();
    await wait(60);
    leave();
    await wait(60);
    expect(calls).toEqual(['look', 'look', 'look', 'pause', 'leave']);
  });

  test('a look that WebDAV skips while it rests is made when the rest ends', async () => {
    const looks = [];
    const { background } = await running(async (occasion) => {
      const rest = (looks.at(-1) ?? -Infinity) + 30_000 - Date.now();
      if (rest > 0) return rest;
      if (occasion === 'look') looks.push(Date.now());
    });
    await wait(100);
    looks.push(Date.now());
    const [count, restBegan] = [looks.length, Date.now()];
    await wait(10);
    background.look();
    await wait(300);
    expect(looks.slice(count)).toEqual([restBegan + 30_000]);
  });

  test('a remote change is merged at once, a wiped cloud is refilled, and then all is still', async () => {
    const { background, store, cloud, isSent } = await running();
    await move(store, SEASONS);
    await wait(30);
    cloud.texts.clear();
    cloud.put({ 'v1/setting/season': { stamp: 1, value: 'winter' } });
    await wait(0);
    expect(store.settings.season).toBe('winter');
    await wait(60);
    expect(isSent()).toBe(true);
    const writes = cloud.writes.length;
    background.check();
    await wait(60);
    expect([cloud.writes.length, vi.getTimerCount()]).toEqual([writes, 0]);
  });
});

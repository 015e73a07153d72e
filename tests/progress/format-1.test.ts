import { describe, expect, test } from 'vitest';
import { peek } from '@/lib/progress/peek';
import { importBackup } from '@/lib/sync/backup';
import { syncWithBrowser } from '@/lib/sync/browser-sync';
import { fixture } from '@/tests/fixtures';
import {
  CLOVERS,
  DAILY,
  DAY,
  draws,
  playOn,
  MemoryArea,
  move,
  Profile,
  SEASONS,
  settled,
  win,
  winOne,
} from './support';

function expectSharedProgress(store) {
  expect(store.gameAt(SEASONS)).toMatchObject({
    ...{ deal: 617, grade: 'medium', moves: 21, cursor: 24, turns: { length: 26 }, elapsed: 83_000 },
    ...{ replayed: true, assisted: true, position: { x: ['8C', '8H', '8D'] } },
  });
  expect(store.gameAt(CLOVERS)).toMatchObject({ deal: 617, moves: 2006, folded: { moves: 1001 } });
  expect(store.wonAt(DAILY)).toMatchObject({ daily: '2026-06-15' });
  expect(store.stats('four-seasons')).toMatchObject({
    ...{ played: 5, won: 4, currentStreak: 3, bestStreak: 3, bestTime: 245_000, fewestMoves: 168 },
    recent: [true, false, true, true, true].map((won) => ({ won })),
  });
  expect(store.stats('four-leaf-clovers')).toMatchObject({ played: 1, won: 1, bestTime: 187_000 });
  const days = ['2026-06-13', '2026-06-14', '2026-06-15'];
  expect(days.map((day) => store.dailyResult('four-seasons', day))).toEqual([
    undefined,
    'later',
    'on-the-day',
  ]);
  expect(store.settings).toMatchObject({
    ...{ autoMove: 'always', autoFinish: false, scheme: 'dark', season: 'autumn' },
    ...{ fourColour: true, layout: 'rows', oneTap: true, letterKeys: false, hideCounters: true },
    ...{ 'difficulty/four-seasons': 'medium', 'difficulty/four-leaf-clovers': 'medium' },
    ...{ showVerdict: true },
  });
  expect(store.openingSlot).toEqual(SEASONS);
}

test('storage written by version 1 opens', async () => {
  const profile = new Profile();
  profile.storage.put(JSON.parse(fixture('storage-v1.json')));
  const store = await profile.open();
  expectSharedProgress(store);
  expect(store.settings).toMatchObject({ covered: true, introduced: ['four-seasons'] });
  expect(store.setAside).toMatchObject([{ game: { deal: 3 } }]);
  expect(store.gameAt({ ...CLOVERS, mode: 'daily' })).toMatchObject({ deal: 42, started: false });
  expect(store.recentDeals(SEASONS).at(-1)).toBe(617);
  await settled();
  expect(peek(profile.storage.items).showing.position).toEqual(store.gameAt(SEASONS).position);
  expect(store.displaced, 'its notice offers deal 11, which it no longer has').toEqual([]);
});

test('a backup written by version 1 imports', async () => {
  const profile = new Profile();
  await importBackup(profile, fixture('backup-v1.json'));
  expectSharedProgress(await profile.open());
});

test.each([
  ['storage', (profile) => profile.storage.put(JSON.parse(fixture('storage-v2.json')))],
  ['backup', (profile) => importBackup(profile, fixture('backup-v2.json'))],
])('the %s of format 2 opens', async (_, load) => {
  const profile = new Profile();
  await load(profile);
  const store = await profile.open();
  expect(store.gameAt(SEASONS)).toMatchObject({ deal: 8, cursor: 5, turns: { length: 6 } });
  expect(store.stats('four-seasons')).toMatchObject({
    ...{ played: 3, won: 2, currentStreak: 0, bestStreak: 2, bestTime: 95_000 },
    groups: { daily: { won: 1, helped: 1 } },
  });
  expect(store.settings).toMatchObject({ season: 'autumn', 'difficulty/four-leaf-clovers': 'hard' });
  expect([store.setAside, store.history]).toMatchObject([[{ game: { deal: 7 } }], { length: 4 }]);
  expect([store.dailyResult('four-seasons', '2026-06-15'), store.notices]).toEqual(['on-the-day', []]);
});

const played = (name: string) => fixture(`played-v1/${name}.json`);

test.each([
  ['local storage', (profile) => profile.storage.put(JSON.parse(played('local')))],
  ['backup', (profile) => importBackup(profile, played('backup'))],
  [
    'sync storage',
    (profile) => {
      const area = new MemoryArea();
      area.put(JSON.parse(played('sync')));
      return syncWithBrowser(profile, area, 'look');
    },
  ],
])('the %s of a profile played on version 1 opens as that version showed it', async (source, load) => {
  const profile = new Profile();
  profile.time = Date.UTC(2026, 11, 25);
  await load(profile);
  const store = await profile.open();
  for (const [variant, { deal, piles }] of Object.entries(JSON.parse(played('shown')))) {
    const game = store.gameAt({ variant, mode: 'full' });
    const shown = Object.entries(game.position).map(([pile, cards]) => [
      pile,
      pile === 's' ? '' : cards.join(' '),
    ]);
    expect([`${variant}/${game.deal}`, Object.fromEntries(shown)]).toEqual([deal, piles]);
  }
  expect(store.gameAt(SEASONS)).toMatchObject({
    cursor: 33,
    turns: { length: 36 },
    replayed: true,
    assisted: true,
  });
  expect(store.gameAt(DAILY)).toMatchObject({ daily: '2026-12-22', moves: 16 });
  // That version showed 6 played in each game, because it counted those in progress.
  expect(store.stats('four-seasons')).toMatchObject({
    played: 4,
    won: 3,
    currentStreak: 2,
    fewestMoves: 155,
  });
  expect(store.stats('four-leaf-clovers')).toMatchObject({
    played: 5,
    won: 4,
    bestStreak: 4,
    bestTime: 1912,
  });
  const days = ['19', '20', '21', '22'].map((day) =>
    store.dailyResult('four-leaf-clovers', `2026-12-${day}`),
  );
  expect(days).toEqual(['later', undefined, 'on-the-day', 'on-the-day']);
  expect(store.settings).toMatchObject({
    autoMove: 'off',
    'difficulty/four-leaf-clovers': 'hard',
    season: 'winter',
    fourColour: true,
  });
  expect(store.setAside.map(({ game }) => game.deal)).toEqual(
    source === 'local storage' ? [19, 3, 3, 2] : [],
  );
  expect(store.notices).toEqual([]);
});

describe('when a device that is not yet updated goes on writing', () => {
  /** An install that has been updated, and the sync storage that the two share. */
  async function updated() {
    const [profile, cloud] = [new Profile(), new MemoryArea()];
    profile.time = Date.UTC(2026, 11, 23);
    profile.storage.put(JSON.parse(played('local')));
    const store = await profile.open();
    async function sync(older?: string) {
      profile.time += DAY / 24;
      if (older) cloud.put(JSON.parse(played(older)));
      await syncWithBrowser(profile, cloud, 'pause');
      await settled();
    }
    await sync('sync');
    return { store, cloud, sync };
  }

  const ofVersion1 = (items) =>
    Object.fromEntries(Object.entries(items).filter(([key]) => key.startsWith('v1/')));

  test('its moves, wins, deals and settings arrive, and none of its records is fought over', async () => {
    const { store, cloud, sync } = await updated();
    expect(store.arrival, 'what this device sent before its update is no news').toBeUndefined();
    const before = store.gameAt(CLOVERS).moves;
    const expectations = {
      'later-1': () => expect(store.gameAt(CLOVERS).moves).toBe(before + 7),
      'later-2': () =>
        expect(store.stats('four-leaf-clovers')).toMatchObject({ played: 6, won: 5, currentStreak: 5 }),
      'later-3': () =>
        expect([store.gameAt(SEASONS), store.settings]).toMatchObject([
          { deal: 1_000_000 },
          { season: 'summer' },
        ]),
    };
    for (const [older, check] of Object.entries(expectations)) {
      await sync(older);
      check();
      expect(ofVersion1(cloud.items)).toEqual(JSON.parse(played(older)));
      const writes = cloud.writes.length;
      await sync();
      expect([cloud.writes.length, store.displaced, store.notices]).toEqual([writes, [], []]);
    }
  });

  test('its stale records do not take back play made here', async () => {
    const { store, cloud, sync } = await updated();
    await move(store, SEASONS);
    await store.set('season', 'autumn');
    const game = store.gameAt(SEASONS);
    await sync('sync');
    expect([store.gameAt(SEASONS), store.settings.season, store.displaced]).toEqual([game, 'autumn', []]);
    expect(ofVersion1(cloud.items)).toEqual(JSON.parse(played('sync')));
  });

  test('a game that it began, and that both then win, is one win', async () => {
    const { store, sync } = await updated();
    await win(store, CLOVERS);
    await sync('later-2');
    expect(store.stats('four-leaf-clovers')).toMatchObject({ played: 6, won: 5 });
  });
});

describe('a game that was begun on version 1 counts once', () => {
  async function updated() {
    const profile = new Profile();
    profile.time = Date.UTC(2026, 11, 25);
    profile.storage.put(JSON.parse(played('local')));
    return { profile, store: await profile.open() };
  }

  test('when it is left, and its old records come again', async () => {
    const { profile, store } = await updated();
    await playOn(store, draws(99, 1));
    const { 'v1/game/four-seasons': gone, ...statistics } = JSON.parse(played('sync'));
    for (const records of [statistics, JSON.parse(played('sync'))]) {
      await importBackup(profile, JSON.stringify({ fourfold: 1, records }));
      expect((await profile.open()).stats('four-seasons')).toMatchObject({
        played: 5,
        won: 3,
        currentStreak: 0,
      });
    }
  });

  test('when it had been left, and is resumed and won', async () => {
    const { store } = await updated();
    await store.resume(store.setAside.find(({ game }) => game.deal === 19));
    await win(store, CLOVERS);
    expect(store.stats('four-leaf-clovers')).toMatchObject({ played: 5, won: 5, bestStreak: 5 });
  });
});

test('its bests come back with its games after a reset', async () => {
  const profile = new Profile();
  await importBackup(profile, played('backup'));
  const store = await profile.open();
  const before = store.stats('four-seasons');
  await store.resetStats();
  await (await importBackup(profile, played('backup'))).lost.restore();
  expect((await profile.open()).stats('four-seasons')).toEqual(before);
});

test('a streak that is longer than version 1’s list of recent games goes on', async () => {
  const profile = new Profile();
  profile.storage.put({
    'v1/ledger/four-seasons/aaaaaaaa/0': {
      started: 42,
      floor: 0,
      stamp: 9,
      won: '-______',
      best: { streak: 41 },
    },
    'v1/recent/four-seasons': Array.from({ length: 32 }, (_, n) => [1000 + n, 9 + n, `aaaaaaaa.${10 + n}`]),
  });
  const store = await profile.open();
  await winOne(store, SEASONS);
  expect(store.stats('four-seasons')).toMatchObject({
    played: 43,
    won: 42,
    currentStreak: 42,
    bestStreak: 42,
  });
});

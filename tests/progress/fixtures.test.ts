import { expect, test } from 'vitest';
import { peek } from '@/lib/progress/store/peek';
import { importBackup } from '@/lib/sync/backup';
import { syncWithBrowser } from '@/lib/sync/browser-sync';
import { fixture } from '@/tests/fixtures';
import { CLOVERS, DAILY, MemoryArea, Profile, SEASONS, settled } from './support';

function expectSharedProgress(store) {
  expect(store.gameAt(SEASONS)).toMatchObject({
    ...{ deal: 617, grade: 'medium', moves: 21, cursor: 24, turns: { length: 26 }, elapsed: 83_000 },
    ...{ restarted: true, assisted: true, position: { x: ['8C', '8H', '8D'] } },
  });
  expect(store.gameAt(CLOVERS)).toMatchObject({ deal: 617, moves: 2006, base: { moves: 1001 } });
  expect(store.wonAt(DAILY)).toMatchObject({ daily: '2026-06-15' });
  expect(store.stats('four-seasons')).toMatchObject({
    ...{ played: 6, won: 4, currentStreak: 3, bestStreak: 3, bestTime: 245_000, fewestMoves: 168 },
    recent: [true, false, true, true, true].map((won) => ({ won })),
  });
  expect(store.stats('four-leaf-clovers')).toMatchObject({ played: 2, won: 1, bestTime: 187_000 });
  const days = ['2026-06-13', '2026-06-14', '2026-06-15'];
  expect(days.map((day) => store.dailyResult('four-seasons', day))).toEqual([
    undefined,
    'later',
    'on-the-day',
  ]);
  expect(store.settings).toMatchObject({
    ...{ autoMove: 'always', autoFinish: false, difficulty: 'medium', scheme: 'dark', season: 'autumn' },
    ...{ fourColour: true, layout: 'rows', oneTap: true, letterKeys: false, hideCounters: true },
    ...{ showVerdict: true, lastPlayed: SEASONS },
  });
}

test('storage written by version 1 opens', async () => {
  const profile = new Profile();
  profile.storage.put(JSON.parse(fixture('storage-v1.json')));
  const store = await profile.open();
  expectSharedProgress(store);
  expect(store.settings).toMatchObject({ covered: true, introduced: ['four-seasons'] });
  expect(store.setAside).toMatchObject([{ game: { deal: 3 } }]);
  expect(store.gameAt({ ...CLOVERS, daily: true })).toMatchObject({ deal: 42, started: false });
  expect(store.recentDeals('four-seasons').at(-1)).toBe(617);
  expect(peek(profile.storage.items).showing.position).toEqual(store.gameAt(SEASONS).position);
  await settled();
  expect(store.notices).toMatchObject([{ kind: 'set-aside' }]);
});

test('a backup written by version 1 imports', async () => {
  const profile = new Profile();
  await importBackup(profile, new Blob([fixture('backup-v1.json')]));
  expectSharedProgress(await profile.open());
});

const played = (name: string) => fixture(`played-v1/${name}.json`);

test.each([
  ['local storage', (profile) => profile.storage.put(JSON.parse(played('local')))],
  ['backup', (profile) => importBackup(profile, new Blob([played('backup')]))],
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
    const game = store.gameAt({ variant, daily: false });
    const shown = Object.entries(game.position).map(([pile, cards]) => [
      pile,
      pile === 's' ? '' : cards.join(' '),
    ]);
    expect([`${variant}/${game.deal}`, Object.fromEntries(shown)]).toEqual([deal, piles]);
  }
  expect(store.gameAt(SEASONS)).toMatchObject({
    cursor: 33,
    turns: { length: 36 },
    restarted: true,
    assisted: true,
  });
  expect(store.gameAt(DAILY)).toMatchObject({ daily: '2026-12-22', moves: 16 });
  expect(store.stats('four-seasons')).toMatchObject({
    played: 6,
    won: 3,
    currentStreak: 2,
    fewestMoves: 155,
  });
  expect(store.stats('four-leaf-clovers')).toMatchObject({
    played: 6,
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
    difficulty: 'hard',
    season: 'winter',
    fourColour: true,
  });
  expect(store.setAside.map(({ game }) => game.deal)).toEqual(
    source === 'local storage' ? [19, 3, 3, 2] : [],
  );
  expect(store.notices).toEqual([]);
});

// Two profiles that were played on format 2, held against what that build showed.
import { describe, expect, test } from 'vitest';
import { rewind } from '@/lib/game/game';
import { dailyState } from '@/lib/modes';
import { decodeGame, fullSlot } from '@/lib/progress';
import { isOlder } from '@/lib/progress/kinds';
import { peek } from '@/lib/progress/peek';
import { solve } from '@/lib/solver/solve';
import { exportBackup, importBackup, importText } from '@/lib/sync/backup';
import { syncWithBrowser } from '@/lib/sync/browser-sync';
import { exchange } from '@/lib/sync/webdav/exchange';
import { formatTime } from '@/lib/text/format';
import { describeImport } from '@/lib/text/imports';
import { figuresOf, groupName } from '@/lib/text/stats';
import { fixture } from '@/tests/fixtures';
import { send } from './devices';
import { draws, MemoryArea, move, playedOut, playOn, Profile, SEASONS, settled } from './support';

const played = (name: string) => fixture(`played-v2/${name}`);
const SHOWN = JSON.parse(played('shown.json'));

function newProfile(local?: string) {
  const profile = Object.assign(new Profile(local?.length), { time: Date.UTC(2026, 11, 31) });
  if (local) profile.storage.put(JSON.parse(played(local)));
  return profile;
}

function oldCloud() {
  const area = new MemoryArea();
  area.put(JSON.parse(played('sync.json')));
  return area;
}

const ROUTES = {
  'browser sync': (profile) => syncWithBrowser(profile, oldCloud(), 'look'),
  async 'a WebDAV file'(profile) {
    let text = played('webdav.json');
    await exchange(profile, { download: async () => text, upload: async (sent) => void (text = sent) });
  },
  'a backup': (profile) => importBackup(profile, played('backup.json')),
  'copied text': (profile) => importText(profile, played('copied.txt')),
};

function expectGame(game, { deal, moves, time, piles }) {
  const { s, x, ...faceUp } = game.position;
  const sorted = (cards) => cards.toSorted().join(' ');
  expect([`${game.variant}/${game.deal}`, game.started ? game.moves : 0, formatTime(game.elapsed)]).toEqual([
    deal,
    moves,
    time,
  ]);
  for (const [pile, cards] of Object.entries(faceUp)) expect(cards.join(' ')).toBe(piles[pile]);
  expect(sorted(x)).toBe(sorted(piles.x.split(' ').filter(Boolean)));
}

function expectShared(store, shown) {
  for (const [variant, game] of Object.entries(shown.games)) {
    if (game.started) expectGame(store.gameAt(fullSlot(variant)), game);
    const stats = store.stats(variant);
    // That release showed the wins with help too, a dash for what was not set, and its win rate apart.
    const figures = Object.fromEntries(figuresOf(stats).map(({ name, figure }) => [name, figure]));
    expect({ ...figures, 'won-helped': String(stats.grouped.helped) }).toMatchObject(
      Object.fromEntries(Object.entries(game.stats).filter(([, figure]) => figure !== '–')),
    );
    expect(stats.recent.map(({ won }) => (won ? 'W' : 'L')).join('')).toBe(game.recent);
    const groups = Object.entries(stats.groups).filter(([, figures]) => figures.played > 0);
    expect(game.byDifficulty).toMatchObject(
      Object.fromEntries(
        groups.map(([group, { played, won }]) => [groupName(group), { played: `${played}`, won: `${won}` }]),
      ),
    );
  }
  for (const [variant, { days, inProgress }] of Object.entries(shown.dailies)) {
    for (const [date, state] of Object.entries(days)) expect(dailyState(store, variant, date)).toBe(state);
    if (inProgress) expectGame(store.gameAt({ variant, mode: 'daily' }), inProgress);
  }
  expect(store.shortcuts.shown.map(({ name }) => name)).toEqual(shown.shortcuts.map(({ name }) => name));
  expect(store.settings).toMatchObject({
    season: 'autumn',
    scheme: 'dark',
    'difficulty/four-seasons': 'medium',
  });
  expect([store.openingSlot.variant, store.notices]).toEqual([shown.newTab.split('/')[0], []]);
}

function expectKept(store, shown) {
  // On another device, the game that A left for an untouched deal is still the one played last.
  const left = store.gameAt(fullSlot('czarina'));
  const games = [...store.setAside.map(({ game }) => game), ...(left?.deal === 49133 ? [left] : [])];
  expect(games.map((game) => `${game.variant}/${game.deal}`).sort()).toEqual(shown.setAside.toSorted());
  expect(store.history.filter(({ game }) => decodeGame(game))).toHaveLength(shown.historyLength);
}

test.each(['a', 'b'])(
  'the local storage of install %s opens as it was shown, and is converted once',
  async (name) => {
    const profile = newProfile(`local-${name}.json`);
    await profile.open();
    await settled();
    const writes = profile.storage.writes.length;
    const store = await profile.open();
    await settled();
    expectShared(store, SHOWN[name]);
    expectKept(store, SHOWN[name]);
    for (const [variant, game] of Object.entries(SHOWN[name].games))
      expectGame(store.gameAt(fullSlot(variant)), game);
    const { items } = profile.storage;
    expect(peek(items).showing.position).toEqual(store.gameAt(store.openingSlot).position);
    expect([
      profile.storage.writes.length,
      Object.keys(items).filter((key) => items[key] && isOlder(key)),
    ]).toEqual([writes, []]);
    if (name === 'a')
      expect([store.displaced, store.settings.sounds]).toMatchObject([[{ game: { deal: 10767 } }], true]);
  },
);

describe.each(Object.keys(ROUTES))('%s', (route) => {
  test('opens on a new install as it was shown', async () => {
    const profile = newProfile();
    await ROUTES[route](profile);
    const store = await profile.open();
    expectShared(store, SHOWN.a);
    if (/backup|text/.test(route)) expectKept(store, SHOWN.a);
  });

  test('changes nothing on the install that wrote it, even after more play and a reset', async () => {
    const profile = newProfile('local-a.json');
    const store = await profile.open();
    await playOn(store, draws(5, 3));
    await store.resetStats();
    const before = await exportBackup(profile);
    await ROUTES[route](profile);
    expect(await exportBackup(profile)).toBe(before);
  });
});

test.each([
  ['an old backup', (to) => importBackup(to, played('backup-b.json'))],
  ['its own conversion', (to) => send(newProfile('local-b.json'), to)],
])('two installs that were apart come to what format 2 made of them, by %s', async (_, bring) => {
  const profile = newProfile('local-a.json');
  await bring(profile);
  const store = await profile.open();
  expectShared(store, SHOWN.both);
  expectKept(store, SHOWN.both);
});

test('an older copy of a game does not take the place of the deal that it was left for', async () => {
  const profile = newProfile('local-a.json');
  const { 'v2/game/czarina': left } = JSON.parse(played('local-a.json'));
  const [[origin, stamp]] = left.seen;
  const marks = [[origin, stamp - 1]];
  const older = { ...left, left: false, at: left.at - 1, seen: marks, trail: marks };
  await importBackup(profile, JSON.stringify({ fourfold: 1, records: { 'v2/game/czarina': older } }));
  expect((await profile.open()).gameAt(fullSlot('czarina'))).toMatchObject({ deal: 30031, started: false });
});

test('no older record is written, and browser sync comes to rest beside them', async () => {
  const [profile, cloud] = [newProfile('local-a.json'), oldCloud()];
  await move(await profile.open(), SEASONS);
  for (let n = 0; n < 3; n++) await syncWithBrowser(profile, cloud, 'pause');
  expect(cloud.items).toMatchObject(JSON.parse(played('sync.json')));
  expect([cloud.writes.length, Object.keys(cloud.writes[0]).filter(isOlder)]).toEqual([1, []]);
});

test.each([
  ['folded into the sums', 5732],
  ['still whole', 9889],
])('a set-aside game whose leaving is %s becomes a win', async (_, deal) => {
  const store = await newProfile('local-a.json').open();
  const { played, won } = store.stats('four-seasons');
  await store.resume(store.setAside.find(({ game }) => game.deal === deal));
  const start = rewind(store.gameAt(SEASONS), 0);
  await store.play(playedOut(start, solve('four-seasons', start.position, { positions: 300_000 }).moves));
  expect(store.stats('four-seasons')).toMatchObject({ played, won: won + 1 });
});

test('a backup from before the reset offers its games and its shortcut, once', async () => {
  const profile = newProfile('local-a.json');
  const log = JSON.parse(played('played.json'));
  const cleared = log.slice(
    0,
    log.findIndex(({ event }) => event === 'reset'),
  );
  const { lost } = await importBackup(profile, played('before-reset.json'));
  expect(lost).toMatchObject({ played: cleared.length, shortcuts: 1 });
  await lost.restore();
  const { played: all } = (await profile.open()).stats('four-seasons');
  expect(all).toBe(91 + cleared.filter(({ game }) => game === 'four-seasons').length);
  expect(describeImport(await importBackup(profile, played('before-reset.json'))).text).toContain(
    'Nothing new',
  );
});

test('the note of a tab that closed just before the update is taken in after it', async () => {
  const key = 'v2/game/four-seasons';
  const before = JSON.parse(played('local-a.json'))[key];
  const after = { ...before, game: { ...before.game, elapsed: before.game.elapsed + 5000 } };
  const store = await newProfile('local-a.json').open();
  await store.applyClosingNote([[key, before, after]]);
  expect([store.gameAt(SEASONS).elapsed, store.notices]).toEqual([after.game.elapsed, []]);
});

test('results from a clock that was ahead keep their order', async () => {
  const profile = newProfile();
  const [wrong, right] = [Date.UTC(2099, 0), Date.UTC(2026, 0)].map((time) => time.toString(36));
  const tail = [`aaaaaaaa-aaaaa ${wrong},,${wrong},1,1`, `aaaaaaaa-bbbbb ${wrong},1,${right},,1`];
  profile.storage.put({ 'v2/results/czarina/aaaaaaaa': ['', '', '', ...tail] });
  expect((await profile.open()).stats('czarina')).toMatchObject({ played: 2, currentStreak: 1 });
});

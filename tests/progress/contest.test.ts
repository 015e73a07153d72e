import { describe, expect, test } from 'vitest';
import { play, undo } from '@/lib/game/game';
import { MANUAL } from '@/lib/rules/automatic';
import { exportBackup } from '@/lib/sync/backup';
import { devices, restore, rollBack, send } from './devices';
import {
  begin,
  CLOVERS,
  DAILY,
  DAY,
  deal,
  dealt,
  draws,
  move,
  moved,
  playOn,
  SEASONS,
  settled,
  win,
  winOne,
} from './support';

const table = ({ store }) => store.gameAt(SEASONS);
const told = ({ store }) => store.displaced.map(({ game }) => game);

/** Both hold the same game, one move in. */
async function pair() {
  const world = await devices();
  const [work, home] = world.all;
  await begin(work.store, SEASONS);
  await world.sync();
  return { ...world, work, home };
}

test('play that follows on, undo included, arrives as a change from sync and sets nothing aside', async () => {
  const { work, home, sync } = await pair();
  await home.store.play(undo(table(home)));
  await move(home.store, SEASONS, 1);
  await sync(home);
  const changes = [];
  work.store.subscribe((change) => changes.push(change));
  await sync(work);
  expect(changes[0]).toEqual({ source: 'sync', slots: [SEASONS] });
  expect(table(work)).toEqual(table(home));
  expect([work, home].flatMap(({ store }) => [...store.setAside, ...store.notices])).toEqual([]);
  expect(work.store.arrival.route).toBe('browser');
});

test('play that follows on wins even from a clock that is a year behind', async () => {
  const { work, home, sync } = await pair();
  home.ahead = -365 * DAY;
  await move(home.store, SEASONS);
  await sync();
  expect([table(work).moves, table(home).moves, told(work), told(home)]).toEqual([2, 2, [], []]);
});

test('of diverging play the later stays, the player is told of the other, and no game ends', async () => {
  const { work, home, sync } = await pair();
  for (let n = 0; n < 3; n++) await move(home.store, SEASONS);
  await move(work.store, SEASONS, 1);
  const [earlier, later] = [table(home), table(work)];
  await sync();
  expect([table(work), table(home), told(home)]).toEqual([later, later, [earlier]]);
  expect(work.store.stats('four-seasons')).toMatchObject({ played: 0, recent: [] });

  await home.store.resume(home.store.displaced[0]);
  expect([table(home), told(home)]).toEqual([earlier, []]);
  await move(home.store, SEASONS);
  await sync();
  expect([table(work), table(home), told(home)]).toEqual([moved(earlier), moved(earlier), []]);
  expect(home.store.setAside.map(({ game }) => game)).toEqual([later]);
});

describe('only moving cards is play', () => {
  const LOOKS = {
    'a hint': ({ store }) => store.noteHelp(table({ store })),
    'time at the table': ({ store }) => store.spend(SEASONS, 5000),
    'New deal': ({ store }) => deal(store, dealt(SEASONS, 5)),
    async 'New deal and Undo'({ store }) {
      const restore = store.remember(SEASONS);
      await deal(store, dealt(SEASONS, 5));
      await restore();
    },
    'a set-aside game resumed': ({ store }) => store.resume(store.setAside[0]),
    'a look at another game': ({ store }) => store.lookAt(CLOVERS),
  };

  async function apart(look, playElsewhere) {
    const { all, sync } = await devices();
    const [work, home] = all;
    await playOn(home.store, draws(9, 2));
    await playOn(home.store, draws(2, 3));
    await sync();
    await playElsewhere(work.store);
    await LOOKS[look](home);
    await sync();
    return all;
  }

  test.each(Object.keys(LOOKS))('%s gives way to moves that its device had not heard of', async (look) => {
    const all = await apart(look, (store) => store.play(draws(2, 23)));
    for (const device of all) {
      expect([table(device).cursor, device.store.openingSlot, told(device)]).toEqual([23, SEASONS, []]);
      expect(table(device).assisted).toBe(look === 'a hint');
      expect(device.store.stats('four-seasons').played).toBe(1);
    }
    expect(all[1].store.setAside.map(({ game }) => game.deal)).toEqual([9]);
  });

  test.each(Object.keys(LOOKS))('%s does not bring back a game that was won', async (look) => {
    for (const device of await apart(look, (store) => win(store, SEASONS)))
      expect([device.store.wonAt(SEASONS).deal, table(device)?.deal === 2]).toEqual([2, false]);
  });

  test('a resumed game that gave way does not come back when the other is won', async () => {
    const [, home] = await apart('a set-aside game resumed', (store) => store.play(draws(2, 23)));
    await win(home.store, SEASONS);
    expect(table(home)).toBeUndefined();
  });

  test('a look is where the next tab opens on its own device alone', async () => {
    const all = await apart('a look at another game', () => undefined);
    expect(all.map(({ store }) => store.openingSlot)).toEqual([SEASONS, CLOVERS]);
  });
});

describe('the game played last stays on the table', () => {
  test.each(['sync', 'a backup'])('when %s brings two short games from 90 days ago', async (route) => {
    const {
      all: [old, busy],
      clock,
      sync,
    } = await devices();
    for (const deal of [1, 2]) await playOn(old.store, draws(deal, 1));
    clock.time += 90 * DAY;
    await playOn(busy.store, draws(3, 30));
    await (route === 'sync' ? sync() : send(old, busy));
    expect([table(busy), told(busy)]).toEqual([draws(3, 30), [draws(2, 1)]]);
    if (route === 'sync') expect(table(old)).toEqual(draws(3, 30));
  });

  test('when yesterday’s daily arrives', async () => {
    const {
      all: [first, second],
      clock,
      sync,
    } = await devices();
    for (const day of ['2026-06-14', '2026-06-15']) await begin(first.store, DAILY, 0, day);
    await move(first.store, DAILY);
    clock.time += DAY;
    await begin(second.store, DAILY, 1, '2026-06-16');
    await sync();
    expect([first, second].map(({ store }) => store.gameAt(DAILY).daily)).toEqual([
      '2026-06-16',
      '2026-06-16',
    ]);
  });

  test('when many games were won elsewhere before it', async () => {
    const {
      all: [work, home],
      sync,
    } = await devices();
    for (let n = 0; n < 3; n++) await winOne(home.store, SEASONS);
    await playOn(work.store, draws(3, 1));
    await sync();
    expect([table(work), table(home), told(work)]).toEqual([draws(3, 1), draws(3, 1), []]);
  });

  test('when the device’s own old backup is imported, which also sets nothing aside', async () => {
    const { work } = await pair();
    const backup = await exportBackup(work);
    await move(work.store, SEASONS);
    await restore(work, backup);
    expect([table(work).moves, work.store.setAside]).toEqual([2, []]);
  });

  test('when the other was played while a clock said 2099', async () => {
    const {
      all: [wrong, right],
      sync,
    } = await devices();
    wrong.ahead = 73 * 365 * DAY;
    await playOn(wrong.store, draws(1, 5));
    await wrong.store.set('season', 'winter');
    wrong.ahead = 0;
    await playOn(right.store, draws(2, 5));
    await right.store.set('season', 'autumn');
    await sync();
    expect([wrong, right].map((device) => [table(device).deal, device.store.settings.season])).toEqual([
      [2, 'autumn'],
      [2, 'autumn'],
    ]);
  });
});

describe('a profile that was rolled back', () => {
  /** It syncs, and plays 25 moves of a new deal. */
  async function rolledBack({ syncsFirst = true } = {}) {
    const world = await pair();
    const { work, sync } = world;
    const snapshot = new Map(work.storage.texts);
    await playOn(work.store, draws(7, 1));
    for (let n = 0; n < 40; n++) await work.store.play(play(table(work), 'sw', MANUAL));
    await sync();
    await rollBack(work, snapshot);
    if (syncsFirst) await sync(work);
    await playOn(work.store, draws(8, 25));
    return world;
  }

  test.each([true, false])(
    'keeps its game when another device’s play wins (it synced first: %s)',
    async (syncsFirst) => {
      const { work, home, sync } = await rolledBack({ syncsFirst });
      await move(home.store, SEASONS);
      await sync(home, work, home);
      expect([table(work), told(work)]).toEqual([table(home), [draws(8, 25)]]);
    },
  );

  test('on its own, plays on with no false notice', async () => {
    const { work, sync } = await rolledBack();
    const asides = work.store.setAside;
    for (let n = 0; n < 5; n++) {
      await move(work.store, SEASONS);
      await sync(work);
    }
    expect([table(work).moves, told(work), work.store.setAside]).toEqual([30, [], asides]);
  });

  test('gets back the game that it lost, if it plays before it syncs', async () => {
    const { work, sync } = await rolledBack({ syncsFirst: false });
    await sync();
    expect([table(work), told(work)]).toEqual([draws(8, 25), [draws(7, 41)]]);
  });
});

test('a copied profile that plays on does not silently replace the original’s play', async () => {
  const {
    all: [original, copy],
  } = await devices();
  await begin(original.store, CLOVERS);
  copy.storage.put(original.storage.items);
  await settled();
  await move(original.store, CLOVERS, 1);
  const own = original.store.gameAt(CLOVERS);
  for (let n = 0; n < 2; n++) await move(copy.store, CLOVERS);
  await send(copy, original);
  expect(told(original)).toEqual([own]);
});

test('with every place full, a merge that displaces two games keeps both', async () => {
  const {
    all: [work, home],
    sync,
  } = await devices();
  for (let deal = 1; deal <= 45; deal++) await playOn(work.store, draws(deal, 25));
  await playOn(work.store, draws(100, 1));
  await begin(work.store, CLOVERS);
  const displaced = [work.store.gameAt(CLOVERS), table(work)];
  await playOn(home.store, draws(200, 1));
  await home.store.deal(dealt(CLOVERS, 5));
  await move(home.store, CLOVERS);
  await sync();
  expect([told(work), work.store.setAside.length]).toEqual([displaced, 40]);
});

import { describe, expect, test } from 'vitest';
import { canRestart, isAtTheDeal, isSameDeal, newGame, play, redo, restart, undo } from '@/lib/game/game';
import { gameKey } from '@/lib/progress/games';
import { DEFAULT_SETTINGS, settingKey } from '@/lib/progress/settings';
import { kindOf } from '@/lib/progress/kinds';
import { resultsIn } from '@/lib/progress/results';
import { Records } from '@/lib/progress/storage/records';
import { MANUAL } from '@/lib/rules/automatic';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { begin, CLOVERS, DAILY, dealt, draws, marathon, move, moved, Profile, SEASONS } from './support';
import { settled, win, winOne } from './support';

const sharedKeys = (profile) => [...profile.storage.texts.keys()].filter((key) => /^v\d/.test(key));

function listen(store) {
  const sources = [];
  store.subscribe(({ source }) => sources.push(source));
  return sources;
}

describe('one tab', () => {
  test('opening writes nothing, and an untouched deal writes nothing that syncs', async () => {
    const profile = new Profile();
    const store = await profile.open();
    await settled();
    expect(profile.storage.writes).toEqual([]);
    expect(store.settings).toEqual(DEFAULT_SETTINGS);
    await store.ensureDeal(SEASONS, () => dealt(SEASONS));
    await store.set('season', 'calendar');
    await store.set('covered', true);
    expect(sharedKeys(profile)).toEqual([]);
    expect((await profile.open()).gameAt(SEASONS)).toEqual(dealt(SEASONS));
    expect(store.recentDeals(SEASONS)).toEqual([617]);
  });

  test('a move shows at once, is one write with its time, and is heard once', async () => {
    const profile = new Profile();
    const store = await profile.open();
    await begin(store, SEASONS);
    await settled();
    const [sources, writes, settings] = [listen(store), profile.storage.writes.length, store.settings];
    const next = moved(store.gameAt(SEASONS));
    void store.spend(SEASONS, 1500);
    const saved = store.play({ ...next, elapsed: 999_999 });
    const shown = store.gameAt(SEASONS);
    expect(shown).toEqual({ ...next, elapsed: 1500 });
    await saved;
    await settled();
    expect(profile.storage.writes.slice(writes).map(Object.keys)).toEqual([
      expect.arrayContaining([gameKey(SEASONS)]),
    ]);
    expect(sources).toEqual(['self', 'self']);
    expect(store.gameAt(SEASONS)).toBe(shown);
    expect(store.settings).toBe(settings);
    expect((await profile.open()).gameAt(SEASONS)).toEqual(shown);
  });

  test('a move reads a few keys, however much is stored', async () => {
    const profile = new Profile();
    const store = await profile.open();
    await winOne(store, CLOVERS);
    await store.play(marathon(1900));
    await settled();
    profile.storage.reads = [];
    await store.play(undo(store.gameAt(CLOVERS)));
    await settled();
    expect(profile.storage.reads).not.toContain(null);
    expect(profile.storage.reads.flat().length).toBeLessThanOrEqual(8);
  });

  test('rapid moves all land, even when their echoes come late', async () => {
    const profile = new Profile();
    const store = await profile.open();
    const sources = listen(store);
    profile.storage.held = [];
    void store.ensureDeal(SEASONS, () => dealt(SEASONS));
    for (let n = 0; n < 30; n++) {
      void store.play(play(store.gameAt(SEASONS), 'sw', MANUAL));
      for (let ticks = 0; ticks < n; ticks++) await Promise.resolve();
    }
    await settled();
    await profile.storage.release();
    expect(new Set(sources)).toEqual(new Set(['self']));
    const reopened = await profile.open();
    expect(reopened.gameAt(SEASONS).moves).toBe(30);
    expect(reopened.setAside).toEqual([]);
  });

  test('undoing the opening automatic moves is kept, and starts nothing', async () => {
    const profile = new Profile();
    const store = await profile.open();
    const opening = Array.from({ length: 50 }, (_, n) =>
      newGame({ variant: 'four-seasons', deal: n + 1 }, { autoMove: 'safe', autoFinish: true }),
    ).find((game) => game.cursor === 1);
    await store.deal(opening);
    await store.play(undo(opening));
    const reopened = await profile.open();
    expect(redo(reopened.gameAt(SEASONS))).toEqual(opening);
    expect(sharedKeys(profile)).toEqual([]);
  });

  test('a win can be undone by the tab that saw it, even with the same deal waiting', async () => {
    const profile = new Profile();
    const store = await profile.open();
    await winOne(store, SEASONS);
    const finished = store.wonAt(SEASONS);
    expect(store.gameAt(SEASONS)).toBeUndefined();
    await store.ensureDeal(SEASONS, () => dealt(SEASONS, finished.deal));
    await store.play(undo(finished));
    expect([store.gameAt(SEASONS), store.wonAt(SEASONS)]).toEqual([undo(finished), undefined]);
    await store.play(finished);
    await begin(store, SEASONS);
    await begin(store, SEASONS, 1);
    expect(store.stats('four-seasons')).toMatchObject({ played: 2, won: 1 });
  });

  test('a game that begins at a position of its own counts and restarts from there, and is no try of its deal', async () => {
    const profile = new Profile();
    const store = await profile.open();
    const hand = newGame({ variant: 'four-seasons', deal: 617, start: draws(617, 30).position }, MANUAL);
    await store.deal(hand);
    await move(store, SEASONS);
    await store.noteHelp(store.gameAt(SEASONS));
    const saved = (await profile.open()).gameAt(SEASONS);
    expect([saved.moves, isSameDeal(saved, hand), isSameDeal(saved, dealt(SEASONS))]).toEqual([
      1,
      true,
      false,
    ]);
    expect([canRestart(hand), isAtTheDeal(undo(saved))]).toEqual([false, true]);
    await store.play(restart(saved, MANUAL));
    expect((await profile.open()).gameAt(SEASONS)).toMatchObject({ position: hand.position, moves: 0 });
    await begin(store, SEASONS);
    await store.deal(dealt(SEASONS));
    expect(store.gameAt(SEASONS)).toEqual(dealt(SEASONS));
  });

  test('a daily leaves the ordinary game alone, which a new tab returns to afterwards', async () => {
    const store = await new Profile().open();
    await begin(store, SEASONS);
    const ordinary = store.gameAt(SEASONS);
    await begin(store, DAILY, 1, '2026-06-15');
    expect(store.openingSlot).toEqual(DAILY);
    await win(store, DAILY);
    expect(store.openingSlot).toEqual(SEASONS);
    expect(store.gameAt(SEASONS)).toBe(ordinary);
    expect(store.setAside).toEqual([]);
  });
});

describe('several tabs', () => {
  async function twoTabs() {
    const profile = new Profile();
    return { profile, first: await profile.open(), second: await profile.open() };
  }

  test('two that open at once agree on one deal', async () => {
    const { first, second } = await twoTabs();
    await Promise.all([first, second].map((tab, n) => tab.ensureDeal(SEASONS, () => dealt(SEASONS, n + 1))));
    await settled();
    expect([first, second].map((tab) => tab.gameAt(SEASONS).deal)).toEqual([1, 1]);
  });

  test('a move made before its deal was saved beats an untouched deal from another tab', async () => {
    const { first, second } = await twoTabs();
    void first.ensureDeal(SEASONS, () => dealt(SEASONS, 1));
    void second.ensureDeal(SEASONS, () => dealt(SEASONS, 2));
    await move(second, SEASONS);
    await settled();
    expect([first, second].map((tab) => tab.gameAt(SEASONS))).toEqual(
      Array(2).fill(moved(dealt(SEASONS, 2))),
    );
  });

  test.each([
    ['moves', (tab) => Promise.all([move(tab, CLOVERS, 1), move(tab, CLOVERS, 1)])],
    ['new deal', (tab) => tab.deal(dealt(CLOVERS, 5))],
    ['restart', (tab) => tab.play(restart(tab.gameAt(CLOVERS), MANUAL))],
  ])('a stale tab gives way with its %s, and redraws', async (_, act) => {
    const { profile, first, second } = await twoTabs();
    await begin(first, CLOVERS);
    await settled();
    profile.storage.held = [];
    await move(first, CLOVERS);
    const sources = listen(second);
    await act(second);
    expect(sources).toContain('stale');
    expect(second.gameAt(CLOVERS)).toEqual(first.gameAt(CLOVERS));
    expect((await profile.open()).gameAt(CLOVERS)).toEqual(first.gameAt(CLOVERS));
  });

  test('a tab that rests reads nothing, and catches up when asked', async () => {
    const { profile, first, second } = await twoTabs();
    second.rest();
    const sources = listen(second);
    await begin(first, SEASONS);
    await settled();
    expect([sources, profile.storage.listeners.length]).toEqual([[], 1]);
    await second.catchUp();
    expect([sources, second.gameAt(SEASONS)]).toEqual([['tab'], first.gameAt(SEASONS)]);
  });

  test('one that loses the lock before it writes reads again, and overwrites nothing', async () => {
    const { profile, first } = await twoTabs();
    const lock = (task) =>
      task(() => winOne(first, SEASONS, 1000, 1).then(() => Promise.reject(new Error()))).catch(() =>
        profile.lock(task),
      );
    await winOne(first, SEASONS);
    const frozen = await Object.assign(Object.create(profile), { lock }).open();
    frozen.rest();
    await frozen.resetStats();
    expect(frozen.saveFailure).toBeUndefined();
    expect(
      resultsIn(new Records(kindOf, new Map(Object.entries(profile.storage.items))), 'four-seasons').whole,
    ).toMatchObject([{ resets: 1 }, { resets: 1 }]);
  });

  test('time adds up from both, and makes neither stale', async () => {
    const { profile, first, second } = await twoTabs();
    await begin(first, SEASONS);
    await settled();
    const changes = [];
    second.subscribe((change) => changes.push(change));
    await first.spend(SEASONS, 100);
    await settled();
    expect(changes).toEqual([{ source: 'tab', slots: [] }]);
    profile.storage.held = [];
    await first.spend(SEASONS, 20);
    await Promise.all([second.spend(SEASONS, 3), move(second, SEASONS)]);
    expect((await profile.open()).gameAt(SEASONS)).toMatchObject({ elapsed: 123, moves: 2 });
  });
});

describe('trouble', () => {
  test('the tests’ storage notices a game that could not be reloaded', async () => {
    const profile = new Profile();
    const unreadable = [];
    profile.storage.onUnreadable = (key) => unreadable.push(key);
    await (await profile.open()).play({ ...moved(dealt(SEASONS)), cursor: 0 });
    expect(unreadable).toEqual([gameKey(SEASONS)]);
  });

  test('after a failed write play goes on, and the next write saves it all', async () => {
    const profile = new Profile();
    const store = await profile.open();
    profile.storage.failing.set = true;
    await winOne(store, SEASONS);
    await begin(store, SEASONS, 1);
    expect(store.saveFailure).toEqual({ code: 'unsaved', cause: 'The disk is full' });
    profile.storage.failing.set = false;
    await move(store, SEASONS);
    expect(store.saveFailure).toBeUndefined();
    const reopened = await profile.open();
    expect(reopened.gameAt(SEASONS)).toEqual(store.gameAt(SEASONS));
    expect(reopened.stats('four-seasons')).toMatchObject({ played: 1, won: 1 });
  });

  test('a failed read is reported, and what was saved is not overwritten', async () => {
    const profile = new Profile();
    await begin(await profile.open(), SEASONS);
    const saved = profile.storage.items;
    profile.storage.failing.get = true;
    const store = await profile.open();
    expect(store.saveFailure).toEqual({ code: 'unread', cause: 'IO error' });
    await begin(store, SEASONS, 1);
    expect(store.gameAt(SEASONS).moves).toBe(1);
    expect(profile.storage.items).toEqual(saved);
    profile.storage.failing.get = false;
    await move(store, SEASONS);
    expect(profile.storage.items[gameKey(SEASONS)]).toEqual(saved[gameKey(SEASONS)]);
    expect(store.saveFailure).toBeUndefined();
    await settled();
    expect((await profile.open()).setAside).toMatchObject([{ game: { moves: 2 } }]);
  });

  test('play that could not be saved is set aside if another tab has moved on meanwhile', async () => {
    const profile = new Profile();
    const [store, other] = [await profile.open(), await profile.open()];
    await begin(store, SEASONS);
    await settled();
    profile.storage.failing.set = true;
    for (let n = 0; n < 5; n++) await move(store, SEASONS);
    profile.storage.failing.set = false;
    await other.play(undo(other.gameAt(SEASONS)));
    await settled();
    expect(store.gameAt(SEASONS).moves).toBe(0);
    expect(other.setAside).toMatchObject([{ game: { moves: 6 } }]);
    expect(store.displaced).toHaveLength(1);
  });

  test('garbage under any one key is kept aside and reported, and the rest loads', async () => {
    const source = new Profile();
    const tab = await source.open();
    await winOne(tab, CLOVERS);
    await begin(tab, SEASONS);
    await begin(tab, SEASONS, 1);
    await begin(tab, DAILY, 0, '2026-06-15');
    await win(tab, DAILY);
    await tab.resetStats();
    await tab.deal(dealt(CLOVERS));
    await tab.lookAt(CLOVERS);
    for (const [field, value] of Object.entries(DEFAULT_SETTINGS))
      source.storage.put({ [settingKey(field)]: { at: 1, seen: [['thetests', 1]], value } });
    const good = Object.fromEntries(Object.entries(source.storage.items).filter(([, value]) => value));
    for (const key of Object.keys(good)) {
      for (const garbage of ['text', 0, [{}], { stamp: -1 }]) {
        const profile = new Profile();
        profile.storage.put({ ...good, [key]: garbage });
        const store = await profile.open();
        expect(store.setAside).toHaveLength(key.includes('aside') ? 0 : 1);
        expect(store.history).toHaveLength(key.includes('history') ? 2 : 3);
        for (const variant of VARIANT_IDS) store.stats(variant);
        await settled();
        expect(store.notices).toEqual(['damaged']);
        expect(profile.storage.items).toMatchObject({ ...good, [key]: null, [`damaged/${key}/1`]: garbage });
        await store.dismissNotice('damaged');
        expect((await profile.open()).notices).toEqual([]);
      }
    }
  });

  test.each([
    ['an illegal move', { turns: 'xa' }],
    ['an illegal move to redo', { turns: 'swswaa' }],
    ['a cursor past the end', { cursor: 9 }],
    ['a position that the turns do not reach', { cursor: 0 }],
    ['another game', { variant: 'four-leaf-clovers' }],
    ['folded turns without 52 cards', { folded: { position: 'a:AS', moves: 3 } }],
    ['a start without 52 cards', { start: 'a:AS' }],
    ['an empty start', { start: '' }],
  ])('a game with %s is damaged', async (_, damage) => {
    const profile = new Profile();
    await (await profile.open()).play(play(dealt(SEASONS), 'sw', MANUAL));
    const current = profile.storage.items[gameKey(SEASONS)];
    profile.storage.put({ [gameKey(SEASONS)]: { ...current, game: { ...current.game, ...damage } } });
    const store = await profile.open();
    await settled();
    expect([store.gameAt(SEASONS), store.notices[0]]).toEqual([undefined, 'damaged']);
  });

  test('records from a newer version are left intact, and mentioned once', async () => {
    const profile = new Profile();
    const newer = { 'v4/game/four-seasons': { shape: 'new' }, 'v2/game/klondike': [1] };
    profile.storage.put(newer);
    const store = await profile.open();
    expect(store.notices).toEqual(['newer']);
    await store.dismissNotice('newer');
    await winOne(store, SEASONS);
    expect((await profile.open()).notices).toEqual([]);
    expect(profile.storage.items).toMatchObject(newer);
  });
});

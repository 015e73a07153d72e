import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { undo } from '@/lib/game/game';
import { kindOf } from '@/lib/progress/records/kinds';
import { exportBackup, importBackup } from '@/lib/sync/backup';
import { begin, CLOVERS, dealt, move, Profile, SEASONS, settled, win, winOne } from './support';

const small = fc.nat(4);
const bits = fc.stringMatching(/^[A-H_]{0,3}$/);
const ending = fc.tuple(
  fc.nat(40),
  small,
  fc.nat(50).map((n) => `aaaaaaaa.${n}`),
);

test.each([
  ['v1/reset', fc.record({ stamp: small })],
  ['v1/setting/oneTap', fc.record({ stamp: small, value: fc.boolean() })],
  ['v1/daily/four-seasons/2026', fc.record({ won: bits, onTheDay: bits })],
  ['v1/recent/four-seasons', fc.array(ending, { maxLength: 32, size: 'max' })],
  [
    'v1/ledger/four-seasons/aaaaaaaa/0',
    fc.record({
      ...{ started: fc.integer({ min: 4, max: 9 }), stamp: small, floor: small, won: bits },
      best: fc.record({ time: small, moves: small, streak: small }, { requiredKeys: [] }),
    }),
  ],
])('merging %s is commutative, associative and idempotent', (key, value: fc.Arbitrary<unknown>) => {
  const { merge, accepts } = kindOf(key);
  const property = fc.property(value, value, value, (a, b, c) => {
    expect(merge(a, b)).toEqual(merge(b, a));
    expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
    expect(merge(merge(a, b), b)).toEqual(merge(a, b));
    expect(accepts(merge(a, b))).toBe(true);
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});

describe('two devices', () => {
  async function device(seed) {
    const profile = new Profile(seed);
    return Object.assign(profile, { store: await profile.open() });
  }

  async function send(from, to) {
    await importBackup(to, new Blob([await exportBackup(from)]));
    await settled();
  }

  /** Both hold the same game, one move in. */
  async function pair() {
    const [work, home] = [await device(1), await device(2)];
    await begin(work.store, SEASONS);
    await send(work, home);
    const exchange = () => send(work, home).then(() => send(home, work));
    return { work, home, exchange };
  }

  const stats = ({ store }) => store.stats('four-seasons');

  test('play that follows on, undo included, arrives as a change from sync and sets nothing aside', async () => {
    const { work, home, exchange } = await pair();
    await home.store.play(SEASONS, undo(home.store.gameAt(SEASONS)));
    await move(home.store, SEASONS, 1);
    const changes = [];
    work.store.subscribe((change) => changes.push(change));
    await exchange();
    expect(changes).toEqual([{ source: 'sync', slots: [SEASONS] }]);
    expect(work.store.gameAt(SEASONS)).toEqual(home.store.gameAt(SEASONS));
    expect([work, home].flatMap(({ store }) => [...store.setAside, ...store.notices])).toEqual([]);
  });

  test('of diverging play the shorter is set aside, the player is told, and no streak ends', async () => {
    const { work, home, exchange } = await pair();
    await move(work.store, SEASONS, 1);
    const shorter = work.store.gameAt(SEASONS);
    for (let n = 0; n < 3; n++) await move(home.store, SEASONS);
    await exchange();
    expect(work.store.gameAt(SEASONS).moves).toBe(4);
    expect(work.store.setAside.map(({ game }) => game)).toEqual([shorter]);
    expect(work.store.notices).toMatchObject([
      { kind: 'set-aside', variant: 'four-seasons', deal: shorter.deal },
    ]);
    expect(stats(work)).toMatchObject({ played: 1, recent: [] });
  });

  test('a new install’s first game does not displace real progress, even if it is longer', async () => {
    const [veteran, fresh] = [await device(1), await device(2)];
    await winOne(veteran.store, SEASONS);
    await begin(veteran.store, SEASONS, 1);
    await begin(fresh.store, SEASONS, 2);
    await move(fresh.store, SEASONS);
    const real = veteran.store.gameAt(SEASONS);
    await send(fresh, veteran);
    expect(veteran.store.gameAt(SEASONS)).toBe(real);
  });

  test('a game in progress is not hidden by games finished elsewhere', async () => {
    const { work, home, exchange } = await pair();
    await begin(work.store, SEASONS, 1);
    const live = work.store.gameAt(SEASONS);
    for (let n = 0; n < 3; n++) await winOne(home.store, SEASONS);
    await exchange();
    expect([work.store.gameAt(SEASONS), home.store.gameAt(SEASONS)]).toEqual([live, live]);
  });

  test.each([
    ['won', (store) => win(store, SEASONS)],
    ['left', (store) => store.deal(SEASONS, dealt(SEASONS))],
  ])('won on one and %s on the other is one win', async (_, end) => {
    const { work, home, exchange } = await pair();
    await win(work.store, SEASONS);
    await end(home.store);
    await exchange();
    expect(stats(work)).toMatchObject({ played: 1, won: 1, currentStreak: 1, recent: [{ won: true }] });
    expect(stats(home)).toEqual(stats(work));
  });

  test('a reset clears older games that it never saw, and spares newer ones', async () => {
    const [resetter, old, fresh] = [await device(1), await device(2), await device(3)];
    await winOne(old.store, SEASONS, 1000);
    resetter.time += 1000;
    await resetter.store.resetStats();
    fresh.time += 2000;
    await winOne(fresh.store, SEASONS, 9000);
    for (const other of [old, fresh]) await send(other, resetter);
    await send(resetter, old);
    expect(stats(old)).toMatchObject({ played: 1, won: 1, bestTime: 9000, bestStreak: 1 });
    await winOne(old.store, SEASONS, 8000);
    expect(stats(old)).toMatchObject({ played: 2, won: 2, bestTime: 8000, bestStreak: 2 });
  });

  test('a copied profile that plays on does not silently replace the original’s play', async () => {
    const [original, copy] = [await device(1), await device(2)];
    await begin(original.store, CLOVERS);
    copy.storage.put(original.storage.items);
    await settled();
    await move(original.store, CLOVERS, 1);
    const own = original.store.gameAt(CLOVERS);
    for (let n = 0; n < 2; n++) await move(copy.store, CLOVERS);
    await send(copy, original);
    expect(original.store.setAside.map(({ game }) => game)).toEqual([own]);
  });
});

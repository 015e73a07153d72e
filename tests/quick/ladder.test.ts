import { expect, test } from 'vitest';
import { play } from '@/lib/game/game';
import { keepDealReady, levelToDeal, MODES } from '@/lib/modes';
import { quickSlot, type Store } from '@/lib/progress';
import { addTry } from '@/lib/progress/quick';
import { transact } from '@/lib/progress/exchange';
import { peek } from '@/lib/progress/peek';
import { MANUAL } from '@/lib/rules/automatic';
import { handsOf, HANDS_A_LEVEL, levelOf, LEVELS } from '@/lib/rules/quick';
import { MAIN_IDS } from '@/lib/rules/variants';
import { exportBackup, importBackup } from '@/lib/sync/backup';
import { DAY, moved, Profile, seeded, settled } from '@/tests/progress/support';
import { loadAllHands, shortestLine } from './support';

await loadAllHands();

const GAME = 'four-seasons';
const SLOT = quickSlot(GAME);

/** Plays the next hand, and returns its number. A hint makes it a miss. */
async function playNext(store: Store, isMade: boolean | ((level: number) => boolean) = true) {
  keepDealReady(store, SLOT);
  const game = store.gameAt(SLOT)!;
  const { number } = game.quick!;
  const assisted = !(typeof isMade === 'function' ? isMade(levelOf(number)) : isMade);
  await store.play(play({ ...game, assisted }, shortestLine(game)!, MANUAL));
  return number;
}

async function playMany(store: Store, count: number, isMade?) {
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(await playNext(store, isMade));
  return numbers;
}

test('the level rises with hands in par, and falls with a miss', async () => {
  const store = await new Profile().open();
  expect((await playMany(store, 21)).map(levelOf).join('')).toBe('111122222333334444455');
  await playNext(store, false);
  expect(store.quickHands(GAME)).toMatchObject({
    level: 4,
    climbed: { rung: 4, of: 5 },
    cleared: 22,
    inPar: 21,
  });
  expect(store.quickHands('four-leaf-clovers')).toMatchObject({ level: 1, cleared: 0 });
});

test.each([[[0.95, 0.7, 0.4, 0.2, 0.05]], [[1, 0.97, 0.9, 0.7, 0.35]]])(
  'a player who makes %j of each level makes about three in four',
  async (shares) => {
    const [store, random] = [await new Profile().open(), seeded(3)];
    await playMany(store, 300, (level) => random() < shares[level - 1]);
    expect(store.quickHands(GAME).inPar / 300).toSatisfy((share) => share > 0.7 && share < 0.8);
  },
);

test('no hand of a chosen level comes twice until that level is used up', async () => {
  const store = await new Profile().open();
  await store.set(`level/${GAME}`, '2');
  const first = await playMany(store, HANDS_A_LEVEL);
  expect(first.toSorted((a, b) => a - b)).toEqual(handsOf(2));
  expect(new Set(await playMany(store, 40)).size).toBe(40);
  expect(levelToDeal(store, GAME)).toBe(2);
});

test('hands that are passed over do not come straight back', async () => {
  const store = await new Profile().open();
  const numbers = new Set<number>();
  for (let n = 0; n < 100; n++) {
    await store.deal(MODES.quick.next!(store, GAME), { byDifficulty: true });
    numbers.add(store.gameAt(SLOT)!.quick!.number);
  }
  expect(numbers.size).toBe(100);
  expect(store.recentDeals({ variant: GAME, mode: 'full' })).toEqual([]);
});

test('a hand that was missed comes back some days later, until it is made', async () => {
  const profile = new Profile();
  const store = await profile.open();
  await store.set(`level/${GAME}`, '1');
  const missed = await playNext(store, false);
  profile.time += 2 * DAY;
  expect(await playMany(store, 25)).not.toContain(missed);
  profile.time += DAY;
  expect((await playMany(store, 25)).filter((number) => number === missed)).toHaveLength(1);
  profile.time += 4 * DAY;
  expect(await playMany(store, 25)).not.toContain(missed);
});

test('a hand that is left is a miss, and is kept in no list of games', async () => {
  const store = await new Profile().open();
  await playMany(store, 5);
  keepDealReady(store, SLOT);
  const left = store.gameAt(SLOT)!;
  await store.play(moved(left));
  await store.deal(MODES.quick.next!(store, GAME), { leaves: true });
  await store.play(moved(store.gameAt(SLOT)!));
  expect(store.quickHands(GAME).isMissed(left.quick!.number)).toBe(true);
  expect(store.quickHands(GAME).level).toBe(1);
  expect([store.setAside, store.history, store.stats(GAME).played]).toEqual([[], [], 0]);
});

test('two devices merge without loss, and a waiting hand that the other has played gives way', async () => {
  const [a, b] = [new Profile(1), new Profile(2)];
  const [onA, onB] = [await a.open(), await b.open()];
  const played = await playMany(onA, 3);
  keepDealReady(onA, SLOT);
  await settled();
  const waiting = onA.gameAt(SLOT)!;
  expect(peek(a.storage.items).showing).toMatchObject({ quick: waiting.quick, start: waiting.start });

  await onB.deal(waiting);
  played.push(await playNext(onB, false));
  expect(await importBackup(a, await exportBackup(b))).toMatchObject({
    changes: { added: { quickHands: 1 } },
  });
  await importBackup(b, await exportBackup(a));
  await settled();
  for (const store of [onA, onB]) expect(store.quickHands(GAME)).toMatchObject({ cleared: 4, inPar: 3 });
  expect(new Set(played).size).toBe(4);
  expect([onA.gameAt(SLOT), peek(a.storage.items).showing]).toEqual([undefined, undefined]);
});

test('however much is played, it takes a few kB', async () => {
  const profile = new Profile();
  const sizeAfter = async (rounds: number) => {
    await transact(profile, (records) => {
      for (const id of MAIN_IDS)
        for (const hand of LEVELS.flatMap((level) => handsOf(level).slice(-1)))
          for (let n = 0; n < rounds; n++)
            addTry(
              records,
              id,
              { hand, outcome: n % 2 ? 'left' : 'par', isFirst: true },
              { now: n, random: 0.5 },
            );
    });
    return JSON.stringify(Object.entries(profile.storage.items).filter(([key]) => key.startsWith('v')))
      .length;
  };
  expect(await sizeAfter(100)).toBeLessThan(4500);
  // A hand that has been met too often to count is no longer brought back.
  expect((await profile.open()).quickHands(GAME).isMissed(1500)).toBe(false);
});

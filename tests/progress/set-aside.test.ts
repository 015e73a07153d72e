import { expect, test } from 'vitest';
import { undo } from '@/lib/game/game';
import { legalMoves } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';
import { begin, CLOVERS, deal, dealt, draws, move, moved, playOn, Profile, SEASONS, seeded } from './support';

test('a replaced game can be resumed with its history and time, and swaps with the one in progress', async () => {
  const store = await new Profile().open();
  await store.play(undo(draws(1, 6)));
  await store.spend(SEASONS, 5000);
  const left = store.gameAt(SEASONS);
  await deal(store, dealt(SEASONS, 2));
  await deal(store, dealt(SEASONS, 3));
  await move(store, SEASONS);
  await begin(store, CLOVERS);
  expect(store.setAside.map(({ game }) => game)).toEqual([left]);
  await store.resume(store.setAside[0]);
  await store.lookAt(SEASONS);
  expect([store.gameAt(SEASONS), store.openingSlot]).toEqual([left, SEASONS]);
  expect(store.setAside.map(({ game }) => game.deal)).toEqual([3]);
  expect(store.stats('four-seasons').played).toBe(1);
});

test('forty are kept: barely started games go first, then dead ones, then the oldest', async () => {
  const store = await new Profile().open();
  const random = seeded(1);
  const isDead = (game) => legalMoves(VARIANTS[game.variant], game.position).length === 0;
  let dead = dealt(SEASONS, 100);
  while (!isDead(dead))
    dead = dead.moves < 200 ? moved(dead, Math.floor(random() * 9)) : dealt(SEASONS, dead.deal + 1);
  // The game that each is left for is barely begun, so it pushes none out.
  const leave = async (game) => {
    await playOn(store, game);
    await playOn(store, draws(9999, 1));
  };
  const kept = () => store.setAside.map(({ game }) => game.deal).filter((number) => number !== 9999);
  for (let number = 1; number <= 38; number++) await leave(draws(number, 10));
  await leave(draws(50, 2));
  await leave(dead);
  for (const dropped of [50, dead.deal, 1]) {
    expect(kept()).toContain(dropped);
    await leave(draws(1000 + dropped, 10));
    expect(kept()).not.toContain(dropped);
    expect(kept()).toHaveLength(40);
  }
  const before = kept();
  await leave(draws(2000, 1));
  expect(kept(), 'a one-move game pushes no longer one out').toEqual(before);
});

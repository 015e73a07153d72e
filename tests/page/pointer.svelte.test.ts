import { expect, test } from 'vitest';
import { rest } from '@/tests/table/support.svelte';
import { after, playerAfter } from './player.svelte';

test('one click plays a card to a pile or the foundation', async () => {
  const { click, expectLine } = await playerAfter(after());
  click('a');
  expectLine(after('ac'));
  click('d');
  expectLine(after('ac dx'));
});

test('without one-click moves, a click picks a card or another, and a second places it', async () => {
  const { click, marks, expectLine } = await playerAfter(after(), { oneTap: false });
  click('a');
  click('d');
  expect([...marks.targets].sort()).toEqual(['e', 'x0']);
  click('e');
  expectLine(after('de'));
  expect([marks.held, ...marks.targets]).toEqual([undefined]);
});

test.each([
  [3, false],
  [2, true],
])('%i quick clicks send up one card, never the one beneath (one-tap %s)', async (count, oneTap) => {
  const { click, expectLine } = await playerAfter(after('de'), { oneTap });
  click('e', count);
  expectLine(after('de ex'));
});

test('of brisk clicks, only the second is part of a double click', async () => {
  const { click, expectLine } = await playerAfter(after('de'), { oneTap: true });
  click('e', 3);
  expectLine(after('de ex ex'));
});

test('a double click on a space fills it, and no more', async () => {
  const { click, expectLine } = await playerAfter(after('dx'), { oneTap: true });
  click('d', 2);
  expectLine(after('dx sd'));
});

test('a card dropped on any foundation goes to its own, and the stock can be dragged', async () => {
  const { carry, place, expectLine } = await playerAfter(after());
  carry('d', 'x3')();
  expect(place('x0').cards.at(-1)?.card).toBe('3C');
  carry('s', 'd')();
  expectLine(after('dx sd'));
});

test.each([
  ['Escape', ({ key }) => key('Escape'), ''],
  ['a lost pointer', ({ send }) => send('pointercancel', { pointerId: 1 }), ''],
  ['a release that was never told', ({ send }) => send('pointermove', { pointerId: 1, buttons: 0 }), ''],
  ['leaving the window', ({ send }) => send('blur'), ''],
  ['a change from another tab', async ({ browser }) => (await browser.openTab()).play('sw'), 'sw'],
])('%s cancels a drag cleanly', async (_, cancel, moves) => {
  const player = await playerAfter(after());
  const { marks } = player;
  const drop = player.carry('a', 'c');
  expect(marks.drag).toMatchObject({ pile: 'a', count: 1 });
  await cancel(player);
  await rest();
  expect([marks.drag, marks.held, ...marks.targets]).toEqual([undefined, undefined]);
  drop();
  player.expectLine(after(moves));
});

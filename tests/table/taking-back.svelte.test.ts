import { expect, test } from 'vitest';
import { isFinished } from '@/lib/game/game';
import { legalMoves } from '@/lib/rules/moves';
import { positionAfter, upTo, winOf, words } from '@/tests/cases';
import { send } from '@/tests/progress/devices';
import { Browser, rest, tabAfter } from './support.svelte';

const WIN = winOf('four-leaf-clovers');
const LINE = upTo(WIN, 10);

/** A win, and then ten moves of another game. */
async function onAStreak() {
  const tab = await tabAfter(WIN);
  tab.table.dealer.newDeal();
  tab.table.dealer.openDeal({ variant: WIN.game, deal: WIN.deal });
  await tab.play(LINE.moves);
  return tab;
}

const recordOf = ({ store }) => ({
  stats: store.stats(WIN.game),
  history: store.history,
  aside: store.setAside,
});

test.each([1, 2, 5])('Undo takes back %i presses of New deal, streak and all', async (presses) => {
  const { table, browser } = await onAStreak();
  await browser.pass(3000);
  const before = recordOf(table);
  for (let n = 0; n < presses; n++) table.dealer.newDeal();
  await rest();
  expect(recordOf(table).stats).toMatchObject({ played: 2, currentStreak: 0 });
  table.undo();
  await rest();
  expect(recordOf(table)).toEqual(before);
  expect(table.game).toMatchObject({ position: positionAfter(LINE), elapsed: 3000 });
  expect((await browser.openTab()).table.position).toEqual(positionAfter(LINE));
  table.undo();
  expect(table.position).toEqual(positionAfter(upTo(LINE, 9)));
});

test('moves in the new deal are undone first, and only the tab that dealt can take it back', async () => {
  const { table, browser, play } = await onAStreak();
  table.dealer.newDeal();
  await rest();
  expect((await browser.openTab()).table.canUndo).toBe(false);
  const dealt = table.position;
  await play(legalMoves(table.variant, dealt)[0]);
  table.undo();
  expect(table.position).toEqual(dealt);
  table.undo();
  await rest();
  expect(table.position).toEqual(positionAfter(LINE));
  expect(recordOf(table).stats).toMatchObject({ played: 1, currentStreak: 1 });
});

test.each([
  ['won', { played: 2, won: 2, currentStreak: 2 }],
  ['left', { played: 2, won: 1, currentStreak: 0 }],
])(
  'a device that heard of the leaving hears that it was taken back, and the game counts once when it is %s',
  async (ending, stats) => {
    const { table, browser, play } = await onAStreak();
    const elsewhere = new Browser(2);
    const other = (await elsewhere.openTab()).table;
    table.dealer.newDeal();
    await rest();
    await send(browser, elsewhere);
    table.undo();
    await rest();
    await send(elsewhere, browser);
    await send(browser, elsewhere);
    for (const each of [table, other]) {
      expect(each.position).toEqual(positionAfter(LINE));
      expect(recordOf(each).stats).toMatchObject({ played: 1, currentStreak: 1 });
    }
    if (ending === 'won') await play(words(WIN.moves).slice(10).join(' '));
    else table.dealer.newDeal();
    await rest();
    await send(browser, elsewhere);
    for (const each of [table, other]) expect(recordOf(each).stats).toMatchObject(stats);
  },
);

test('a game that had been left and resumed keeps that earlier loss', async () => {
  const { table, browser } = await onAStreak();
  table.dealer.newDeal();
  table.dealer.resume(table.store.setAside[0]);
  await browser.pass(5000);
  const before = recordOf(table);
  table.dealer.newDeal();
  table.undo();
  await rest();
  expect(recordOf(table)).toEqual(before);
});

test('an untouched deal, a win and a daily challenge each come back', async () => {
  const { table } = await tabAfter(WIN);
  table.dealer.newDeal();
  table.undo();
  await rest();
  expect(isFinished(table.game)).toBe(true);

  table.dealer.switchTo('four-seasons');
  for (const show of [() => undefined, () => table.dealer.playDaily('four-seasons', '2026-06-15')]) {
    show();
    const before = table.game;
    table.dealer.newDeal();
    table.undo();
    await rest();
    expect(table.game).toEqual(before);
  }
});

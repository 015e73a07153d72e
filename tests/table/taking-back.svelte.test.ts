import { expect, test } from 'vitest';
import { isFinished } from '@/lib/game/game';
import { chooseDifficulty } from '@/lib/modes';
import { decodeGame } from '@/lib/progress';
import { legalMoves } from '@/lib/rules/moves';
import { positionAfter, upTo, winOf, words } from '@/tests/cases';
import { send } from '@/tests/progress/devices';
import { CLOVERS, winOne } from '@/tests/progress/support';
import { Browser, rest, tabAfter } from './support.svelte';

const WIN = winOf('four-leaf-clovers');
const LINE = upTo(WIN, 10);
const restOfWin = (from = 10) => words(WIN.moves).slice(from).join(' ');

/** A win, and then ten moves of another game. */
async function onAStreak() {
  const tab = await tabAfter(WIN);
  tab.dealer.newDeal();
  tab.dealer.openDeal({ variant: WIN.game, deal: WIN.deal });
  await tab.play(LINE.moves);
  return tab;
}

const recordOf = ({ store }) => ({
  stats: store.stats(WIN.game),
  history: store.history,
  aside: store.setAside,
});
const playAny = ({ table, play }) => play(legalMoves(table.variant, table.position)[0]);

test.each([1, 2, 5])('Undo takes back %i presses of New deal, streak and all', async (presses) => {
  const { table, dealer, hand, browser, note } = await onAStreak();
  await browser.pass(3000);
  const before = recordOf(table);
  for (let n = 0; n < presses; n++) dealer.newDeal();
  await rest();
  expect([table.game.started, note()]).toEqual([
    false,
    `Deal ${WIN.deal} is set aside. Undo takes you back to it.`,
  ]);
  hand.run('undo');
  await rest();
  expect([recordOf(table), note()]).toEqual([before, expect.stringContaining('leaving it does not count')]);
  expect(table.game).toMatchObject({ position: positionAfter(LINE), elapsed: 3000 });
  expect((await browser.openTab()).table.position).toEqual(positionAfter(LINE));
  hand.run('undo');
  expect(table.position).toEqual(positionAfter(upTo(LINE, 9)));
});

test('moves in the new deal are undone first, and the game that they left counts until it is won', async () => {
  const tab = await onAStreak();
  const { table, dealer, hand, browser, note } = tab;
  dealer.newDeal();
  await rest();
  expect((await browser.openTab()).hand.canUndo, 'only the tab that dealt can take it back').toBe(false);
  const dealt = table.position;
  await playAny(tab);
  hand.run('undo');
  expect(table.position).toEqual(dealt);
  hand.run('undo');
  await rest();
  expect([table.position, note()]).toEqual([positionAfter(LINE), 'You are back at your game.']);
  expect(recordOf(table).stats).toMatchObject({ played: 2, currentStreak: 0 });
  await tab.play(restOfWin());
  expect(recordOf(table).stats).toMatchObject({ played: 2, currentStreak: 2 });
});

test.each([
  [
    'a change of difficulty',
    ({ dealer, table }) => [dealer.newDeal(), chooseDifficulty(table.store, WIN.game, 'hard')],
  ],
  ['a deal played again', ({ dealer }) => dealer.dealAgain({ variant: WIN.game, deal: 4 })],
])('Undo still leads back after %s', async (_, act) => {
  const tab = await onAStreak();
  const before = recordOf(tab.table);
  act(tab);
  await rest();
  expect([tab.table.game.started, tab.hand.canUndo, tab.note()]).toEqual([
    false,
    true,
    expect.stringContaining('Undo'),
  ]);
  tab.hand.run('undo');
  await rest();
  expect([tab.table.position, recordOf(tab.table)]).toEqual([positionAfter(LINE), before]);
});

test.each([
  ['won', { played: 2, won: 2, currentStreak: 2 }],
  ['left', { played: 2, won: 1, currentStreak: 0 }],
])(
  'another device hears nothing of a deal that is taken back, and the game counts once when it is %s',
  async (ending, stats) => {
    const tab = await onAStreak();
    const { table, dealer, hand, browser } = tab;
    const elsewhere = new Browser(2);
    const other = (await elsewhere.openTab()).table;
    dealer.newDeal();
    await rest();
    await send(browser, elsewhere);
    hand.run('undo');
    await rest();
    await send(elsewhere, browser);
    for (const each of [table, other]) {
      expect(each.position).toEqual(positionAfter(LINE));
      expect(recordOf(each).stats).toMatchObject({ played: 1, currentStreak: 1 });
    }
    if (ending === 'left') dealer.newDeal();
    await (ending === 'won' ? tab.play(restOfWin()) : playAny(tab));
    await send(browser, elsewhere);
    for (const each of [table, other]) expect(recordOf(each).stats).toMatchObject(stats);
  },
);

test('Undo does not bring back a game that another device has won meanwhile', async () => {
  const [here, elsewhere] = [await tabAfter(LINE), new Browser(2)];
  await send(here.browser, elsewhere);
  await (await elsewhere.openTab()).play(restOfWin());
  await winOne(await elsewhere.open(), CLOVERS, 1000, 1);
  here.dealer.newDeal();
  await rest();
  await send(elsewhere, here.browser);
  expect([here.table.game.started, here.dealer.canTakeBack, here.table.store.setAside]).toEqual([
    false,
    false,
    [],
  ]);
});

test('a game that had been left and resumed keeps that earlier loss', async () => {
  const tab = await onAStreak();
  const { table, dealer, hand } = tab;
  dealer.newDeal();
  await playAny(tab);
  dealer.resume(table.store.setAside[0]);
  const before = recordOf(table);
  dealer.newDeal();
  hand.run('undo');
  await rest();
  expect([recordOf(table), before.stats.played, table.position]).toEqual([before, 2, positionAfter(LINE)]);
});

test('an untouched deal, a win and a daily challenge each come back', async () => {
  const { table, dealer, hand } = await tabAfter(WIN);
  dealer.newDeal();
  hand.run('undo');
  await rest();
  expect(isFinished(table.game)).toBe(true);

  dealer.switchTo('four-seasons');
  for (const show of [() => undefined, () => dealer.playDaily('four-seasons', '2026-06-15')]) {
    show();
    const before = table.game;
    dealer.newDeal();
    hand.run('undo');
    await rest();
    expect(table.game).toEqual(before);
  }
});

test.each([false, true])(
  'Try from here leaves one copy of a game, which has had help (a move between: %s)',
  async (moves) => {
    const tab = await tabAfter(LINE);
    const { table, dealer } = tab;
    dealer.newDeal();
    if (moves) await playAny(tab);
    const [{ id, game }] = table.store.history;
    dealer.tryAgain(id, decodeGame(game), 4);
    await rest();
    expect(table.store.setAside.filter((aside) => aside.game.deal === WIN.deal)).toEqual([]);
    await tab.play(restOfWin(6));
    expect(recordOf(table).stats).toMatchObject({
      played: 1,
      won: 1,
      bestTime: undefined,
      grouped: { helped: 1 },
    });
  },
);

test.each([false, true])(
  'a review read before Undo brought its game back is help (a move between: %s)',
  async (moves) => {
    const tab = await tabAfter(LINE);
    const { table, dealer, hand } = tab;
    dealer.newDeal();
    if (moves) await playAny(tab);
    await table.store.noteHelp(decodeGame(table.store.history[0].game));
    while (table.game.deal !== WIN.deal) hand.run('undo');
    await tab.play(restOfWin());
    expect(recordOf(table).stats).toMatchObject({ won: 1, bestTime: undefined, grouped: { helped: 1 } });
  },
);

test('Try from here works although another tab has played on, and keeps that play', async () => {
  const { table, dealer, browser } = await tabAfter(LINE);
  const [id, reviewed] = [table.store.idAt(table.slot), table.game];
  await (await browser.openTab()).play(words(WIN.moves)[10]);
  dealer.tryAgain(id, reviewed, 4);
  await rest();
  expect((await browser.openTab()).table.position).toEqual(positionAfter(upTo(WIN, 6)));
  expect(table.store.setAside).toMatchObject([{ game: { moves: 11, assisted: true } }]);
});

import { describe, expect, test } from 'vitest';
import { topOf } from '@/lib/board/taps';
import { dailyDeal } from '@/lib/deals/daily';
import { isFinished } from '@/lib/game/game';
import { chooseDifficulty } from '@/lib/modes';
import { positionAfter, upTo, winOf } from '@/tests/cases';
import { send } from '@/tests/progress/devices';
import { Browser, rest, tabAfter } from './support.svelte';

const DEAL = { game: 'four-seasons', deal: 2 } as const;
const CLOVERS = winOf('four-leaf-clovers');

test('a first tab deals an easy game, and a second shows the same', async () => {
  const browser = new Browser();
  const [first, second] = [await browser.openTab(), await browser.openTab()];
  expect(first.table.game).toMatchObject({ variant: 'four-seasons', grade: 'easy', started: false });
  expect(second.table.game).toEqual(first.table.game);
});

test('a move is shown, spoken and saved, and reaches another tab', async () => {
  const { browser, play, announcer } = await tabAfter(DEAL);
  const other = await browser.openTab();
  await play('ac');
  expect(announcer.spoken.text).toBe('The Queen of diamonds moved to pile C. Pile A is now empty.');
  expect(other.table.position).toEqual(positionAfter({ ...DEAL, moves: 'ac' }));
});

test('a refused move changes nothing, and its note goes away by itself', async () => {
  const { table, browser, play, note } = await tabAfter(DEAL);
  await play('ex');
  expect([table.game.started, note()]).toEqual([false, 'The clubs need the 3 next.']);
  await browser.pass(10_000);
  expect(note()).toBeUndefined();
});

test('a note shown in a hidden tab waits to be seen', async () => {
  const { browser, state, play, note } = await tabAfter(DEAL);
  state.hidden = true;
  await play('ex');
  await browser.pass(60_000);
  expect(note()).toBeDefined();
});

describe('the clock', () => {
  test('starts with the first move, stops after an idle minute, and leaves no timer', async () => {
    const { table, browser, play } = await tabAfter(DEAL);
    table.noteInput();
    await browser.pass(5000);
    await play('sw');
    await browser.pass(300_000);
    expect([table.game.elapsed, table.timekeeper.pending, browser.timers]).toEqual([60_000, 0, 0]);
  });

  test('is taken over by input in another tab, so no moment counts twice', async () => {
    const { table, browser } = await tabAfter({ ...DEAL, moves: 'sw' });
    const other = await browser.openTab();
    await browser.pass(4000);
    other.table.noteInput();
    await browser.pass(3000);
    await other.play('sw');
    expect(table.game.elapsed).toBe(7000);
  });
});

test('a new deal sets the game aside and says so, and it can be resumed', async () => {
  const line = upTo(CLOVERS, 10);
  const { table, note, dealer } = await tabAfter(line);
  dealer.newDeal();
  expect([table.game.started, note()]).toEqual([
    false,
    expect.stringContaining(`Deal ${line.deal} is set aside`),
  ]);
  dealer.resume(table.store.setAside[0]);
  expect(table.position).toEqual(positionAfter(line));
});

test('a win stays on show in its own tab, while a new tab gets the next deal', async () => {
  const { table, browser } = await tabAfter(CLOVERS);
  const next = await browser.openTab();
  expect([isFinished(table.game), table.bests, next.table.game.started]).toEqual([
    true,
    ['time', 'moves'],
    false,
  ]);
});

test.each(['four-seasons', 'four-leaf-clovers'])(
  'New deal leads from the daily of %s to the game that it interrupted',
  async (variant) => {
    const { table, dealer } = await tabAfter({ ...DEAL, moves: 'sw' });
    dealer.playDaily(variant, '2026-06-15');
    expect([table.game.deal, dealer.interrupted.deal]).toEqual([dailyDeal(variant, '2026-06-15'), 2]);
    dealer.newDeal();
    await rest();
    expect([table.game.variant, table.game.deal, table.store.setAside]).toEqual(['four-seasons', 2, []]);
  },
);

test('dealing from the list under a daily does not count the hidden game as left', async () => {
  const { table, dealer } = await tabAfter({ ...DEAL, moves: 'sw' });
  dealer.playDaily('four-seasons', '2026-06-15');
  dealer.dealAfresh();
  await rest();
  expect([table.store.stats('four-seasons').played, table.store.setAside.length]).toEqual([0, 1]);
});

describe('difficulty', () => {
  test('changes the untouched deal of its own game alone', async () => {
    const { table, dealer } = await new Browser().openTab();
    chooseDifficulty(table.store, 'four-seasons', 'hard');
    expect(table.game.grade).toBe('hard');
    dealer.switchTo('four-leaf-clovers');
    expect(table.game.grade).toBe('easy');
  });

  test('leaves a deal that was asked for by number', async () => {
    const { table, dealer } = await new Browser().openTab();
    const { variant, deal } = table.game;
    dealer.dealAfresh();
    dealer.openDeal({ variant, deal });
    chooseDifficulty(table.store, variant, 'hard');
    expect(table.game.deal).toBe(deal);
  });

  test('applies to the deal after a resumed game', async () => {
    const { table, browser, play, dealer } = await tabAfter(upTo(CLOVERS, 10));
    chooseDifficulty(table.store, CLOVERS.game, 'any');
    dealer.newDeal();
    dealer.resume(table.store.setAside[0]);
    chooseDifficulty(table.store, CLOVERS.game, 'easy');
    await play(CLOVERS.moves.split(' ').slice(10).join(' '));
    expect((await browser.openTab()).table.game).toMatchObject({ grade: 'easy', started: false });
  });
});

test.each([
  [false, 'four-leaf-clovers'],
  [true, 'four-seasons'],
])('the game played last elsewhere takes the table, unless it is in use (%s)', async (isInUse, variant) => {
  const here = await tabAfter({ ...DEAL, moves: 'sw' });
  const elsewhere = new Browser(2);
  elsewhere.time += 1000;
  await tabAfter(upTo(CLOVERS, 10), elsewhere);
  if (!isInUse) here.table.timekeeper.stop();
  await send(elsewhere, here.browser);
  expect(here.table.game.variant).toBe(variant);
});

test('a hand selects, says where the card can go, and lets go when the position changes', async () => {
  const { hand, browser, announcer } = await tabAfter(DEAL);
  hand.tap(topOf('d'), { byKey: true });
  expect([hand.held, announcer.spoken.text]).toEqual([
    topOf('d'),
    'The 3 of clubs is selected. It can go to pile E or the foundation.',
  ]);
  await (await browser.openTab()).play('sw');
  expect(hand.held).toBeUndefined();
});

test('a run is played as its single moves, counted as those, and undone as one', async () => {
  const line = { ...DEAL, moves: 'de ac' };
  const { table, hand, announcer } = await tabAfter(line);
  hand.carry({ pile: 'e', count: 2 }, 'a');
  expect([table.position, table.game.moves]).toEqual([
    positionAfter({ ...DEAL, moves: 'de ac ed ea da' }),
    5,
  ]);
  expect(announcer.spoken.text).toBe('The 4 of clubs and 3 of clubs moved to pile A, in 3 moves.');
  table.undo();
  expect([table.position, table.game.moves]).toEqual([positionAfter(line), 2]);
  expect(announcer.spoken.text).toBe('Undone. The cards are back on pile E.');
});

test('a restart leaves a note', async () => {
  const { table, note } = await tabAfter(upTo(CLOVERS, 3));
  table.restart();
  expect(note()).toBe('You restarted this deal. Undo takes that back.');
});

test('choosing the game that is on show keeps its win there', async () => {
  const { table, dealer } = await tabAfter(CLOVERS);
  dealer.switchTo(CLOVERS.game);
  expect(isFinished(table.game)).toBe(true);
});

test('a relative has no daily challenge, so asking for one shows its game and says so', async () => {
  const { table, note, dealer } = await tabAfter({ game: 'czarina', deal: 6, moves: 'ce' });
  dealer.carryOn('four-seasons');
  dealer.playDaily('czarina', '2026-06-15');
  expect(table.game).toMatchObject({ variant: 'czarina', deal: 6, moves: 1 });
  expect(note()).toBe('Czarina has no daily challenge, so here is an ordinary game.');
});

test('a daily challenge leads back to the relative that it interrupted', async () => {
  const { table, dealer } = await tabAfter({ game: 'corners', deal: 6, moves: 'sa' });
  dealer.playDaily('four-seasons', '2026-06-15');
  dealer.newDeal();
  expect(table.game).toMatchObject({ variant: 'corners', deal: 6, moves: 1 });
});

import { expect, test } from 'vitest';
import { everyMove, isFinished } from '@/lib/game/game';
import { canAnyCardGoUp } from '@/lib/rules/dead-end';
import { VARIANTS } from '@/lib/rules/variants';
import { viewOf } from '@/lib/solver/coach/view';
import { moveLabel } from '@/lib/text/advice';
import { coachFor } from '@/tools/coach/models';
import { firstOfEach, positionAfter, POSITIONS, upTo, winOf } from '@/tests/cases';
import { shuttle } from '@/tests/game/games';
import { Browser, rest, tabAfter } from './support.svelte';

/** Lost, with every card face up and one that can shuttle for ever. */
const LOST = POSITIONS.find(({ deal, legal }) => deal === 28 && legal === 'bd bx db di id km mk')!;
const CLOVERS = winOf('four-leaf-clovers');

test('hints lead to a win on one search, and count as help', async () => {
  const { table, advisor, state, play } = await tabAfter(upTo(CLOVERS, 20));
  state.searches = 0;
  for (let turn = 0; turn < 200 && !isFinished(table.game); turn++) {
    await advisor.hint();
    await play(advisor.hinted.move);
  }
  expect([isFinished(table.game), table.game.assisted, state.searches]).toEqual([true, true, 1]);
});

test('with verdicts on, a move is help, but a refused one is not', async () => {
  const { table, advisor, play } = await tabAfter({ game: 'four-leaf-clovers', deal: 4 });
  await table.store.set('showVerdict', true);
  await rest();
  await play('ax');
  expect([advisor.prospect.kind, table.game.started, table.game.assisted]).toEqual([
    'winnable',
    false,
    false,
  ]);
  await play(shuttle(1)[0]);
  expect(table.game.assisted).toBe(true);
});

test('a hint is dropped when the position changes', async () => {
  const { table, advisor, announcer } = await tabAfter(upTo(CLOVERS, 5));
  await advisor.hint();
  expect(announcer.spoken.text).toMatch(/^Move the .* That is from pile [A-M] to /);
  table.undo();
  expect(advisor.hinted).toBeUndefined();
});

test('the next tab keeps to the same line without searching, unless the cache is wrong', async () => {
  const { advisor, browser, lines, table } = await tabAfter(upTo(CLOVERS, 5));
  await advisor.hint();
  await rest();
  const next = await browser.openTab();
  await next.advisor.hint();
  expect([next.advisor.hinted, next.state.searches]).toEqual([advisor.hinted, 0]);

  lines.write(CLOVERS.game, { start: table.position, moves: ['ax'], advised: 1, fair: 1 });
  const third = await browser.openTab();
  await third.advisor.hint();
  expect(third.state.searches).toBe(1);
});

test('with no answer in time, a hint says that it is a guess', async () => {
  const { advisor, announcer } = await tabAfter(upTo(CLOVERS, 0), new Browser(), { positions: 1 });
  await advisor.hint();
  expect(advisor.hinted).toMatchObject({ basis: 'guess', line: undefined });
  expect(announcer.spoken.text).toContain('this is a guess');
});

test('circling in a lost game is told unasked, is not help, and has a way back', async () => {
  const { table, advisor, play, note } = await tabAfter(LOST);
  await play('km mk');
  expect([advisor.prospect.kind, table.game.assisted]).toEqual(['lost', false]);
  await advisor.takeMeBack();
  expect([note(), table.game.assisted]).toEqual([expect.stringContaining('can be won from here'), true]);
});

test('Take me back names the move that it undoes to, and counts automatic moves as the counter does', async () => {
  const [, start] = firstOfEach((each) => each.lostUnderAlways, 2);
  const { table, advisor, play, note } = await tabAfter(start);
  await table.store.set('autoMove', 'always');
  while (table.position.s.length > 0) await play('sw');
  const lost = table.game;
  await advisor.takeMeBack();
  const { moves, position } = table.game;
  const undone = moveLabel(position, everyMove(lost)[moves]);
  expect(lost.moves - moves).toBeGreaterThan(lost.cursor - table.game.cursor);
  expect(note()).toContain(`back ${lost.moves - moves} moves, to just before move ${moves + 1}: ${undone}.`);
});

test('a loss that was dismissed stays so as play goes on', async () => {
  const { advisor, play } = await tabAfter(LOST);
  await advisor.hint();
  advisor.dismissLoss();
  await play('km');
  expect(advisor.prospect).toMatchObject({ kind: 'lost', isDismissed: true });
});

test('circling in a winnable game says nothing', async () => {
  const { advisor, note } = await tabAfter({
    game: 'four-leaf-clovers',
    deal: 4,
    moves: shuttle(3).join(' '),
  });
  expect([advisor.prospect.kind, note()]).toEqual(['winnable', undefined]);
});

test('a hidden tab seeks no verdict until it is shown', async () => {
  const { table, advisor, state } = await tabAfter(upTo(CLOVERS, 5));
  state.hidden = true;
  await table.store.set('showVerdict', true);
  await rest();
  expect(state.searches).toBe(0);
  state.hidden = false;
  advisor.check();
  await rest();
  expect(advisor.prospect.kind).toBe('winnable');
});

test('Show me plays a copy to the end by the clock, and leaves the game alone', async () => {
  const line = upTo(CLOVERS, 20);
  const { table, advisor, browser } = await tabAfter(line);
  await advisor.showMe();
  await browser.pass(1000);
  expect(advisor.demo.played).toBe(2);
  await browser.pass(100_000);
  expect([advisor.demo.position.x.length, table.position]).toEqual([52, positionAfter(line)]);
});

test('Show me steps back, and hands over the game where it stands', async () => {
  const { table, advisor, browser } = await tabAfter(upTo(CLOVERS, 20));
  await advisor.showMe();
  const { demo } = advisor;
  await browser.pass(1000);
  const shown = demo.position;
  demo.step();
  demo.stepBack();
  await browser.pass(1000);
  expect([demo.position, demo.played]).toEqual([shown, 2]);
  advisor.takeOver();
  await rest();
  expect([table.position, table.game.moves, table.game.assisted]).toEqual([shown, 22, true]);
  expect([advisor.demo, (await browser.openTab()).table.position]).toEqual([undefined, shown]);
});

test('the chance can take the place of the verdict while cards are face down, and is help too', async () => {
  const { table, advisor, play, dealer } = await tabAfter({ game: 'four-seasons', deal: 617 });
  await table.store.set('showChance', true);
  await table.store.set('showVerdict', true);
  await rest();
  const { chance } = coachFor('four-seasons').decide(viewOf(table.position));
  expect(advisor.prospect).toEqual({ kind: 'chance', chance });
  await play('sw');
  expect(table.game.assisted).toBe(true);
  dealer.openDeal({ variant: CLOVERS.game, deal: CLOVERS.deal });
  await rest();
  expect(advisor.prospect).toEqual({ kind: 'winnable' });
});

const lostSeasons = (hasStock: boolean) =>
  POSITIONS.find(
    (each) =>
      each.game === 'four-seasons' &&
      each.verdict === 'lost' &&
      each.legal &&
      each.legal.includes('sw') === hasStock,
  )!;

test('a loss is told unasked once the stock is out, and not before', async () => {
  const [early, late] = [await tabAfter(lostSeasons(true)), await tabAfter(lostSeasons(false))];
  expect([early.advisor.prospect.kind, early.state.searches]).toEqual(['unchecked', 0]);
  expect([late.advisor.prospect.kind, late.table.game.assisted]).toEqual(['lost', false]);
});

test('the next tab knows of a loss that a hint has told', async () => {
  const { advisor, browser, play } = await tabAfter(lostSeasons(true));
  await advisor.hint();
  await play('sw');
  expect((await browser.openTab()).advisor.prospect.kind).toBe('lost');
});

test('in Four Leaf Clovers, a loss is told once no card can ever go up, though cards can still move', async () => {
  const dead = POSITIONS.find(
    (each) =>
      each.game === CLOVERS.game &&
      each.legal &&
      canAnyCardGoUp(VARIANTS[each.game], positionAfter(each)) === false,
  )!;
  const { advisor, browser } = await tabAfter(dead);
  expect([advisor.isStuck, advisor.prospect.kind]).toEqual([false, 'lost']);
  expect((await browser.openTab()).advisor.prospect.kind).toBe('lost');
});

test('a loss says whether the deal could ever have been won', async () => {
  const never = { game: 'four-leaf-clovers', deal: 6 } as const;
  const verdicts = [];
  for (const line of [LOST, never]) {
    const { advisor } = await tabAfter(line);
    await advisor.hint();
    verdicts.push(advisor.prospect.deal);
  }
  expect(verdicts).toEqual(['winnable', 'lost']);
});

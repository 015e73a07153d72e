import { expect, test } from 'vitest';
import { everyStanding, isFinished, newGame, play, withoutLastMoves } from '@/lib/game/game';
import { isWon } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { solve } from '@/lib/solver/solve';
import { Review } from '@/lib/table/review.svelte';
import { cardName } from '@/lib/text/names';
import { describeBetter, describePlayed } from '@/lib/text/review';
import { coachFor } from '@/tools/coach/models';
import { playDeal } from '@/tools/coach/play';
import { firstOfEach, positionAfter, POSITIONS, upTo, winOf, words } from '@/tests/cases';
import { gameAfter } from '@/tests/game/games';
import { positionsAlong, solverWithoutWorker } from '@/tests/solver/support';
import { rest, tabAfter } from './support.svelte';

const SEASONS = 'four-seasons';
const CLOVERS = winOf('four-leaf-clovers');
const [, LOST_CLOVERS] = firstOfEach((each) => each.verdict === 'lost', 1);
const careless = (draws) => ({ game: SEASONS, deal: 617, moves: 'sw '.repeat(draws) });

async function reviewOf(game, solver = solverWithoutWorker()) {
  const review = new Review(game, solver);
  await review.start();
  return review;
}

test('the coach’s own game has no mistake, and luck accounts for all that the chance does', async () => {
  const { moves } = playDeal(coachFor(SEASONS), 5310);
  const { points, mistakes, totals, state } = await reviewOf(
    gameAfter({ game: SEASONS, deal: 5310, moves: moves.join(' ') }),
  );
  expect([state, mistakes, points.length]).toEqual(['done', [], moves.length + 1]);
  expect(points[0].chance + totals.luck - totals.cost).toBeCloseTo(points.at(-1).chance);
});

test('in Czarina, the card that a fill brings is luck, and no fault of the move that made the space', async () => {
  const { moves } = playDeal(coachFor('czarina'), 6);
  const review = await reviewOf(gameAfter({ game: 'czarina', deal: 6, moves: moves.join(' ') }));
  const { points, mistakes, totals } = review;
  expect(mistakes).toEqual([]);
  expect(points[0].chance + totals.luck - totals.cost).toBeCloseTo(points.at(-1).chance);
  const luckyFills = moves
    .map((_, step) => review.playedAt(step))
    .filter(({ move, luck }) => move !== 'sw' && Math.abs(luck) > 0.05);
  expect(luckyFills.length).toBeGreaterThan(0);
  for (const played of luckyFills)
    expect(describePlayed(played)).toContain(cardName(played.position.s.at(-1)));
});

test('a careless game has three costliest decisions, each with a legal line that is better', async () => {
  const review = await reviewOf(gameAfter({ ...careless(20), deal: 2 }));
  const costs = review.points.map(({ cost }) => cost).sort((a, b) => b - a);
  expect(review.mistakes.map((step) => review.points[step].cost).sort((a, b) => b - a)).toEqual(
    costs.slice(0, 3),
  );
  for (const step of review.mistakes) {
    const { better } = review.points[step];
    expect(better[0]).not.toBe('sw');
    positionsAlong(SEASONS, review.standings[step].position, better);
    expect(describePlayed(review.playedAt(step))).toMatch(
      `Move ${step + 1} drew a card, and buried the ${cardName(review.standings[step].position.w.at(-1))}. That choice took your chance from`,
    );
  }
});

test('a better line is told as far as the card that it saves from the waste', () => {
  const position = positionAfter({ ...careless(7), deal: 2 });
  expect(describeBetter(VARIANTS[SEASONS], position, ['dx', 'wc', 'sw'])).toBe(
    'Move the 3 of clubs to the foundation. It makes a space. Before drawing, play the Queen of spades onto the King of clubs.',
  );
});

test('no move is judged by a card that could not be seen', async () => {
  const solver = solverWithoutWorker();
  const asked = [];
  const game = gameAfter(careless(6));
  await reviewOf(game, {
    ask: (topic, question) => (asked.push(JSON.stringify(question)), solver.ask(topic, question)),
  });
  expect(asked).toHaveLength(7);
  everyStanding(game).forEach(({ position }, step) => {
    expect(position.s.filter((card) => asked[step].includes(card))).toEqual([]);
    expect(asked[step]).not.toContain('617');
  });
});

test('in Four Leaf Clovers it finds the move that lost, and a line that wins instead', async () => {
  const review = await reviewOf(gameAfter(LOST_CLOVERS));
  const [step, ...others] = review.mistakes;
  const [before, after] = review.standings.slice(step).map(({ position }) => position);
  expect([others, describePlayed(review.playedAt(step))]).toEqual([
    [],
    expect.stringContaining('It lost the game'),
  ]);
  expect(isWon(positionsAlong(CLOVERS.game, before, review.points[step].better).at(-1))).toBe(true);
  expect(solve(CLOVERS.game, after, { positions: 300_000 }).verdict).toBe('lost');
});

test('emptying the last pile with a King at the bottom is named as the cause', async () => {
  const lost = POSITIONS.find(({ deal, legal }) => deal === 28 && legal === 'bd bx db di id km mk');
  const review = await reviewOf(gameAfter(lost));
  expect(describePlayed(review.playedAt(review.mistakes[0]))).toBe(
    'Move 42 put the King of diamonds on the Queen of diamonds. It lost the game, because it emptied the last pile with a King at the bottom.',
  );
});

test('no move is blamed in a deal that could never be won, nor in a win', async () => {
  for (const line of [{ game: CLOVERS.game, deal: 6 }, CLOVERS])
    expect((await reviewOf(gameAfter(line))).mistakes).toEqual([]);
});

test('a solver that fails is told, in either game', async () => {
  for (const line of [careless(3), LOST_CLOVERS]) {
    expect((await reviewOf(gameAfter(line), { ask: async () => 'failed' })).state).toBe('failed');
  }
});

test('a game can be cut at any move, even among automatic ones', () => {
  const automation = { autoMove: 'safe', autoFinish: true };
  let game = newGame({ variant: CLOVERS.game, deal: CLOVERS.deal }, automation);
  while (!isFinished(game)) game = play(game, words(CLOVERS.moves)[game.moves], automation);
  expect(game.cursor).toBeLessThan(game.moves);
  everyStanding(game).forEach((standing, step) => {
    expect(withoutLastMoves(game, game.moves - step)).toMatchObject(standing);
  });
});

test('trying a won game again from a move is help, and winning it again counts nothing twice', async () => {
  const { table, play, browser, dealer } = await tabAfter(CLOVERS);
  const [won, stats] = [table.game, table.store.stats(CLOVERS.game)];
  const id = table.store.idAt(table.slot);
  dealer.newDeal();
  await rest();
  dealer.tryAgain(id, won, 10);
  await rest();
  expect([table.position, table.game.assisted]).toEqual([positionAfter(upTo(CLOVERS, won.moves - 10)), true]);
  expect((await browser.openTab()).table.position).toEqual(table.position);
  await play(words(CLOVERS.moves).slice(-10).join(' '));
  expect([isFinished(table.game), table.store.stats(CLOVERS.game)]).toEqual([true, stats]);
});

test('trying an old game again sets the one on the table aside', async () => {
  const { table, play, note, dealer } = await tabAfter(CLOVERS);
  const [won, id] = [table.game, table.store.idAt(table.slot)];
  dealer.openDeal({ variant: CLOVERS.game, deal: 4 });
  await play('ab');
  dealer.tryAgain(id, won, 10);
  await rest();
  expect(note()).toContain('Deal 4 is set aside');
  expect(table.store.setAside.map(({ game }) => [game.deal, game.moves])).toEqual([[4, 1]]);
});

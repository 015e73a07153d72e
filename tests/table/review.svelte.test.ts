import { expect, test } from 'vitest';
import { everyStanding, isFinished, newGame, play, withoutLastMoves } from '@/lib/game/game';
import { applyMoves, foundationMoves, legalMoves } from '@/lib/rules/moves';
import { isWon } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { viewOf } from '@/lib/solver/coach/view';
import { solve } from '@/lib/solver/solve';
import { Exercise } from '@/lib/table/review/exercise.svelte';
import { Review } from '@/lib/table/review/review.svelte';
import { moveLabel } from '@/lib/text/advice';
import { cardName } from '@/lib/text/names';
import { describeNoRecord } from '@/lib/text/games';
import {
  describeBest,
  describeFate,
  describeIdea,
  describeLine,
  describeOutlook,
  describePlayed,
} from '@/lib/text/review';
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

/** The chance at the start, with all that luck and choices did to it. */
const accountedFor = (review) =>
  review.moves
    .map((_, step) => review.playedAt(step))
    .reduce((sum, { luck, cost }) => sum + luck - cost, review.points[0].chance);

/** With timers that run when they are told to. */
function exerciseAt(review, step) {
  const timers = new Set<() => void>();
  const after = (_, task) => (timers.add(task), () => timers.delete(task));
  function runOut() {
    for (const task of timers) if (timers.delete(task)) task();
  }
  return { exercise: new Exercise(review, step, solverWithoutWorker(), after), runOut };
}

/** Plays to a foundation when it can, else the waste's card, else draws. */
function hastyGame(deal) {
  const automation = { autoMove: 'safe', autoFinish: true };
  let game = newGame({ variant: SEASONS, deal }, automation);
  for (;;) {
    const legal = legalMoves(VARIANTS[SEASONS], game.position);
    const move = [
      foundationMoves(VARIANTS[SEASONS], game.position),
      legal.filter(([from]) => from === 'w'),
      legal.filter((each) => each === 'sw'),
    ]
      .flat()
      .at(0);
    if (!move) return game;
    game = play(game, move, automation);
  }
}

test('the coach’s own game has no mistake, and luck accounts for all that the chance does', async () => {
  const { moves } = playDeal(coachFor(SEASONS), 5310);
  const review = await reviewOf(gameAfter({ game: SEASONS, deal: 5310, moves: moves.join(' ') }));
  const { points, mistakes, state, decisions } = review;
  expect(decisions.kept).toBe(decisions.count);
  expect(describeBest(review, review.best)).toMatch(/^Move \d+ .* The obvious choice, .* would have /);
  expect([state, mistakes, points.length]).toEqual(['done', [], moves.length + 1]);
  expect(accountedFor(review)).toBeCloseTo(points.at(-1).chance);
});

test('in Czarina, the card that a fill brings is luck, and no fault of the move that made the space', async () => {
  const { moves } = playDeal(coachFor('czarina'), 6);
  const review = await reviewOf(gameAfter({ game: 'czarina', deal: 6, moves: moves.join(' ') }));
  const { points, mistakes } = review;
  expect(mistakes).toEqual([]);
  expect(accountedFor(review)).toBeCloseTo(points.at(-1).chance);
  const luckyFills = moves
    .map((_, step) => review.playedAt(step))
    .filter(({ move, luck }) => move !== 'sw' && Math.abs(luck) > 0.05);
  expect(luckyFills.length).toBeGreaterThan(0);
  for (const played of luckyFills)
    expect(describePlayed(played)).toContain(cardName(played.position.s.at(-1)));
});

test('a careless game has three costliest decisions, each with a legal line that is better', async () => {
  const review = await reviewOf(gameAfter({ ...careless(20), deal: 2 }));
  const costs = review.points
    .slice(0, review.lostFrom)
    .map(({ cost }) => cost)
    .sort((a, b) => b - a);
  expect(review.mistakes.map((step) => review.points[step].cost)).toEqual(costs.slice(0, 3));
  for (const step of review.mistakes) {
    const { better } = review.points[step];
    expect(better[0]).not.toBe('sw');
    positionsAlong(SEASONS, review.standings[step].position, better);
    expect(describePlayed(review.playedAt(step))).toMatch(
      `Move ${step + 1} drew a card, and buried the ${cardName(review.standings[step].position.w.at(-1))}. That choice took your chance from`,
    );
  }
});

test('a better line is shown whole, and playing what is shown gets the chance that was promised', async () => {
  const review = await reviewOf(hastyGame(41200));
  const costly = review.points.flatMap(({ better }, step) =>
    better && review.standings[step].position.s.length > 1 ? step : [],
  );
  expect(costly.filter((step) => review.points[step].better.length > 2).length).toBeGreaterThan(0);
  for (const step of costly) {
    const { exercise } = exerciseAt(review, step);
    // Each move is found again from its words alone.
    const { variant } = review;
    let position = exercise.start;
    const labels = describeLine(review, exercise);
    for (const label of labels.slice(0, -1))
      position = applyMoves(variant, position, [
        legalMoves(variant, position).find((move) => moveLabel(position, move) === label),
      ]);
    expect(labels.at(-1)).toBe('a draw from the stock');
    expect(coachFor(SEASONS).chanceOfUncovering(viewOf(position), 'sw')).toBeCloseTo(exercise.chance, 2);
    expect(describeIdea(review, exercise)).toMatch(/^[A-Z].{10,90}\.$/);
  }
});

test('a hinted or automatic move is never a mistake', async () => {
  const game = hastyGame(41200);
  const asAdvised = { ...game, turns: game.turns.map((turn) => ({ ...turn, advised: true })) };
  const review = await reviewOf(asAdvised);
  expect(review.points.some(({ cost }) => cost > 0.03)).toBe(true);
  expect([review.mistakes, review.best, review.decisions.count]).toEqual([[], undefined, 0]);
});

test('a game of hints alone is stored as such, and no hint that took no look is faulted', async () => {
  const { table, advisor, play, browser } = await tabAfter({ game: SEASONS, deal: 617 });
  await table.store.set('autoMove', 'safe');
  const fair = [];
  while (table.position.s.length > 1) {
    await advisor.hint();
    if (advisor.hinted.basis === 'fair') fair.push(table.game.moves);
    await play(advisor.hinted.move);
  }
  const review = await reviewOf((await browser.openTab()).table.game);
  expect(review.mistakes).toEqual([]);
  expect(fair.length).toBeGreaterThan(50);
  expect(fair.filter((step) => review.points[step].cost > 0)).toEqual([]);
});

test('it marks where the win really went, and invites no play after that', async () => {
  const moves =
    'dx ax sw wc sw wa ba sw we sw wb sw wd sw wx sw sw we sw wb sw wc dc wd sw sw wb sw sw sw sw wa sw sw wc sw wc sw wa sw wx sw wa sw sw wa sw wc sw wd sw sw sw sw wa sw wb sw wx sw sw wb sw sw wx sw wx sw wa sw wx cx cx ax ax sw we sw wd sw wx sw wc sw wx sw wd sw wx ex cx ex cx ex cx ex cx we';
  const review = await reviewOf(gameAfter({ game: SEASONS, deal: 16436, moves }));
  const { step, isProved } = review.turning;
  const verdictAt = (at) => solve(SEASONS, review.standings[at].position, { positions: 300_000 }).verdict;
  expect([verdictAt(step), verdictAt(step + 1), isProved]).toEqual(['winnable', 'lost', true]);
  expect(describeFate(review)).toMatch(
    new RegExp(
      `^The game could be won until move ${step + 1}(, where there was a better move|. It went by bad luck)`,
    ),
  );
  expect(describeOutlook(review, review.moves.length)).toBe('Lost');
  expect(review.mistakes[0]).toBeLessThanOrEqual(step);
  for (const at of review.points.flatMap(({ better }, n) => (better ? n : [])))
    expect(exerciseAt(review, at).exercise.takesMoves).toBe(at <= step);
});

test('a loss that no move could have foreseen is called luck', async () => {
  const games = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((deal) => playDeal(coachFor('czarina'), deal));
  const isWinnable = ({ deal }) =>
    solve('czarina', positionAfter({ game: 'czarina', deal }), { positions: 100_000 }).verdict === 'winnable';
  const { deal, moves } = games.find((game) => !game.won && isWinnable(game));
  const review = await reviewOf(gameAfter({ game: 'czarina', deal, moves: moves.join(' ') }));
  expect([review.turning.cause, review.mistakes]).toEqual(['luck', []]);
});

test.each([
  ['Four Seasons', () => gameAfter({ ...careless(20), deal: 2 })],
  ['Four Leaf Clovers', () => gameAfter(LOST_CLOVERS)],
])(
  'in %s a try is judged, a poor one is taken back, and a good one leads to the whole line',
  async (_, game) => {
    const review = await reviewOf(game());
    const [step] = review.mistakes;
    const { exercise, runOut } = exerciseAt(review, step);
    await exercise.attempt([review.moves[step]]);
    expect([exercise.judgement.code, exercise.takesMoves]).toEqual(['same', false]);
    runOut();
    expect([exercise.position, exercise.takesMoves]).toEqual([exercise.start, true]);

    const others = legalMoves(review.variant, exercise.start).filter(
      (move) => ![review.moves[step], exercise.line[0]].includes(move),
    );
    for (const move of others.slice(0, 3)) {
      const other = exerciseAt(review, step).exercise;
      await other.attempt([move]);
      if (other.judgement.code === 'worse') expect(other.judgement.chance).toBeLessThan(other.chance);
      else expect(['sound', 'loses']).toContain(other.judgement.code);
    }

    await exercise.attempt([exercise.line[0]]);
    runOut();
    expect([exercise.judgement.code, exercise.shown]).toEqual(['best', exercise.line.length]);
    expect(exercise.position).toEqual(applyMoves(review.variant, exercise.start, exercise.line));
  },
);

test('no move is judged by a card that could not be seen', async () => {
  const solver = solverWithoutWorker();
  const asked = [];
  const game = gameAfter(careless(6));
  await reviewOf(game, {
    ask: (topic, question) => (
      topic === 'weigh' && asked.push(JSON.stringify(question)),
      solver.ask(topic, question)
    ),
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
  expect([others, describeFate(review)]).toEqual([
    [],
    expect.stringContaining(`The game could be won until move ${step + 1}, where there was a better move.`),
  ]);
  expect(isWon(positionsAlong(CLOVERS.game, before, review.points[step].better).at(-1))).toBe(true);
  expect(solve(CLOVERS.game, after, { positions: 300_000 }).verdict).toBe('lost');
});

test('emptying the last pile with a King at the bottom is named as the cause', async () => {
  const lost = POSITIONS.find(({ deal, legal }) => deal === 28 && legal === 'bd bx db di id km mk');
  const review = await reviewOf(gameAfter(lost));
  expect(describeFate(review)).toBe(
    'The game could be won until move 42, where there was a better move. The last card must be a King from the bottom of a pile, and that move left none.',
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
  expect([table.isFirstWin, table.wasWonBefore]).toEqual([true, false]);
  dealer.newDeal();
  await rest();
  dealer.tryAgain(id, won, 10);
  await rest();
  expect([table.position, table.game.assisted]).toEqual([positionAfter(upTo(CLOVERS, won.moves - 10)), true]);
  expect((await browser.openTab()).table.position).toEqual(table.position);
  await play(words(CLOVERS.moves).slice(-10).join(' '));
  expect([isFinished(table.game), table.store.stats(CLOVERS.game)]).toEqual([true, stats]);
  expect(describeNoRecord(table.game, table.wasWonBefore)).toBe(
    'You had won this game already, so it does not count again.',
  );
  expect(table.isFirstWin).toBe(false);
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

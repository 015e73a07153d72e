import { expect, test } from 'vitest';
import { isFinished } from '@/lib/game/game';
import { AUTO_MOVE_MODES } from '@/lib/rules/automatic';
import { positionToText } from '@/lib/rules/position';
import { RELATIVE_IDS } from '@/lib/rules/variants';
import { advise } from '@/lib/solver/coach/advise';
import { viewOf } from '@/lib/solver/coach/view';
import { solve } from '@/lib/solver/solve';
import { outlookOf } from '@/lib/table/advice/unasked';
import { cardName } from '@/lib/text/names';
import { coachFor } from '@/tools/coach/models';
import { playDeal } from '@/tools/coach/play';
import { gameAfter } from '@/tests/game/games';
import { positionAfter, POSITIONS, firstOfEach, winOf } from '@/tests/cases';
import { opening, positionsAlong, solverWithoutWorker } from '@/tests/solver/support';
import { rest, Browser, tabAfter } from './support.svelte';

const SEASONS = 'four-seasons';

/** Found by playing, since new weights win and lose other deals. */
function coachesFirstGame({ won }) {
  for (let deal = 2; ; deal++) {
    const game = playDeal(coachFor(SEASONS), deal);
    if (game.won === won) return game;
  }
}

/** Takes a hint for every move, and returns them all. No position may come round again. */
async function followHints({ table, advisor, play, announcer }) {
  const [seen, hints] = [new Set(), []];
  while (!isFinished(table.game)) {
    expect(seen).not.toContain(positionToText(table.position));
    seen.add(positionToText(table.position));
    await advisor.hint();
    hints.push({ ...advisor.hinted, position: table.position, spoken: announcer.spoken.text });
    await play(advisor.hinted.move);
  }
  return hints;
}

test.each(AUTO_MOVE_MODES)(
  'hints win positions that Always would lose, with auto-move %s',
  async (autoMove) => {
    for (const start of firstOfEach((each) => each.lostUnderAlways, 3)) {
      const tab = await tabAfter(start);
      const { game } = tab.table;
      await tab.table.store.set('autoMove', autoMove);
      await tab.table.store.set('autoFinish', true);
      // The change acts at once, and may be what loses the game.
      tab.table.advance(game, { type: 'handed-over' });
      expect(tab.table.position).toEqual(game.position);
      await followHints(tab);
      expect(isFinished(tab.table.game)).toBe(true);
    }
  },
);

test('in a deal that the coach wins, the hints are its own moves, and none fills a space blind', async () => {
  const { deal, moves } = coachesFirstGame({ won: true });
  const hints = await followHints(await tabAfter({ game: SEASONS, deal }));
  const beforeTheLastCard = hints.filter(({ position }) => position.s.length > 1);
  expect(beforeTheLastCard.map(({ move }) => move)).toEqual(moves.slice(0, beforeTheLastCard.length));
  expect(hints.filter(({ basis, move }) => basis !== 'fair' || /^s[^w]/.test(move))).toEqual([]);
});

test('in a deal that the coach loses, hints still win, and own up to each look at the stock', async () => {
  const { deal, moves } = coachesFirstGame({ won: false });
  const hints = await followHints(
    await tabAfter({ game: SEASONS, deal }, new Browser(), { positions: 30_000 }),
  );
  const first = hints.findIndex(({ basis }) => basis === 'peeked');
  expect(hints.slice(0, first).map(({ move }) => move)).toEqual(moves.slice(0, first));
  expect(hints[first].move).not.toBe(moves[first]);
  for (const { basis, spoken } of hints)
    expect(spoken.includes('a look at the stock')).toBe(basis === 'peeked');
});

test('Take me back does not blame a move that lost only by the order of the stock', async () => {
  const { deal, moves } = coachesFirstGame({ won: false });
  const [unlucky, careless] = [moves.join(' '), 'sw '.repeat(46)];
  for (const [line, isSound] of [
    [{ deal, moves: unlucky }, true],
    [{ deal: 2, moves: careless }, false],
    // So little chance is left here that burying a card that could go up costs under two points.
    [{ game: 'czarina', deal: 78014, moves: careless }, false],
  ]) {
    const { advisor, note } = await tabAfter({ game: SEASONS, ...line });
    await advisor.takeMeBack();
    expect(note()).toContain('can be won from here');
    expect(note().includes('finds no fault with that move')).toBe(isSound);
  }
});

test('a space is kept for a card that needs it, and that card is not buried', async () => {
  const { advisor, play, table, announcer } = await tabAfter({ game: SEASONS, deal: 5310, moves: 'ax' });
  while (table.position.w.at(-1) !== '4S') {
    await advisor.hint();
    expect(announcer.spoken.text).toContain('No card is worth a space yet');
    await play(advisor.hinted.move);
  }
  await advisor.hint();
  expect(advisor.hinted).toMatchObject({ move: 'wa', basis: 'fair' });
});

test('with no answer from the solver, the hint is the coach’s move', async () => {
  const { table, advisor } = await tabAfter({ game: SEASONS, deal: 1 }, new Browser(), { positions: 1 });
  await advisor.hint();
  const [move] = coachFor(SEASONS).decide(viewOf(table.position)).moves;
  expect(advisor.hinted).toMatchObject({ move, basis: 'fair' });
});

test('a guess in Four Leaf Clovers is never a move that is known to lose', () => {
  const variant = 'four-leaf-clovers';
  const briefly = (position) => solve(variant, position, { positions: 1000 });
  const seen = [];
  for (let position = opening(variant, 7058); seen.length < 8;) {
    seen.push(positionToText(position));
    const { moves } = advise(coachFor(variant), { variant, position, seen }, briefly);
    position = positionsAlong(variant, position, moves.slice(0, 1))[1];
    expect(briefly(position).verdict).not.toBe('lost');
  }
});

test.each(RELATIVE_IDS.flatMap((game) => ['safe', 'always'].map((autoMove) => [game, autoMove])))(
  'hints win %s with auto-move %s, and name no card of the stock',
  async (game, autoMove) => {
    const tab = await tabAfter({ game, deal: winOf(game).deal });
    await tab.table.store.set('autoMove', autoMove);
    await tab.table.store.set('autoFinish', true);
    const hints = await followHints(tab);
    expect(isFinished(tab.table.game)).toBe(true);
    const early = hints.filter(({ position, spoken }) =>
      position.s.some((card) => spoken.includes(cardName(card))),
    );
    expect(early).toEqual([]);
  },
);

test('a hint that is unsure comes after a short search, and gives way to what a longer one finds', async () => {
  const hopeless = POSITIONS.find(
    (each) =>
      each.game === 'four-leaf-clovers' &&
      each.verdict === 'lost' &&
      [1, 50_000].map((positions) => solve(each.game, positionAfter(each), { positions }).verdict).join() ===
        'unknown,lost' &&
      outlookOf(gameAfter(each)) === 'open',
  );
  const { advisor, solver } = await tabAfter(hopeless);
  const { ask } = solver;
  const budgets = [];
  let goOn;
  solver.ask = async (topic, question) => {
    if (topic === 'advise') budgets.push(question.ms);
    if (budgets.length === 1) return solverWithoutWorker(1).ask(topic, question);
    if (topic === 'advise') await new Promise((resolve) => (goOn = resolve));
    return ask(topic, question);
  };
  const asked = advisor.hint();
  await rest();
  expect([advisor.hinted.basis, budgets]).toEqual(['guess', [600, 3000]]);
  goOn();
  await asked;
  expect([advisor.hinted, advisor.prospect.kind]).toEqual([undefined, 'lost']);
});

test('the chance shows as soon as it is chosen, whatever was shown before', async () => {
  const { table, advisor } = await tabAfter({ game: 'four-seasons', deal: 617, moves: 'sw' });
  for (const wasShown of [false, true]) {
    await Promise.all([table.store.set('showChance', false), table.store.set('showVerdict', wasShown)]);
    await rest();
    await Promise.all([table.store.set('showChance', true), table.store.set('showVerdict', true)]);
    await rest();
    expect(advisor.prospect.kind).toBe('chance');
  }
});

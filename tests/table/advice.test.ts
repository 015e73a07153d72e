import { expect, test } from 'vitest';
import { history, newGame, play, restart } from '@/lib/game/game';
import { MANUAL } from '@/lib/rules/automatic';
import { Oracle } from '@/lib/table/advice/oracle';
import { findWayBack } from '@/lib/table/advice/way-back';
import { firstOfEach } from '@/tests/cases';
import { gameAfter } from '@/tests/game/games';
import { solverWithoutWorker } from '@/tests/solver/support';

const newOracle = () => new Oracle(solverWithoutWorker());

test.each(firstOfEach((each) => each.verdict === 'lost', 2))(
  'the way back from a lost $game/$deal',
  async (lost) => {
    const oracle = newOracle();
    const game = gameAfter(lost);
    const { cursor } = await findWayBack(game, oracle, solverWithoutWorker());
    const verdictAt = async (at) => (await oracle.ask(game.variant, history(game)[at], 0))?.verdict;
    expect(await verdictAt(cursor)).toBe('winnable');
    expect(await verdictAt(cursor + 1)).not.toBe('winnable');
  },
);

test('the way back stops at a restart', async () => {
  const [lost] = firstOfEach((each) => each.verdict === 'lost', 1);
  const first = gameAfter(lost);
  const again = lost.moves
    .split(' ')
    .reduce((game, move) => play(game, move, MANUAL), restart(first, MANUAL));
  const [once, twice] = await Promise.all(
    [first, again].map((game) =>
      findWayBack(game, newOracle(), solverWithoutWorker()).then(({ cursor }) => cursor),
    ),
  );
  expect(twice).toBe(first.cursor + 1 + once);
});

test('there is no way back in a deal that was never winnable', async () => {
  const oracle = newOracle();
  const game = newGame({ variant: 'four-seasons', deal: 1 }, MANUAL);
  oracle.learnLost(game.position);
  expect(await findWayBack(game, oracle, solverWithoutWorker())).toBe('none');
});

import { expect, test } from 'vitest';
import { history, isFinished, newGame, play, restart } from '@/lib/game/game';
import { MANUAL } from '@/lib/rules/automatic';
import { AUTO_MOVE_MODES } from '@/lib/rules/automatic';
import { positionToText } from '@/lib/rules/position';
import { solve } from '@/lib/solver/solve';
import { Oracle } from '@/lib/table/advice/oracle';
import { findWayBack } from '@/lib/table/advice/way-back';
import { positionAfter, POSITIONS } from '@/tests/cases';
import { gameAfter } from '@/tests/game/games';

/** The real solver without its worker, on a budget of positions so that every run is the same. */
function newOracle() {
  const asked = { count: 0 };
  const solver = {
    cancel: () => undefined,
    solve: (variant, position) => {
      asked.count++;
      return Promise.resolve(solve(variant, position, { positions: 300_000 }));
    },
  };
  return { oracle: new Oracle(solver), asked };
}

const firstOfEach = (wanted, count) =>
  ['four-seasons', 'four-leaf-clovers'].flatMap((game) =>
    POSITIONS.filter((each) => each.game === game && wanted(each)).slice(0, count),
  );

test.each(AUTO_MOVE_MODES)(
  'hints win positions that Always would lose, with auto-move %s',
  async (autoMove) => {
    for (const start of firstOfEach((each) => each.lostUnderAlways, 3)) {
      const { oracle, asked } = newOracle();
      const seen = new Set([positionToText(positionAfter(start))]);
      let game = gameAfter(start);
      while (!isFinished(game)) {
        const { moves } = await oracle.ask(game.variant, game.position, 0);
        game = play(game, moves[0], { autoMove, autoFinish: true }, moves.slice(1));
        expect(seen).not.toContain(positionToText(game.position));
        seen.add(positionToText(game.position));
      }
      expect(asked.count).toBe(1);
    }
  },
);

test.each(firstOfEach((each) => each.verdict === 'lost', 2))(
  'the way back from a lost $game/$deal',
  async (lost) => {
    const { oracle } = newOracle();
    const game = gameAfter(lost);
    const cursor = await findWayBack(game, oracle);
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
    [first, again].map((game) => findWayBack(game, newOracle().oracle)),
  );
  expect(twice).toBe(first.cursor + 1 + once);
});

test('there is no way back in a deal that was never winnable', async () => {
  const { oracle } = newOracle();
  const game = newGame({ variant: 'four-seasons', deal: 1 }, MANUAL);
  oracle.learnLost(game.position);
  expect(await findWayBack(game, oracle)).toBe('none');
});

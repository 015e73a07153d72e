import { describe, expect, test } from 'vitest';
import { automaticMoves, leftBySafe } from '@/lib/rules/automatic';
import { applyMoves, foundationMoves } from '@/lib/rules/moves';
import { positionFromText } from '@/lib/rules/position';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { solverFor } from '@/lib/solver/games';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { Search } from '@/lib/solver/search/search';
import { solve } from '@/lib/solver/solve';
import { closeCallsOf } from '@/tools/solver/close-calls';
import { seededRandom } from '@/tools/solver/random';
import { firstDeals } from '@/tools/solver/report';
import { trySafe } from '@/tools/solver/safe-trial';
import { positionAfter, POSITIONS } from '@/tests/cases';
import { midGame, SAFE, smallPosition } from './support';

function isWonWithSafe(variant, position) {
  const game = solverFor(variant);
  const search = new Search(game.exact(puzzleOf(variant, position)), game.style);
  search.advance(400_000);
  return search.state === 'won';
}

test('Safe loses no position that the reference wins', () => {
  const notWon = POSITIONS.filter(({ verdict }) => verdict === 'winnable').filter((each) => {
    const [variant, position] = [VARIANTS[each.game], positionAfter(each)];
    // In the others, only the proved part of the rule applies.
    return solverFor(variant).hasteCanLose(puzzleOf(variant, position)) && !isWonWithSafe(variant, position);
  });
  expect(notWon).toEqual([]);
});

test.each(VARIANT_IDS.filter((id) => VARIANTS[id].stock !== 'none'))(
  'Safe keeps the close calls of %s',
  (id) => {
    const variant = VARIANTS[id];
    // These are the nearest to the rule's limits. `npm run study:safe` tries them all.
    const positions = closeCallsOf(id).filter(
      (position, at) =>
        at < 2 || position.s.length > 7 || variant.tableau.some((pile) => position[pile].length === 0),
    );
    expect(positions.filter((position) => !isWonWithSafe(variant, position))).toEqual([]);
    expect(trySafe(variant, positions[0], 100_000)).toBe('won-unless-hasty');
  },
);

test('the solver wins a made-up position that Safe loses', () => {
  const position = positionFromText(
    'a:7C b:4S3S2C c:4D d:4C e:QC w:2D2S3C7SKC x:KHKSKD ' +
      's:2H9CJS7D8DJH6H7H8H6CAS6D6SAHTS8SJC3D5S9H5CJD4HTDTHTC5D3HQS8CQD5H9DQH9SACAD',
  );
  expect(trySafe(VARIANTS['four-seasons'], position, 100_000)).toBe('lost-by-safe');
  expect(solve('four-seasons', position, {}).verdict).toBe('winnable');
});

describe.each(VARIANT_IDS)('%s', (id) => {
  const variant = VARIANTS[id];

  test('each card that fits once Safe is done has a reason, whatever the order of the stock', () => {
    for (const seed of firstDeals(15)) {
      const start = seed % 3 ? smallPosition(variant, seededRandom(seed)) : midGame(id, seededRandom(seed));
      const position = applyMoves(variant, start, automaticMoves(variant, start, SAFE));
      const left = leftBySafe(variant, position);
      expect(left.map(({ pile }) => `${pile}x`)).toEqual(foundationMoves(variant, position));
      if (position.s) expect(leftBySafe(variant, { ...position, s: position.s.toReversed() })).toEqual(left);
    }
  });
});

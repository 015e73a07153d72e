import { describe, expect, test } from 'vitest';
import { positionFromText } from '@/lib/rules/position';
import { MAIN_IDS, VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { solverFor } from '@/lib/solver/games';
import { careful, puzzleOf } from '@/lib/solver/search/puzzle';
import { Search } from '@/lib/solver/search/search';
import { solve } from '@/lib/solver/solve';
import { seededRandom } from '@/tools/solver/random';
import { trySafe } from '@/tools/solver/safe-trial';
import { positionAfter, POSITIONS } from '@/tests/cases';
import { opening, plainVerdict, smallPosition } from './support';

function stateOf(graph, { style }, positions) {
  const search = new Search(graph, style);
  search.advance(positions);
  return search.state;
}

function looseState(variant, position) {
  const game = solverFor(variant);
  return stateOf(game.loose.graph(careful(puzzleOf(variant, position))), game, 20_000);
}

function exactVerdict(variant, position) {
  if (variant === VARIANTS[variant.id]) return solve(variant.id, position, {}).verdict;
  const game = solverFor(variant);
  const state = stateOf(game.exact(careful(puzzleOf(variant, position))), game, 20_000);
  return { won: 'winnable', exhausted: 'lost' }[state];
}

/** No position with twelve piles and a space can be searched in full, so Simplicity's rules are tried on five. */
const searchable = (variant) =>
  variant.stock !== 'none' && variant.tableau.length > 5
    ? { ...variant, tableau: variant.tableau.slice(0, 5) }
    : variant;

describe.each(VARIANT_IDS)('%s', (id) => {
  const variant = searchable(VARIANTS[id]);

  test.each([false, true])('every pruning agrees with plain exhaustive search (Safe: %s)', (safe) => {
    const counts = { winnable: 0, lost: 0, unknown: 0 };
    for (let seed = 0; seed < 2000 && Math.min(counts.winnable, counts.lost) <= 20; seed++) {
      const position = smallPosition(variant, seededRandom(seed, +safe));
      const verdict = plainVerdict(variant, position, { safe, limit: 150 });
      counts[verdict]++;
      if (verdict === 'unknown') continue;
      expect(exactVerdict(variant, position), `seed ${seed}`).toBe(verdict);
      if (solverFor(variant).loose && verdict === 'winnable')
        expect(looseState(variant, position)).toBe('won');
    }
    expect(counts.winnable).toBeGreaterThan(20);
    expect(counts.lost).toBeGreaterThan(20);
  });
});

describe.each(MAIN_IDS)('%s', (id) => {
  test('no verdict disagrees with the reference, and half are reached at a small budget', () => {
    const known = POSITIONS.filter(({ game, verdict }) => game === id && verdict !== 'unknown');
    const answers = known.map((each) => solve(id, positionAfter(each), { positions: 4000 }).verdict);
    expect(known.filter(({ verdict }, at) => ![verdict, 'unknown'].includes(answers[at]))).toEqual([]);
    expect(answers.filter((answer) => answer !== 'unknown').length).toBeGreaterThan(known.length / 2);
  });
});

test('the looser Four Seasons refutes no position that the reference wins', () => {
  const winnable = POSITIONS.filter(({ game, verdict }) => game === 'four-seasons' && verdict === 'winnable');
  expect(
    winnable.filter((each) => looseState(VARIANTS[each.game], positionAfter(each)) === 'exhausted'),
  ).toEqual([]);
});

test('the looser Four Seasons proves a loss that the reference search gave up on', () => {
  const hard = POSITIONS.find(
    ({ game, deal, verdict }) => game === 'four-seasons' && deal === 17 && verdict === 'unknown',
  );
  expect(solve('four-seasons', positionAfter(hard), { positions: 100_000 })).toEqual({ verdict: 'lost' });
});

test('a base card that is needed as a bridge is not forced up, by the solver or by Safe', () => {
  const position = positionFromText(
    'a:2DAS b:4D c:2S d:8H7D e:JH s:7S9H6C x:QCQHKHQS ' +
      'w:THTDJSTS8CTC8D9SJCJD7H5H6S9D6H7C4S9C8S4C5D3C6D2C4H3DAD5S3S5CAHKS3H2HACQDKCKD',
  );
  expect(trySafe(VARIANTS['four-seasons'], position, 20_000)).toBe('won-unless-hasty');
  expect(solve('four-seasons', position, {}).verdict).toBe('winnable');
});

test('Four Leaf Clovers is lost at once with no King at the bottom of a pile', () => {
  const position = opening('four-leaf-clovers', 6);
  expect(Object.values(position).map(([bottom]) => bottom?.[0])).not.toContain('K');
  expect(solve('four-leaf-clovers', position, { positions: 1 })).toEqual({ verdict: 'lost' });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { automaticMoves, leftBySafe } from '@/lib/rules/automatic';
import { applyMove, legalMoves } from '@/lib/rules/moves';
import { isWon } from '@/lib/rules/position';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { solverFor } from '@/lib/solver/games';
import { FastPosition } from '@/lib/solver/search/fast-position';
import { mix } from '@/lib/solver/search/graph';
import { PositionTable } from '@/lib/solver/search/position-table';
import { hasty, puzzleOf } from '@/lib/solver/search/puzzle';
import { midGame, oneOf, positionsAlong, randoms, SAFE, smallPosition } from './support';

function childrenOf(graph, packed) {
  const children = [];
  const child = packed.slice();
  graph.expand(packed, child, (code) => children.push({ code, packed: child.slice() }));
  return children;
}

const anyPosition = (id, random) =>
  random() < 0.5 ? midGame(id, random) : smallPosition(VARIANTS[id], random);

describe.each(VARIANT_IDS)('%s', (id) => {
  const variant = VARIANTS[id];
  const game = solverFor(variant);
  const unordered = (position) =>
    [...variant.tableau.map((pile) => position[pile].join()).sort(), position.w, position.x].join('|');

  /** The two reasons to offer less than every move, stated by the rules alone. */
  function expectedMoves(position, inHaste) {
    const isHopeless = !position.s && !variant.tableau.some((pile) => position[pile][0]?.[0] === 'K');
    if (isHopeless) return { moves: [] };
    const moves = legalMoves(variant, position);
    const left = leftBySafe(variant, position)
      .filter(({ code }) => !(inHaste && ['bridge', 'fill'].includes(code)))
      .map(({ pile }) => pile);
    const forced = moves.filter(([from, to]) => to === 'x' && !left.includes(from));
    if (forced.length > 0) return { forced };
    return { moves: moves.filter(([from, to]) => from !== 's' || to === 'w') };
  }

  test('along a random walk, the packed form offers what the rules allow', () => {
    const walk = fc.property(randoms, fc.boolean(), (random, inHaste) => {
      let position = anyPosition(id, random);
      const puzzle = puzzleOf(VARIANTS[id], position);
      const graph = game.exact(inHaste ? hasty(puzzle) : puzzle);
      const codes = [];
      let packed = graph.start;
      while (codes.length < 20) {
        expect(graph.isWon(packed)).toBe(isWon(position));
        const children = childrenOf(graph, packed);
        const offered = children.map(({ code }) => graph.line([...codes, code]).at(-1));
        const results = (moves) =>
          new Set(moves.map((move) => unordered(applyMove(variant, position, move))));
        const { forced, moves } = expectedMoves(position, inHaste);
        if (forced) expect(offered).toEqual([expect.toBeOneOf(forced)]);
        else {
          const expected = results(moves);
          expected.delete(unordered(position));
          expect(results(offered)).toEqual(expected);
        }
        if (children.length === 0) return;
        const chosen = oneOf(children, random);
        position = positionsAlong(id, position, [offered[children.indexOf(chosen)]])[1];
        codes.push(chosen.code);
        packed = chosen.packed;
      }
    });
    fc.assert(walk, { seed: 1, numRuns: 120 });
  });

  test('the quick position agrees with the rules on building, going up and Safe', () => {
    const agrees = fc.property(randoms, (random) => {
      const position = anyPosition(id, random);
      const fast = new FastPosition(puzzleOf(VARIANTS[id], position));
      const moves = [];
      let anySafe = false;
      for (let from = 0; from <= fast.waste; from++) {
        if (fast.heights[from] === 0) continue;
        const card = fast.top(from);
        if (fast.fitsFoundation(card)) moves.push(fast.name(from, fast.foundation));
        anySafe ||= fast.fitsFoundation(card) && fast.isSafe(card);
        for (let to = 0; to < fast.waste; to++) {
          if (fast.builds(card, fast.top(to))) moves.push(fast.name(from, to));
        }
      }
      expect(moves.sort()).toEqual(
        legalMoves(variant, position)
          .filter(([from]) => from !== 's')
          .sort(),
      );
      expect(anySafe).toBe(automaticMoves(variant, position, SAFE).length > 0);
    });
    fc.assert(agrees, { seed: 2, numRuns: 100 });
  });
});

test('the table keeps every position as it grows, and knows each again', () => {
  const table = new PositionTable(2);
  const positions = Array.from({ length: 30_000 }, (_, at) => Int32Array.of(at % 200, Math.floor(at / 200)));
  expect(positions.every((position, at) => table.add(position) === at)).toBe(true);
  expect(positions.every((position) => table.add(position) === -1)).toBe(true);
  const read = new Int32Array(2);
  table.read(29_999, read);
  expect(read).toEqual(positions[29_999]);
});

test('positions with the same hash are still told apart', () => {
  const table = new PositionTable(2);
  const twins = [1, 2].map((first) => Int32Array.of(first, mix(0, first)));
  expect(twins[0].reduce(mix, 0)).toBe(twins[1].reduce(mix, 0));
  expect(twins.map((twin) => table.add(twin))).toEqual([0, 1]);
});

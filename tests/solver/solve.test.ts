import { describe, expect, test } from 'vitest';
import { isFinished, newGame, play } from '@/lib/game/game';
import { movesOf } from '@/lib/game/turns';
import { MANUAL } from '@/lib/rules/automatic';
import { AUTO_MOVE_MODES } from '@/lib/rules/automatic';
import { isWon, positionToText } from '@/lib/rules/position';
import { isMain, VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { solverFor } from '@/lib/solver/games';
import { replay } from '@/lib/solver/replay';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { shorten } from '@/lib/solver/search/shorten';
import { solve } from '@/lib/solver/solve';
import { median } from '@/tools/solver/report';
import { DEALS, positionAfter, TALL_PILES, words } from '@/tests/cases';
import { opening, positionsAlong, SAFE } from './support';

describe.each(VARIANT_IDS)('%s', (id) => {
  const references = DEALS.filter(({ game, win }) => game === id && win).slice(0, 10);
  const lines = new Map();
  function lineOf(deal) {
    if (!lines.has(deal)) lines.set(deal, solve(id, opening(id, deal), { positions: 300_000 }).moves);
    return lines.get(deal);
  }

  test.each(references)('the line for deal $deal wins and looks purposeful', ({ deal }) => {
    const line = lineOf(deal);
    const positions = positionsAlong(id, opening(id, deal), line);
    expect(isWon(positions.at(-1))).toBe(true);
    expect(new Set(positions.map(positionToText)).size).toBe(positions.length);
    line.slice(1).forEach((move, at) => {
      if (line[at] === 'sw' && move[0] === 'w') expect(positions[at][move[1]], 'a space').not.toEqual([]);
      else if (move !== 'wx' && line[at][1] !== 'w') expect(move[0], 'moved twice').not.toBe(line[at][1]);
    });
  });

  test.each(AUTO_MOVE_MODES)('following a line wins with auto-move %s', (autoMove) => {
    for (const { deal } of references) {
      const line = lineOf(deal);
      let game = newGame({ variant: id, deal }, MANUAL);
      while (game.moves < line.length) {
        const [move, ...rest] = line.slice(game.moves);
        const before = game;
        game = play(game, move, { autoMove, autoFinish: false }, { line: rest });
        expect(game).not.toBe(before);
      }
      expect(isFinished(game)).toBe(true);
    }
  });

  test('a line is the very game that Safe plays, with nothing held back', () => {
    for (const { deal } of references.slice(0, 5)) {
      const { moves } = solve(id, opening(id, deal), {});
      let game = newGame({ variant: id, deal }, SAFE);
      for (let turn = 0; turn < moves.length && !isFinished(game); turn++) {
        game = play(game, moves[game.moves], SAFE);
      }
      expect(game.turns.flatMap(movesOf)).toEqual(moves);
      expect(isFinished(game)).toBe(true);
    }
  });

  test("shortening mends another solver's rambling wins", () => {
    const saved = references.map(({ deal, win }) => {
      const line = shorten(puzzleOf(VARIANTS[id], opening(id, deal)), words(win), false);
      expect(isWon(positionsAlong(id, opening(id, deal), line).at(-1))).toBe(true);
      return 1 - line.length / words(win).length;
    });
    expect(Math.min(...saved)).toBeGreaterThanOrEqual(0);
    // The reference wins of the relatives ramble less, and those of Czarina hardly can.
    expect(median(saved)).toBeGreaterThan(isMain(id) ? 0.15 : 0);
  });

  test('a won game needs no moves', () => {
    const { deal, win } = references[0];
    const won = positionAfter({ game: id, deal, moves: win });
    expect(solve(id, won, { positions: 0 })).toEqual({ verdict: 'winnable', moves: [] });
  });

  test('running out of positions is unknown, never lost', () => {
    for (const positions of [0, 1, 100]) {
      expect(solve(id, opening(id, references[0].deal), { positions })).toEqual({ verdict: 'unknown' });
    }
  });
});

test('the search stops when the given clock runs out', () => {
  let time = 0;
  const now = () => (time += 10);
  expect(solve('four-seasons', opening('four-seasons', 1), { time: { ms: 50, now } }).verdict).toBe(
    'unknown',
  );
  expect(time).toBeLessThan(100);
});

test.each(TALL_PILES)('a pile of $tallest cards packs like any other', (tall) => {
  const position = positionAfter(tall);
  const game = solverFor(VARIANTS[tall.game]);
  const graph = game.exact(puzzleOf(VARIANTS[tall.game], position));
  const moves = [];
  graph.expand(graph.start, graph.start.slice(), (code) => moves.push(...graph.line([code])));
  for (const move of moves) expect(positionsAlong(tall.game, position, [move])).toHaveLength(2);
  expect(() => solve(tall.game, position, { positions: 20_000 })).not.toThrow();
});

describe('replaying by the rules', () => {
  const variant = VARIANTS['four-leaf-clovers'];
  const start = opening(variant.id, 2);
  const { moves } = solve(variant.id, start, {});

  test('refuses an illegal move and a line that stops short', () => {
    expect(() => replay(variant, start, ['xa', ...moves], false)).toThrow('fails at xa');
    expect(() => replay(variant, start, moves.slice(0, -1), false)).toThrow('stops short');
  });

  test('cuts a stretch that ends where it began', () => {
    const at = moves.findIndex((move, at) => {
      try {
        return positionsAlong(variant.id, start, [...moves.slice(0, at + 1), move[1] + move[0]]);
      } catch {
        return false;
      }
    });
    const looping = moves.toSpliced(at, 0, moves[at], moves[at][1] + moves[at][0]);
    expect(replay(variant, start, looping, false)).toEqual(moves);
  });
});

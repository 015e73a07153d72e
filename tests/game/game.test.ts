import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isGoingInCircles, LONG_RUN } from '@/lib/game/circles';
import {
  canRedo,
  canRestart,
  canUndo,
  history,
  newGame,
  play,
  redo,
  restart,
  rewind,
  undo,
} from '@/lib/game/game';
import { MOST_TURNS, turnsFromText, turnsToText } from '@/lib/game/turns';
import { decodeGame, encodeGame } from '@/lib/progress/games';
import { MANUAL } from '@/lib/rules/automatic';
import { AUTO_MOVE_MODES } from '@/lib/rules/automatic';
import { dealPosition, isPositionOf } from '@/lib/rules/dealing';
import { legalMoves } from '@/lib/rules/moves';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { POSITIONS, TALL_PILES, words } from '@/tests/cases';
import { gameAfter, marathon } from './games';

const SAFE = { autoMove: 'safe', autoFinish: true } as const;

describe.each(VARIANT_IDS)('random play of %s', (variant) => {
  const automation = fc.record({ autoMove: fc.constantFrom(...AUTO_MOVE_MODES), autoFinish: fc.boolean() });
  const action = fc.oneof(
    { weight: 12, arbitrary: fc.nat() },
    fc.constantFrom('undo', 'undo', 'redo', 'restart'),
  );
  const steps = fc.array(fc.tuple(action, automation), { minLength: 30, maxLength: 150, size: 'max' });

  function act(game, choice, settings) {
    if (typeof choice === 'string') return { undo, redo, restart }[choice](game, settings);
    const moves = legalMoves(VARIANTS[variant], game.position);
    return moves.length > 0 ? play(game, moves[choice % moves.length], settings) : game;
  }

  const holds = (check) =>
    fc.assert(
      fc.property(fc.integer({ min: 1, max: LAST_DEAL }), steps, (deal, actions) => {
        let game = newGame({ variant, deal }, actions[0][1]);
        for (const [choice, settings] of actions) {
          const next = act(game, choice, settings);
          check(game, next, choice);
          game = next;
        }
      }),
      { seed: 52, numRuns: 25 },
    );

  test('always has 52 distinct cards', () =>
    holds((_, game) => expect(isPositionOf(VARIANTS[variant], game.position)).toBe(true)));

  test('undo restores exactly, and redo undoes that', () =>
    holds((before, after, choice) => {
      if (after === before || choice === 'undo') return;
      const back = undo(after);
      expect([back.position, back.moves]).toEqual([before.position, before.moves]);
      expect(redo(back)).toEqual(after);
    }));

  test('saving and loading change nothing', () =>
    holds((_, game) => expect(decodeGame(JSON.parse(JSON.stringify(encodeGame(game))))).toEqual(game)));
});

test('opening automatic moves start nothing, and can be undone', () => {
  const game = newGame({ variant: 'four-seasons', deal: 2 }, { autoMove: 'always', autoFinish: true });
  expect(game.position.x).toEqual(['2C', '3C', '4C']);
  expect([game.started, canRestart(game), undo(game).started]).toEqual([false, false, false]);
  expect(undo(game).position).toEqual(dealPosition(VARIANTS['four-seasons'], 2));
});

test('one undo takes back a move with the automatic moves that it caused', () => {
  const game = newGame({ variant: 'four-seasons', deal: 2 }, MANUAL);
  const after = play(game, 'sw', { autoMove: 'always', autoFinish: false });
  expect(after.turns).toEqual([{ played: ['sw'], automatic: ['dx', 'ex'] }]);
  expect(undo(after).position).toEqual(game.position);
});

test('several moves are one turn: counted as those moves, and undone as one', () => {
  const game = newGame({ variant: 'four-seasons', deal: 2 }, MANUAL);
  const after = play(game, ['de', 'ad', 'dc'], MANUAL);
  expect([after.cursor, after.moves, after.position.c]).toEqual([1, 3, ['KC', 'QD']]);
  expect([undo(after).position, redo(undo(after))]).toEqual([game.position, after]);
  expect(play(game, ['de', 'ab'], MANUAL)).toBe(game);
});

test('an illegal move changes nothing', () => {
  const game = newGame({ variant: 'four-seasons', deal: 1 }, SAFE);
  expect(play(game, 'ab', SAFE)).toBe(game);
});

test('a restart can be undone, and neither touches the clock', () => {
  const game = { ...gameAfter(TALL_PILES[0]), elapsed: 5000 };
  const again = restart(game, MANUAL);
  expect(again).toMatchObject({ position: history(game)[0], moves: 0, elapsed: 5000, replayed: true });
  expect(undo(again)).toMatchObject({ position: game.position, moves: game.moves, elapsed: 5000 });
  expect(canRestart(again)).toBe(false);
});

test('a new move drops what could be redone', () => {
  const game = rewind(gameAfter(TALL_PILES[0]), 2);
  expect([canRedo(game), canRedo(play(game, 'sw', MANUAL))]).toEqual([true, false]);
});

test.each([MOST_TURNS, MOST_TURNS + 1, 5000])('after %i moves, at least 1,000 can be undone', (count) => {
  let game = marathon(count);
  expect(game.moves).toBe(count);
  expect(decodeGame(JSON.parse(JSON.stringify(encodeGame(game))))).toEqual(game);
  while (canUndo(game)) game = undo(game);
  expect(count - game.moves).toBeGreaterThanOrEqual(1000);
  expect(game.position).toEqual(marathon(game.moves).position);
});

test('turns have a text form', () => {
  const turns = [
    { played: [], automatic: ['ax'] },
    { played: ['sw'], automatic: ['wx', 'bx'] },
    { restart: true, played: [], automatic: [] },
  ];
  expect(turnsToText(turns)).toBe('AswWB--');
  expect(turnsFromText('AswWB--')).toEqual(turns);
  expect(turnsFromText('swa')).toBeUndefined();
});

describe('going in circles', () => {
  test('is a repeated position', () => {
    expect([1, 2, 3].map((count) => isGoingInCircles(marathon(count)))).toEqual([false, false, true]);
  });

  test('is a long run with nothing going up', () => {
    const moves = words(TALL_PILES[1].moves);
    const after = (count) => gameAfter({ ...TALL_PILES[1], moves: moves.slice(0, count).join(' ') });
    expect([LONG_RUN - 1, LONG_RUN].map((count) => isGoingInCircles(after(count)))).toEqual([false, true]);
  });

  test('never happens while a card is face down', () => {
    const game = gameAfter({ ...POSITIONS[0], moves: 'ax ba ab ba ab' });
    expect([game.moves, isGoingInCircles(game)]).toEqual([5, false]);
  });
});

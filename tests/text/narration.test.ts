import { expect, test } from 'vitest';
import { newGame, play, redo, undo } from '@/lib/game/game';
import { MANUAL } from '@/lib/rules/automatic';
import { narrateGame, narrateTurn, narrateUndo } from '@/lib/text/narration';

const DEALT = newGame({ variant: 'four-seasons', deal: 2 }, MANUAL);

test('a deal is told with its base rank only where that is dealt', () => {
  expect([DEALT, newGame({ variant: 'four-leaf-clovers', deal: 1000 }, MANUAL)].map(narrateGame)).toEqual([
    'Four Seasons, deal 2. The base rank is 2. 1 of 52 cards is on the foundations.',
    'Four Leaf Clovers, deal 1000. 0 of 52 cards are on the foundation.',
  ]);
});

test('a turn of several moves tells each, and sums up those that reached a foundation by themselves', () => {
  const game = play(DEALT, ['ac', 'ba'], { autoMove: 'always', autoFinish: false });
  expect(narrateTurn(game)).toBe(
    'The Queen of diamonds moved to pile C. Pile A is now empty. The Queen of clubs moved to pile A. Pile B is now empty. ' +
      'The 3 of clubs and 4 of clubs moved to the foundations by themselves.',
  );
  expect(narrateUndo(undo(game))).toBe(
    'Undone. The Queen of diamonds is back on pile A. 3 more cards went back too.',
  );
});

test('an automatic move to another pile is played, told and undone like any other', () => {
  const game = redo({ ...DEALT, turns: [{ played: ['ac'], automatic: ['sa'] }] });
  expect(narrateTurn(game)).toMatch(/Pile A is now empty\. The .* moved to pile A\.$/);
  expect(undo(game).position).toEqual(DEALT.position);
});

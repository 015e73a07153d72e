import { expect, test } from 'vitest';
import { lessonFor } from '@/lib/board/guide';
import { dealPosition } from '@/lib/rules/dealing';
import { applyMove, isLegal, legalMoves } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';
import { SEASONS } from '@/tests/rules/positions';

function follow(variant, deal: number) {
  const played = [];
  let position = dealPosition(variant, deal);
  for (
    let lesson;
    (lesson = lessonFor(variant, position, played));
    position = applyMove(variant, position, lesson.move)
  )
    played.push({ ...lesson, position });
  return played;
}

test.each(Object.values(VARIANTS))(
  'the guide to $id points at legal moves, and ends within six',
  (variant) => {
    for (let deal = 1; deal <= 200; deal++) {
      const played = follow(variant, deal);
      expect(played.length).toBeLessThanOrEqual(6);
      expect(played.filter(({ position, move }) => !isLegal(variant, position, move))).toEqual([]);
    }
  },
);

test('it sends cards up first, and never draws past a space or a waste card that fits', () => {
  for (let deal = 1; deal <= 200; deal++) {
    for (const { topic, position } of follow(SEASONS, deal)) {
      const moves = legalMoves(SEASONS, position);
      expect(topic === 'foundation').toBe(moves.some(([, to]) => to === 'x'));
      if (topic === 'draw') expect(moves.filter(([from]) => 'sw'.includes(from))).toEqual(['sw']);
    }
  }
});

test('in Corners it turns one card, and leaves the spaces to the player', () => {
  expect(follow(VARIANTS.corners, 617).map(({ move }) => move)).toEqual(['sw']);
});

// Each of these games is one of ours with a single fact changed, and all that depends on that fact must follow.
import { expect, test } from 'vitest';
import { layOut } from '@/lib/board/layout';
import { sceneOf } from '@/lib/board/scene';
import { tap, topOf } from '@/lib/board/taps';
import { automaticMoves } from '@/lib/rules/automatic';
import { VARIANTS } from '@/lib/rules/variants';
import { puzzleOf } from '@/lib/solver/search/puzzle';
import { CLOVERS, rounds, SEASONS, sketch } from './positions';

test('a variant is plain data', () => {
  expect(JSON.parse(JSON.stringify(VARIANTS))).toEqual(VARIANTS);
});

test.each([
  ['take-any-card', { closed: false, tapped: { carry: { run: topOf('s'), to: 'b' } }, fillsSpaces: true }],
  ['stay-empty', { closed: true, tapped: {}, fillsSpaces: false }],
])('spaces that %s are drawn, tapped and searched so', (spaces, expected) => {
  const variant = { ...SEASONS, spaces };
  const position = sketch(variant, { a: '4H', s: '2C', x: '7H' });
  const { piles } = sceneOf(
    variant,
    position,
    layOut(variant, { width: 900, height: 700 }, { layout: 'cross' }),
  );
  expect({
    closed: piles.find(({ key }) => key === 'b').closed,
    tapped: tap(topOf('b'), { variant, position, oneTap: false }),
    fillsSpaces: puzzleOf(variant, position).fillsSpaces,
  }).toEqual(expected);
});

test('the way that piles build reaches one-tap moves and the solver', () => {
  const variant = { ...SEASONS, building: CLOVERS.building };
  const position = sketch(variant, { a: '6H', b: '5S', c: 'JD', d: 'JC', e: 'JS', x: 'AH' });
  expect(tap(topOf('a'), { variant, position, oneTap: true })).toEqual({
    carry: { run: topOf('a'), to: 'b' },
  });
  expect(puzzleOf(variant, position).takes[0]).toBe((1 << 1) | (1 << 12));
});

test('Safe reads how many cards make the ending', () => {
  const position = sketch(CLOVERS, { a: 'AS', x: rounds(39) });
  const safe = { autoMove: 'safe', autoFinish: false } as const;
  expect(automaticMoves({ ...CLOVERS, safe: { lastCards: 13 } }, position, safe)).toEqual(['ax']);
});

import { describe, expect, test } from 'vitest';
import { keyAction, neighbour } from '@/lib/board/keys';
import { layOut } from '@/lib/board/layout';
import { sceneOf } from '@/lib/board/scene';
import { tap } from '@/lib/board/taps';
import { dropMove, landingPlace } from '@/lib/board/targets';
import { CLOVERS, SEASONS, sketch } from '@/tests/rules/positions';

const position = sketch(SEASONS, { a: '4H', b: '5S', c: 'KC 7S', d: 'JD', s: '2C', w: '9C', x: '7H' });

// prettier-ignore
test.each([
  ['the stock draws', 's', {}, { move: 'sw' }],
  ['the stock draws on every quick click', 's', { repeat: { afterMove: true } }, { move: 'sw' }],
  ['a card is selected', 'a', {}, { select: 'a' }],
  ['a selected card is let go', 'a', { selected: 'a' }, {}],
  ['a selected card is placed', 'b', { selected: 'a' }, { move: 'ab' }],
  ['a space fills from the stock', 'e', {}, { move: 'se' }],
  ['a space takes a selected card first', 'e', { selected: 'w' }, { move: 'we' }],
  ['a foundation gives nothing', 'x', {}, {}],
  ['a double click sends up', 'c', { selected: 'c', repeat: { afterMove: false } }, { move: 'cx' }],
  ['but not the card beneath', 'c', { repeat: { afterMove: true } }, { select: 'c' }],
  ['nor in one-tap mode', 'c', { oneTap: true, repeat: { afterMove: true } }, {}],
  ['one tap builds rather than use a space', 'a', { oneTap: true }, { move: 'ab' }],
  ['one tap takes a space if that is all', 'w', { oneTap: true }, { move: 'we' }],
  ['one tap does not shift a lone card to a space', 'd', { oneTap: true }, { select: 'd' }],
  ['one tap leaves a choice', 'a', { oneTap: true, position: { ...position, d: ['5D'] } }, { select: 'a' }],
])('tap: %s', (_, pile, context, result) => {
  expect(tap(pile, { variant: SEASONS, position, oneTap: false, ...context })).toEqual(result);
});

describe('a dropped card', () => {
  const scene = sceneOf(SEASONS, position, layOut(SEASONS, { width: 700, height: 600 }, 'rows'));
  const rect = (key) => scene.piles.find((pile) => pile.key === key)!.rect;
  const between = (a, b, share) => ({ ...rect(a), x: rect(a).x + (rect(b).x - rect(a).x) * share });

  test.each([
    ['lands on a legal pile that it overlaps less than an illegal one', 'a', between('c', 'b', 0.3), 'ab'],
    ['names the illegal pile, for the refusal', 'a', rect('d'), 'ad'],
    ['goes back when it is mostly where it was', 'a', between('a', 'b', 0.3), undefined],
    ['goes back from the bare table', 'a', { ...rect('a'), y: 500 }, undefined],
    ['goes up from any foundation', 'c', rect('x1'), 'cx'],
  ])('%s', (_, from, card, move) => {
    expect(dropMove(scene, from, card)).toBe(move);
  });

  test('lands on the legal pile that it overlaps most', () => {
    const twoWays = sceneOf(SEASONS, { ...position, c: ['5C'] }, scene.layout);
    expect([0.4, 0.6].map((share) => dropMove(twoWays, 'a', between('b', 'c', share)))).toEqual(['ab', 'ac']);
  });

  test('ends on its own foundation', () => {
    expect(landingPlace(scene, 'cx')).toBe('x3');
  });
});

test.each([
  [{ key: 'b' }, { pile: 'b', toFoundation: false }],
  [
    { key: 'B', shiftKey: true },
    { pile: 'b', toFoundation: true },
  ],
  [{ key: 'B' }, { pile: 'b', toFoundation: false }],
  [
    { key: 'и', code: 'KeyB' },
    { pile: 'b', toFoundation: false },
  ],
  [{ key: '?', shiftKey: true }, { command: 'keys' }],
  [{ key: 'z', metaKey: true }, { command: 'undo' }],
  [{ key: 'Z', ctrlKey: true, shiftKey: true }, { command: 'redo' }],
  [{ key: 't', ctrlKey: true }, undefined],
  [{ key: 'y', metaKey: true }, undefined],
  [{ key: 'ArrowLeft', altKey: true }, undefined],
  [{ key: 'F5' }, undefined],
])('the key %j does %j', (press, action) => {
  expect(keyAction({ code: '', shiftKey: false, ...press }, ['a', 'b'], true)).toEqual(action);
});

test('letter keys can be turned off, and the rest stay', () => {
  const actions = ['n', 'ArrowUp'].map((key) => keyAction({ key, code: '' }, ['a'], false));
  expect(actions).toEqual([undefined, { step: { x: 0, y: -1 } }]);
});

test.each([
  [SEASONS, 1366, 'cross'],
  [SEASONS, 1366, 'rows'],
  [CLOVERS, 1366, 'rows'],
  [CLOVERS, 400, 'rows'],
])('arrows reach every pile (case %#)', (variant, width, style) => {
  const places = layOut(variant, { width, height: 630 }, style).places.filter(({ pile }) => pile !== '#');
  const reached = new Set([places.at(-1)!]);
  for (const place of reached) {
    for (const [x, y] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      reached.add(neighbour(places, place, { x, y }) ?? place);
  }
  expect(reached.size).toBe(places.length);
});

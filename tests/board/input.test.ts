import { describe, expect, test } from 'vitest';
import { keyAction, neighbour } from '@/lib/board/keys';
import { layOut } from '@/lib/board/layout';
import { sceneOf } from '@/lib/board/scene';
import { tap } from '@/lib/board/taps';
import { dropTarget, landingPlace } from '@/lib/board/targets';
import { VARIANTS } from '@/lib/rules/variants';
import { CLOVERS, SEASONS, sketch } from '@/tests/rules/positions';

const position = sketch(SEASONS, { a: '4H', b: '5S', c: 'KC 7S', d: 'JD', s: '2C', w: '9C', x: '7H' });

const run = (text: string) => ({ pile: text[0], count: Number(text[1] ?? 1) });
const carry = (from: string, to: string) => ({ carry: { run: run(from), to } });
const select = (from: string) => ({ select: run(from) });
const withRun = { ...position, a: ['4H', '3D'] };
const clovers = { variant: CLOVERS, oneTap: true };

// prettier-ignore
test.each([
  ['the stock draws', 's', {}, carry('s', 'w')],
  ['the stock draws on every quick click', 's', { repeat: { afterMove: true } }, carry('s', 'w')],
  ['a card is selected', 'a', {}, select('a')],
  ['a selected card is let go', 'a', { selected: run('a') }, {}],
  ['a selected card is placed', 'b', { selected: run('a') }, carry('a', 'b')],
  ['a card that it cannot go on is picked instead', 'd', { selected: run('a') }, select('d')],
  ['but a key is told why not', 'd', { selected: run('a'), byKey: true }, carry('a', 'd')],
  ['a space fills from the stock', 'e', {}, carry('s', 'e')],
  ['a space takes a selected card first', 'e', { selected: run('w') }, carry('w', 'e')],
  ['a foundation gives nothing', 'x', {}, {}],
  ['a double click sends up', 'c', { selected: run('c'), repeat: { afterMove: false } }, carry('c', 'x')],
  ['but not the card beneath', 'c', { repeat: { afterMove: true } }, select('c')],
  ['nor with one-click moves', 'c', { oneTap: true, repeat: { afterMove: true } }, {}],
  ['one click prefers the foundation', 'c', { oneTap: true, position: { ...position, d: ['8D'] } }, carry('c', 'x')],
  ['one click builds rather than use a space', 'a', { oneTap: true }, carry('a', 'b')],
  ['one click takes a space if that is all', 'w', { oneTap: true }, carry('w', 'e')],
  ['one click does not shift a lone card to a space', 'd', { oneTap: true }, select('d')],
  ['one click leaves a choice', 'a', { oneTap: true, position: { ...position, d: ['5D'] } }, select('a')],
  ['one click plays past a selected card that has nowhere to go', 'a', { oneTap: true, selected: run('d'), position: { ...position, e: ['KD'] } }, carry('a', 'b')],
  ['one click follows a hint', 'c', { oneTap: true, hinted: 'ce' }, carry('c', 'e')],
  ['one click carries a run', 'a2', { oneTap: true, position: withRun }, carry('a2', 'b')],
  ['a key only selects', 'a', { oneTap: true, byKey: true }, select('a')],
  ['the same key takes one more card', 'a', { position: withRun, selected: run('a'), byKey: true }, select('a2')],
  ['a key carries as many as fit', 'b', { position: withRun, selected: run('a'), byKey: true }, carry('a2', 'b')],
  ['one click leaves the puzzle of Clovers', 'a', { ...clovers, position: sketch(CLOVERS, { a: '5H', b: '4S', c: '6S' }) }, select('a')],
  ['and plays where there is none', 'a', { ...clovers, position: sketch(CLOVERS, { a: '5H', b: '4S' }) }, carry('a', 'b')],
])('tap: %s', (_, tapped, context, result) => {
  expect(tap(run(tapped), { variant: SEASONS, position, oneTap: false, ...context })).toEqual(result);
});

describe('a dropped card', () => {
  const scene = sceneOf(SEASONS, position, layOut(SEASONS, { width: 700, height: 600 }, { layout: 'rows' }));
  const rect = (key) => scene.piles.find((pile) => pile.key === key)!.rect;
  const between = (a, b, share) => ({ ...rect(a), x: rect(a).x + (rect(b).x - rect(a).x) * share });

  test.each([
    ['lands on a legal pile that it overlaps less than an illegal one', 'a', between('c', 'b', 0.3), 'b'],
    ['names the illegal pile, for the refusal', 'a', rect('d'), 'd'],
    ['goes back when it is mostly where it was', 'a', between('a', 'b', 0.3), undefined],
    ['goes back from the bare table', 'a', { ...rect('a'), y: 5000 }, undefined],
    ['goes up from any foundation', 'c', rect('x1'), 'x'],
  ])('%s', (_, from, card, to) => {
    expect(dropTarget(scene, run(from), card)).toBe(to);
  });

  test('lands on the legal pile that it overlaps most', () => {
    const twoWays = sceneOf(SEASONS, { ...position, c: ['5C'] }, scene.layout);
    expect([0.4, 0.6].map((share) => dropTarget(twoWays, run('a'), between('b', 'c', share)))).toEqual([
      'b',
      'c',
    ]);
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
  [
    { key: "'", code: 'KeyW' },
    { pile: 'w', toFoundation: false },
  ],
  [
    { key: 'لا', code: 'KeyB' },
    { pile: 'b', toFoundation: false },
  ],
  [
    { key: 'a', code: 'KeyQ' },
    { pile: 'a', toFoundation: false },
  ],
  [{ key: '?', shiftKey: true }, { command: 'keys' }],
  [{ key: 'p' }, { command: 'autoMove' }],
  [{ key: 'P', shiftKey: true }, { command: 'autoMoveAlways' }],
  [{ key: 'z', metaKey: true }, { command: 'undo' }],
  [{ key: 'Z', ctrlKey: true, shiftKey: true }, { command: 'redo' }],
  [{ key: 't', ctrlKey: true }, undefined],
  [{ key: 'y', metaKey: true }, undefined],
  [{ key: 'ArrowLeft', altKey: true }, undefined],
  [{ key: 'F5' }, undefined],
])('the key %j does %j', (press, action) => {
  expect(keyAction({ code: '', shiftKey: false, ...press }, ['a', 'b', 'w'], true)).toEqual(action);
});

test('letter keys can be turned off, and the rest stay', () => {
  const actions = ['n', 'ArrowUp'].map((key) => keyAction({ key, code: '' }, ['a'], false));
  expect(actions).toEqual([undefined, { step: { x: 0, y: -1 } }]);
});

test.each(
  Object.values(VARIANTS).flatMap((variant) => [
    [variant, 1366, 'cross'],
    [variant, 1366, 'rows'],
    [variant, 400, 'rows'],
  ]),
)('arrows reach every pile (case %#)', (variant, width, style) => {
  const places = layOut(variant, { width, height: 630 }, { layout: style }).places;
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

test('up and down keep to a column of Simplicity, although a foundation lies nearer in height', () => {
  const { places } = layOut(VARIANTS.simplicity, { width: 1366, height: 630 }, { layout: 'rows' });
  const at = (pile) => places.find((place) => place.pile === pile)!;
  expect(neighbour(places, at('c'), { x: 0, y: 1 })).toBe(at('i'));
  expect(neighbour(places, at('i'), { x: 0, y: -1 })).toBe(at('c'));
});

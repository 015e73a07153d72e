import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOf, centreOf, overlapArea } from '@/lib/board/geometry';
import { layOut } from '@/lib/board/layout';
import { sceneOf } from '@/lib/board/scene';
import { isTight, spreadOut } from '@/lib/board/spread';
import { topRect } from '@/lib/board/targets';
import { DECK } from '@/lib/rules/cards';
import { RELATIVE_IDS, VARIANTS } from '@/lib/rules/variants';
import { positionAfter, TALL_PILES } from '@/tests/cases';
import { CLOVERS, SEASONS, sketch } from '@/tests/rules/positions';

const tables = fc.record({
  width: fc.integer({ min: 320, max: 3840 }),
  height: fc.integer({ min: 260, max: 2100 }),
});
const styles = fc.record({ layout: fc.constantFrom('cross', 'rows'), stockOnRight: fc.boolean() });
const isInside = (rect, { width, height }) =>
  rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= width && rect.y + rect.height <= height;

/** Every fan fills its room. */
const crowded = (variant) => ({
  ...sketch(variant, { x: '7H' }),
  ...Object.fromEntries([...variant.tableau, 'w'].map((pile) => [pile, DECK.slice(0, 13)])),
});

test.each([
  ...TALL_PILES.map((tall) => [tall.game, positionAfter(tall)]),
  ...RELATIVE_IDS.map((id) => [id, crowded(VARIANTS[id])]),
])('%s with tall piles stays inside any table, without overlap', (id, position) => {
  const variant = VARIANTS[id];
  const check = (table, style) => {
    const scene = sceneOf(variant, position, layOut(variant, table, style));
    const areas = scene.piles.flatMap(({ rect, cards }) => {
      const rects = [rect, ...cards.map((each) => each.rect)];
      return [...new Set(rects.map(({ width }) => width))].map((width) =>
        boundsOf(rects.filter((each) => each.width === width)),
      );
    });
    expect(areas.filter((area) => !isInside(area, table))).toEqual([]);
    expect(areas.filter((a, n) => areas.slice(0, n).some((b) => overlapArea(a, b) > 0))).toEqual([]);

    for (const pile of scene.piles.filter(isTight)) {
      const spread = spreadOut(scene, pile.key).piles.find(({ key }) => key === pile.key)!;
      expect(spread.cards.filter(({ rect }) => !isInside(rect, table))).toEqual([]);
      expect(topRect(spread)).toEqual(topRect(pile));
    }
  };
  fc.assert(fc.property(tables, styles, check), { seed: 4, numRuns: 400 });
});

test('the cross has its foundations in the corners, the first at upper left', () => {
  const { places } = layOut(SEASONS, { width: 1366, height: 630 }, { layout: 'cross' });
  const at = Object.fromEntries(places.map(({ key, rect }) => [key, rect]));
  const corner = (column, row) => expect.objectContaining({ x: at[column].x, y: at[row].y });
  expect([at.x0, at.x1, at.x2, at.x3]).toEqual([
    corner('b', 'a'),
    corner('d', 'a'),
    corner('b', 'e'),
    corner('d', 'e'),
  ]);
  expect(at.c).toEqual(corner('a', 'b'));
});

test.each([
  [1366, 630, 'cross', 'cross'],
  [683, 630, 'cross', 'cross'],
  [1366, 630, 'rows', 'rows'],
  [360, 520, 'cross', 'rows'],
])('Four Seasons at %i×%i, asked for %s, gets %s', (width, height, asked, style) => {
  expect(layOut(SEASONS, { width, height }, { layout: asked }).style).toBe(style);
});

test.each([
  [1366, 630, 2],
  [683, 630, 3],
  [960, 1000, 3],
  [360, 520, 3],
])('Four Seasons in rows at %i×%i takes %i of them', (width, height, rows) => {
  const { places } = layOut(SEASONS, { width, height }, { layout: 'rows' });
  expect(new Set(places.map(({ rect }) => rect.y)).size).toBe(rows);
});

test.each([
  [683, 630, 2],
  [360, 520, 3],
])('Four Leaf Clovers at %i×%i takes %i rows, for the larger cards', (width, height, rows) => {
  const layout = layOut(CLOVERS, { width, height }, { layout: 'cross' });
  const each = CLOVERS.arrangements.map((one) =>
    layOut({ ...CLOVERS, arrangements: [one] }, { width, height }, { layout: 'cross' }),
  );
  expect(new Set(layout.places.map(({ rect }) => rect.y)).size).toBe(rows);
  expect(layout.card.width).toBe(Math.max(...each.map(({ card }) => card.width)));
});

test('in a wide window Four Leaf Clovers has its piles in one row, with room to grow', () => {
  const { places, card } = layOut(CLOVERS, { width: 1366, height: 630 }, { layout: 'cross' });
  expect(new Set(places.filter(({ pile }) => pile !== 'x').map(({ rect }) => rect.y)).size).toBe(1);
  expect(card.width).toBeGreaterThanOrEqual(90);
});

test.each([
  [1366, 580],
  [1920, 860],
  [900, 850],
])('at %i×%i the cross is near the middle and close, with the waste at hand', (width, height) => {
  const { places, card } = layOut(SEASONS, { width, height }, { layout: 'cross' });
  const at = Object.fromEntries(places.map(({ key, rect }) => [key, centreOf(rect)]));
  expect(Math.abs(at.c.x - width / 2)).toBeLessThan(card.width * 1.2);
  // The gap holds a pile of nine.
  expect(at.c.x - at.b.x - card.width).toBeLessThan(card.width);
  expect(
    Math.max(...[...'abcde'].map((pile) => Math.hypot(at[pile].x - at.w.x, at[pile].y - at.w.y))),
  ).toBeLessThan(card.width * 6.7);
});

test('the stock can lie on the right, and the piles keep their order', () => {
  const [left, right] = [false, true].map((stockOnRight) =>
    Object.fromEntries(
      layOut(SEASONS, { width: 1366, height: 580 }, { layout: 'cross', stockOnRight }).places.map(
        ({ key, rect }) => [key, rect.x],
      ),
    ),
  );
  expect([left.s < left.w, left.w < left.b, right.d < right.w, right.w < right.s]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect([right.c - right.b, right.d - right.c]).toEqual([left.c - left.b, left.d - left.c]);
});

const windows = fc.record({
  width: fc.integer({ min: 1100, max: 3840 }),
  height: fc.integer({ min: 400, max: 2100 }),
});

test.each(['four-seasons', ...RELATIVE_IDS])(
  'from 1100 px on, %s shows every index of a waste of 28, in order',
  (id) => {
    const variant = VARIANTS[id];
    const wasteOf = (count, layout) =>
      sceneOf(variant, { ...sketch(variant, { x: '7H' }), w: DECK.slice(0, count) }, layout).piles.find(
        ({ pile }) => pile === 'w',
      );
    const check = (table, style) => {
      const layout = layOut(variant, table, style);
      const { cards } = wasteOf(28, layout);
      const indexOf = ({ rect }) => ({ ...rect, width: rect.width * 0.25, height: rect.width * 0.5 });
      expect(
        cards.filter((card, n) =>
          cards.slice(n + 1).some(({ rect }) => overlapArea(indexOf(card), rect) > 0),
        ),
      ).toEqual([]);
      const trail = cards.slice(0, -1).map(({ rect }) => rect);
      expect(trail).toEqual(trail.toSorted((a, b) => a.y - b.y || a.x - b.x));
      expect([1, 9, 46].map((count) => topRect(wasteOf(count, layout)))).toEqual(
        Array(3).fill(cards.at(-1).rect),
      );
    };
    fc.assert(fc.property(windows, styles, check), { seed: 4, numRuns: 60 });
  },
);

test.each([
  [1100, 573],
  [1366, 573],
  [1920, 860],
  [900, 850],
])('at %i×%i no pile of nine in the cross is too tight to read', (width, height) => {
  const position = {
    ...crowded(SEASONS),
    ...Object.fromEntries([...'abcde'].map((pile) => [pile, DECK.slice(0, 9)])),
  };
  const { piles } = sceneOf(SEASONS, position, layOut(SEASONS, { width, height }, { layout: 'cross' }));
  expect(piles.filter(isTight)).toEqual([]);
});

test('the cards that the foundations need are marked wherever they lie, and an empty stock is closed', () => {
  const position = sketch(SEASONS, { a: '8H 7S', b: '8S', w: '7C 9H 2D', s: '', x: '7H' });
  const { piles } = sceneOf(
    SEASONS,
    position,
    layOut(SEASONS, { width: 1366, height: 573 }, { layout: 'cross' }),
  );
  const wanted = piles.flatMap(({ cards }) => cards.flatMap((each) => (each.wanted ? each.card : [])));
  expect([wanted.sort(), piles.filter(({ closed }) => closed).map(({ pile }) => pile)]).toEqual([
    ['7C', '7S', '8H'],
    ['s'],
  ]);
});

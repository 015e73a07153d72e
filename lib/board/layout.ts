import { FOUNDATION, type Pile } from '@/lib/rules/position';
import type { Arrangement, LayoutStyle, Variant } from '@/lib/rules/variant';
import { boundsOf, type Rect, type Size } from './geometry';

/** Lengths are in card widths until they are multiplied by one. */
const CARD_HEIGHT = 1.4;
const GAP = { least: 0.09, most: 0.3 };
const ROW_GAP = { least: 0.17, most: 0.3 };
const INLAY_EDGE = 0.06;
const FANS_SHARE = 0.7;

/** A cross gives way to rows when its cards would be under this many pixels wide. */
const SMALLEST_CROSS_CARD = 70;

/** The least that a note and its buttons need, in pixels. */
const NOTE = { width: 250, height: 110 };

/** The place that shows the base rank. It holds no cards. */
export const BASE_MARKER = '#';

export interface Place {
  /** The pile's letter; foundations, which share one, are `x0`, `x1` and so on. */
  key: string;
  pile: Pile;
  rect: Rect;
}

export interface Layout {
  table: Size;
  card: Size;
  style: LayoutStyle;
  fan: Arrangement['fan'];
  /** How many pixels a fan may grow. */
  room: number;
  places: Place[];
  /** Bands on the felt that make a cross read as one. */
  inlay: Rect[];
}

/** One direction of the grid: cells in a line, some of them with room for a fan. */
interface Axis {
  cell: number;
  fanned: boolean[];
  gap: typeof GAP;
}

function axesOf({ tableau }: Variant, { grid, fan }: Arrangement): [across: Axis, down: Axis] {
  const columns = Array.from({ length: Math.max(...grid.map((row) => row.length)) }, (_, column) =>
    grid.map((row) => row[column]),
  );
  const fanned = (lines: string[][], direction: string): boolean[] =>
    lines.map((line) => fan === direction && line.some((pile) => tableau.includes(pile)));
  const rows = grid.map((row) => [...row]);
  return [
    { cell: 1, fanned: fanned(columns, 'across'), gap: GAP },
    { cell: CARD_HEIGHT, fanned: fanned(rows, 'down'), gap: ROW_GAP },
  ];
}

const fanCount = (fanned: boolean[]): number => fanned.filter(Boolean).length;

const lengthOf = ({ cell, fanned }: Axis, gap: number, room: number): number =>
  fanned.length * (cell + gap) + gap + fanCount(fanned) * room;

/** Most spare length goes to the fans, then to the gaps, and what is left to the margins. */
function stretch(
  axis: Axis,
  length: number,
  [least, most]: Arrangement['room'],
): Record<'room' | 'margin' | 'pitch', number> {
  const fans = fanCount(axis.fanned);
  const spare = length - lengthOf(axis, axis.gap.least, least);
  const room = fans && Math.min(most, least + (spare * FANS_SHARE) / fans);
  const gap = Math.min(axis.gap.most, (length - lengthOf(axis, 0, room)) / (axis.fanned.length + 1));
  const margin = (length - lengthOf(axis, gap, room)) / 2 + gap;
  return { room, margin, pitch: axis.cell + gap };
}

function crossBands(piles: readonly Rect[], edge: number): Rect[] {
  const centre = piles[piles.length >> 1];

  return (['x', 'y'] as const).map((axis) => {
    const { x, y, width, height } = boundsOf(piles.filter((pile) => pile[axis] === centre[axis]));
    return { x: x - edge, y: y - edge, width: width + 2 * edge, height: height + 2 * edge };
  });
}

function arrange(variant: Variant, arrangement: Arrangement, table: Size): Layout {
  const [columns, rows] = axesOf(variant, arrangement);
  const largest = (axis: Axis, length: number): number =>
    length / lengthOf(axis, axis.gap.least, arrangement.room[0]);
  const width = Math.max(1, Math.floor(Math.min(largest(columns, table.width), largest(rows, table.height))));
  const card = { width, height: Math.round(width * CARD_HEIGHT) };
  const across = stretch(columns, table.width / width, arrangement.room);
  const down = stretch(rows, table.height / width, arrangement.room);

  let foundations = 0;
  const places = arrangement.grid.flatMap((row, r) =>
    [...row].map((pile, c): Place => {
      const centred = c + (columns.fanned.length - row.length) / 2;
      const fansBefore = fanCount(columns.fanned.slice(0, c)) + (columns.fanned[c] ? 0.5 : 0);
      const x = across.margin + centred * across.pitch + fansBefore * across.room;
      const y = down.margin + r * down.pitch + fanCount(rows.fanned.slice(0, r)) * down.room;
      const rect = { x: Math.round(x * width), y: Math.round(y * width), ...card };
      return { key: pile === FOUNDATION ? pile + foundations++ : pile, pile, rect };
    }),
  );
  const { style, fan } = arrangement;
  const room = Math.floor((across.room + down.room) * width);
  const fanAreas = places
    .filter(({ pile }) => variant.tableau.includes(pile))
    .map(({ rect }) =>
      fan === 'down'
        ? { ...rect, height: rect.height + room }
        : { ...rect, x: rect.x - room / 2, width: rect.width + room },
    );
  return {
    table,
    card,
    style,
    fan,
    room,
    places,
    inlay: style === 'cross' ? crossBands(fanAreas, Math.round(width * INLAY_EDGE)) : [],
  };
}

/** The bare felt at the start of the first or last row, where there is enough of it for a note. */
export function spareCorner({ places, card }: Layout): Rect | undefined {
  const piles = places.filter(({ pile }) => pile !== BASE_MARKER).map(({ rect }) => rect);
  return [piles[0].y, piles.at(-1)!.y]
    .map((y) => ({ x: 0, y, width: piles.find((rect) => rect.y === y)!.x, height: card.height }))
    .find(({ width, height }) => width >= NOTE.width && height >= NOTE.height);
}

/** The arrangement of the preferred style that gives the largest cards, or rows where that cannot fit. */
export function layOut(variant: Variant, table: Size, preferred: LayoutStyle): Layout {
  const layouts = variant.arrangements

    .map((arrangement) => arrange(variant, arrangement, table))
    .sort((a, b) => b.card.width - a.card.width);
  return (
    layouts.find(({ style, card }) => style === preferred && card.width >= SMALLEST_CROSS_CARD) ??
    layouts.find(({ style }) => style === 'rows')!
  );
}

import type { Arrangement, Fan, LayoutStyle, Spot } from '@/lib/rules/arrangement';
import { FOUNDATION, type Pile, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { arrangementsFrom } from './endings';
import { boundsOf, clamp, type Point, type Rect, type Size } from './geometry';

/** Lengths are in card widths until they are multiplied by one. */
const CARD_HEIGHT = 1.4;
const MARGIN = { side: 0.09, end: 0.17 };
const MOST_EXTRA_ROOM = 1.6;
/** In pixels: the felt left bare at each side grows with the table, from none on a phone. */
const BARE = { from: 400, share: 0.07, most: 40 };

/** A cross gives way to rows when its cards would be under this many pixels wide. */
const SMALLEST_CROSS_CARD = 70;

/** The space for the waste's trail. From this many pixels on, a table always has one. */
const TRAIL = { width: 2.3, height: 2.82, always: 1100 };
/** How much larger the cards of a roomy arrangement count. */
const ROOMY = 1.25;

export interface Preferences {
  layout: LayoutStyle;
  stockOnRight?: boolean;
}

export interface Place {
  /** The pile's letter; foundations, which share one, are `x0`, `x1` and so on. */
  key: string;
  pile: Pile;
  rect: Rect;
  fan?: Fan;
  /** How many pixels its fan may grow. */
  room: number;
}

export interface Layout {
  table: Size;
  card: Size;
  style: LayoutStyle;
  arrangement: Arrangement;
  /** In reading order. */
  places: Place[];
  laps?: Rect;
  /** Where the waste's covered cards are laid out. */
  trail?: Rect;
  /** It is for a game that begins near its end. */
  isEnding?: boolean;
}

/** How much of a fan's room lies to the left of its place. */
export const LEFT_SHARE = { left: 1, across: 0.5, right: 0, down: 0 };

/** All that a pile may come to cover. */
function areaOf({ x, y, fan = 'down', room = 0 }: Spot): Rect {
  const [width, height] = fan === 'down' ? [1, CARD_HEIGHT + room] : [1 + room, CARD_HEIGHT];
  return { x: x - 0.5 - LEFT_SHARE[fan] * room, y, width, height };
}

/** Everything changes sides, but the tableau does so whole, with its piles in the same order. */
function mirrored({ tableau }: Variant, spots: readonly Spot[]): Spot[] {
  const xs = spots.filter(({ pile }) => tableau.includes(pile)).map(({ x }) => x);
  const shift = Math.min(...xs) + Math.max(...xs);
  return spots.map((spot) => ({
    ...spot,
    x: tableau.includes(spot.pile) ? spot.x - shift : -spot.x + (spot.room ?? 0),
  }));
}

export function arrange(variant: Variant, arrangement: Arrangement, table: Size, mirror: boolean): Layout {
  const { style, laps, trail } = arrangement;
  const spots = (mirror ? mirrored(variant, arrangement.spots) : arrangement.spots).toSorted(
    (a, b) => a.y - b.y || a.x - b.x,
  );
  const trails = trail ? [{ ...TRAIL, x: (mirror ? -trail.x : trail.x) - TRAIL.width / 2, y: trail.y }] : [];
  const bounds = boundsOf([...spots.map(areaOf), ...trails]);
  const breadth = bounds.width + 2 * MARGIN.side;
  const depth = bounds.height + 2 * MARGIN.end;
  const bare = clamp((table.width - BARE.from) * BARE.share, 0, BARE.most);
  const width = Math.max(1, Math.floor(Math.min((table.width - 2 * bare) / breadth, table.height / depth)));
  const card = { width, height: Math.round(width * CARD_HEIGHT) };

  const fanRows = [...new Set(spots.filter(({ fan }) => fan === 'down').map(({ y }) => y))];
  const spare = table.height / width - depth;
  const extra = fanRows.length && Math.min(MOST_EXTRA_ROOM, (spare * 0.8) / fanRows.length);
  const top = MARGIN.end + (spare - extra * fanRows.length) / 2;
  // The tableau lies in the middle, unless that would push one flank off the table.
  const reach = (table.width / 2 - bare) / width - MARGIN.side;
  const shift = clamp(0, -reach - bounds.x, reach - bounds.x - bounds.width);
  const cornerOf = ({ x, y }: Point): Point => ({
    x: Math.round(table.width / 2 + (shift + x - 0.5) * width),
    y: Math.round((top + y) * width),
  });

  let foundations = 0;
  const places = spots.map(({ pile, x, y, fan, room = 0 }): Place => ({
    ...{ key: pile === FOUNDATION ? pile + foundations++ : pile, pile, fan },
    rect: { ...cornerOf({ x, y: y + extra * fanRows.filter((above) => above < y).length }), ...card },
    room: Math.floor((fan === 'down' ? room + extra : room) * width),
  }));
  return {
    ...{ table, card, style, arrangement, places },
    laps: laps && { ...cornerOf(laps), width, height: width },
    trail: trails
      .map(({ x, y }) => ({
        ...cornerOf({ x: x + 0.5, y }),
        width: TRAIL.width * width,
        height: TRAIL.height * width,
      }))
      .at(0),
  };
}

/** The first arrangement of the preferred style that gives the largest cards, or rows where that cannot fit. */
export function layOut(variant: Variant, table: Size, preferences: Preferences, start?: Position): Layout {
  const { layout, stockOnRight = false } = preferences;
  const all = start ? arrangementsFrom(variant, start) : variant.arrangements;
  const hasTrail = (style: LayoutStyle): boolean => all.some((each) => each.style === style && each.trail);
  const layouts = all
    .filter(({ style, trail }) => trail || table.width < TRAIL.always || !hasTrail(style))
    .map((arrangement) => {
      const laidOut = arrange(variant, arrangement, table, stockOnRight);
      return { laidOut, worth: laidOut.card.width * (arrangement.isRoomy ? ROOMY : 1) };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ laidOut }) => laidOut);
  const chosen =
    layouts.find(({ style, card }) => style === layout && card.width >= SMALLEST_CROSS_CARD) ??
    layouts.find(({ style }) => style === 'rows')!;
  return { ...chosen, isEnding: start !== undefined };
}

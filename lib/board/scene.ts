import { rankOf, suitOf, type Card } from '@/lib/rules/cards';
import { foundationsOf, type Need } from '@/lib/rules/foundations';
import { FOUNDATION, STOCK, WASTE, type Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import { clamp, type Rect } from './geometry';
import { LEFT_SHARE, type Layout, type Place } from './layout';

/** How much of each covered card a fan shows when it has the room, in card widths. */
export const FAN_STEP = { down: 0.33, sideways: 0.27 };

/** A covered card's index shrinks with its fan, but no further than this. */
const SMALLEST_INDEX = 0.45;
/** The share of its step that a fan can lose before its indices shrink. */
const SLACK = 1.06;
const WASTE_SHOWN = 3;
/** The waste's trail is rows of smaller cards. */
const TRAIL = { scale: 0.7, rows: 3, perRow: 9 };

export interface CardScene {
  card: Card;
  rect: Rect;
  /** Only its index shows. */
  covered?: boolean;
  /** Wholly under the next card. */
  hidden?: boolean;
  /** A foundation needs it next. */
  wanted?: boolean;
}

export interface PileScene extends Place {
  /** Face-up cards, bottom first. Face-down ones are only counted, so a scene gives nothing away. */
  cards: CardScene[];
  faceDown: number;
  /** The scale of the covered cards' indices. */
  index?: number;
  /** An empty pile that takes no card. */
  closed?: boolean;
  /** A waste whose every card shows in its fan. */
  isOpen?: boolean;
  /** What a foundation needs next. */
  needs?: Need;
}

/** Everything that is drawn for a position, and where. */
export interface Scene {
  variant: Variant;
  position: Position;
  layout: Layout;
  piles: PileScene[];
  /** A pile that is spread out over the others, and the area that it covers. */
  spread?: { key: string; tray: Rect };
}

/** Fans out the top `shown` cards. The others lie squared under the first of those. */
function fanOut(
  cards: readonly Card[],
  { rect, fan = 'down', room }: Place,
  shown = cards.length,
): Pick<PileScene, 'cards' | 'index'> {
  const first = Math.max(0, cards.length - shown);
  const steps = cards.length - 1 - first;
  const fullStep = FAN_STEP[fan === 'down' ? fan : 'sideways'] * rect.width;
  const step = Math.min(fullStep, room / Math.max(1, steps));
  const placed = cards.map((card, n) => {
    const offset = Math.round((Math.max(0, n - first) - steps * LEFT_SHARE[fan]) * step);
    const moved = fan === 'down' ? { y: rect.y + offset } : { x: rect.x + offset };
    return { card, rect: { ...rect, ...moved }, hidden: n < first, covered: n < cards.length - 1 };
  });
  return { cards: placed, index: clamp((SLACK * step) / fullStep, SMALLEST_INDEX, 1) };
}

/** The top card keeps its place. The others read like lines of text, oldest first, so that a draw moves only one. */
function trailOut(cards: readonly Card[], { rect }: Place, trail: Rect): CardScene[] {
  const [width, height] = [rect.width, rect.height].map((length) => Math.round(length * TRAIL.scale));
  const step = {
    x: (trail.width - width) / (TRAIL.perRow - 1),
    y: (trail.height - height) / (TRAIL.rows - 1),
  };
  const first = Math.max(0, cards.length - 1 - TRAIL.rows * TRAIL.perRow);
  return cards.map((card, n) => {
    if (n === cards.length - 1) return { card, rect };
    const place = Math.max(0, n - first);
    const [column, row] = [place % TRAIL.perRow, Math.floor(place / TRAIL.perRow)];
    const [x, y] = [trail.x + column * step.x, trail.y + row * step.y].map(Math.round);
    const covered = column < TRAIL.perRow - 1 && n < cards.length - 2;
    return { card, rect: { x, y, width, height }, covered, hidden: n < first };
  });
}

export function sceneOf(variant: Variant, position: Position, layout: Layout): Scene {
  const foundations = foundationsOf(variant, position);
  const isWanted = (card: Card): boolean =>
    foundations.some(
      ({ needs }) => needs?.rank === rankOf(card) && (needs.suit ?? suitOf(card)) === suitOf(card),
    );
  const marked = (cards: CardScene[]): CardScene[] =>
    cards.map((each) => ({ ...each, wanted: isWanted(each.card) }));
  const piles = layout.places.map((place): PileScene => {
    const { pile, key } = place;
    const empty = { ...place, cards: [], faceDown: 0 };
    if (pile === STOCK)
      return { ...empty, faceDown: position[STOCK].length, closed: position[STOCK].length === 0 };
    if (pile === WASTE) {
      const [waste, { trail }] = [position[WASTE], layout];
      if (!layout.places.some((each) => each.pile === STOCK))
        return {
          ...empty,
          isOpen: true,
          closed: waste.length === 0,
          cards: marked(fanOut(waste, place).cards),
        };
      const cards = trail ? trailOut(waste, place, trail) : fanOut(waste, place, WASTE_SHOWN).cards;
      return { ...empty, fan: place.fan ?? 'right', cards: marked(cards) };
    }
    if (pile === FOUNDATION) {
      const { cards, needs } = foundations[Number(key.slice(1))];
      return { ...empty, cards: fanOut(cards, place, 1).cards, needs };
    }
    const { cards, index } = fanOut(position[pile], place);
    return {
      ...empty,
      index,
      closed: cards.length === 0 && variant.spaces === 'stay-empty',
      cards: marked(cards),
    };
  });
  return { variant, position, layout, piles };
}

/** The same scene, in which each pile that has not changed is the object that it was, so that it is not drawn again. */
export function keepingPiles(scene: Scene, before: Scene | undefined): Scene {
  const same = (pile: PileScene, n: number): PileScene =>
    JSON.stringify(pile) === JSON.stringify(before?.piles[n]) ? before!.piles[n] : pile;
  return { ...scene, piles: scene.piles.map(same) };
}

import type { Card } from '@/lib/rules/cards';
import { baseRank, foundationsOf, type Need } from '@/lib/rules/foundations';
import { FOUNDATION, STOCK, type Position } from '@/lib/rules/position';
import type { Arrangement, Variant } from '@/lib/rules/variant';
import type { Rect } from './geometry';
import { BASE_MARKER, type Layout, type Place } from './layout';

/** How much of each covered card a fan shows when it has the room, in card widths. */
export const FAN_STEP = { down: 0.31, across: 0.3 };

/** A covered card's index shrinks with its fan, but no further than this. */
const SMALLEST_INDEX = 0.45;

export interface CardScene {
  card: Card;
  rect: Rect;
}

export interface PileScene extends Place {
  /** Face-up cards, bottom first. Face-down ones are only counted, so a scene gives nothing away. */
  cards: CardScene[];
  faceDown: number;
  fan?: Arrangement['fan'];
  /** The scale of the covered cards' indices. */
  index?: number;
  /** An empty pile that takes no card. */
  closed?: boolean;
  /** What a foundation needs next, or the base rank on its marker. */
  sign?: Need;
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

function fanOut(
  cards: readonly Card[],
  rect: Rect,
  { fan, room }: Layout,
): Pick<PileScene, 'cards' | 'fan' | 'index'> {
  const last = cards.length - 1;
  const fullStep = FAN_STEP[fan] * rect.width;
  const step = Math.min(fullStep, room / Math.max(1, last));
  const placed = cards.map((card, index) => ({
    card,
    rect:
      fan === 'down'
        ? { ...rect, y: rect.y + Math.round(index * step) }
        : { ...rect, x: rect.x + Math.round((index - last / 2) * step) },
  }));
  return { cards: placed, fan, index: Math.max(SMALLEST_INDEX, step / fullStep) };
}

export function sceneOf(variant: Variant, position: Position, layout: Layout): Scene {
  const foundations = foundationsOf(variant, position);
  const piles = layout.places.map((place): PileScene => {
    const { pile, key, rect } = place;
    const empty = { ...place, cards: [], faceDown: 0 };
    const squared = (cards: readonly Card[]): CardScene[] => cards.map((card) => ({ card, rect }));
    if (pile === BASE_MARKER) return { ...empty, sign: { rank: baseRank(variant, position) } };
    if (pile === STOCK) return { ...empty, faceDown: position[STOCK].length };
    if (pile === FOUNDATION) {
      const { cards, needs } = foundations[Number(key.slice(1))];
      return { ...empty, cards: squared(cards), sign: needs };
    }
    if (!variant.tableau.includes(pile)) return { ...empty, cards: squared(position[pile]) };
    const closed = position[pile].length === 0 && variant.spaces === 'stay-empty';
    return { ...empty, ...fanOut(position[pile], rect, layout), closed };
  });
  return { variant, position, layout, piles };
}

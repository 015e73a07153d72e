import { rankOf, type Card, type Rank, type Suit } from '@/lib/rules/cards';
import { HOME, STOCK, type Position } from '@/lib/rules/position';
import type { Arrangement, Variant } from '@/lib/rules/variant';
import type { Rect } from './geometry';
import { BASE_MARKER, type Layout, type Place } from './layout';

/** How much of each covered card a fan shows when it has the room, in card widths. */
export const FAN_STEP = { down: 0.33, left: 0.3 };

export interface CardScene {
  card: Card;
  rect: Rect;
}

export interface PileScene extends Place {
  /** Face-up cards, bottom first. Face-down ones are only counted, so a scene gives nothing away. */
  cards: CardScene[];
  faceDown: number;
  fan?: Arrangement['fan'];
  /** What a foundation needs next, or the base rank on its marker. */
  sign?: { rank: Rank; suit?: Suit };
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

function fanOut(cards: readonly Card[], rect: Rect, { fan, room }: Layout): CardScene[] {
  const last = cards.length - 1;
  const step = Math.min(FAN_STEP[fan] * rect.width, room / Math.max(1, last));
  return cards.map((card, index) => ({
    card,
    rect:
      fan === 'down'
        ? { ...rect, y: rect.y + Math.round(index * step) }
        : { ...rect, x: rect.x - Math.round((last - index) * step) },
  }));
}

export function sceneOf(variant: Variant, position: Position, layout: Layout): Scene {
  const foundations = variant.foundations(position);
  const piles = layout.places.map((place): PileScene => {
    const { pile, key, rect } = place;
    const empty = { ...place, cards: [], faceDown: 0 };
    const squared = (cards: readonly Card[]): CardScene[] => cards.map((card) => ({ card, rect }));
    if (pile === BASE_MARKER) return { ...empty, sign: { rank: rankOf(position[HOME][0]) } };
    if (pile === STOCK) return { ...empty, faceDown: position[STOCK].length };
    if (pile === HOME) {
      const { cards, needs } = foundations[Number(key.slice(1))];
      return { ...empty, cards: squared(cards), sign: needs };
    }
    if (!variant.tableau.includes(pile)) return { ...empty, cards: squared(position[pile]) };
    return { ...empty, cards: fanOut(position[pile], rect, layout), fan: layout.fan };
  });
  return { variant, position, layout, piles };
}

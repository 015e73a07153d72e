import { isRed, rankOf, stepsUp, suitOf, type Card, type Rank } from './cards';
import { baseRank, foundationFor, type Need } from './foundations';
import { FOUNDATION, STOCK, topCard, WASTE, type Move, type Position } from './position';
import type { Variant } from './variant';

export type Refusal =
  | {
      code:
        | 'no-such-pile'
        | 'stays-on-foundation'
        | 'no-redeal'
        | 'empty-pile'
        | 'not-top-card'
        | 'no-way-for-run'
        | 'same-pile'
        | 'back-to-stock'
        | 'only-stock-feeds-waste'
        | 'stock-card'
        | 'space-stays-empty'
        | 'aces-are-base'
        | 'needs-red'
        | 'needs-black';
    }
  | { code: `builds-${Variant['building']['direction']}`; rank: Rank; onto: Rank }
  | { code: 'foundation-needs'; needs: Need };

/** Why one rank cannot be built on another in the tableau; nothing if it can. */
export function rankRefusal({ building }: Variant, base: Rank, rank: Rank, onto: Rank): Refusal | undefined {
  const { direction, kingOnAce } = building;
  const fits = stepsUp(rank, onto) === 1 || (direction === 'up-or-down' && stepsUp(onto, rank) === 1);
  if (!fits) return { code: `builds-${direction}`, rank, onto };
  const isBarred = kingOnAce === 'unless-aces-are-base' && base === 'A' && rank === 'K' && onto === 'A';
  return isBarred ? { code: 'aces-are-base' } : undefined;
}

/** The same for cards, whose colours may matter too. */
export function buildingRefusal(variant: Variant, base: Rank, card: Card, onto: Card): Refusal | undefined {
  const clashes = variant.building.suits === 'alternate-colours' && isRed(card) === isRed(onto);
  const byColour: Refusal = { code: isRed(onto) ? 'needs-black' : 'needs-red' };
  return rankRefusal(variant, base, rankOf(card), rankOf(onto)) ?? (clashes ? byColour : undefined);
}

function foundationRefusal(variant: Variant, position: Position, card: Card): Refusal | undefined {
  const { needs } = foundationFor(variant, position, suitOf(card));
  return needs!.rank === rankOf(card) ? undefined : { code: 'foundation-needs', needs: needs! };
}

/** Why a move is illegal; nothing if it is legal. Any text may be passed as a move. */
export function refusal(variant: Variant, position: Position, move: Move): Refusal | undefined {
  const [from, to] = move;
  if (move.length !== 2 || !(from in position && to in position)) return { code: 'no-such-pile' };
  if (from === FOUNDATION) return { code: 'stays-on-foundation' };
  const card = topCard(position, from);
  if (!card) return { code: from === STOCK ? 'no-redeal' : 'empty-pile' };
  if (from === to) return { code: 'same-pile' };
  if (to === STOCK) return { code: 'back-to-stock' };
  if (to === WASTE) return from === STOCK ? undefined : { code: 'only-stock-feeds-waste' };
  const below = topCard(position, to);
  if (to !== FOUNDATION && !below)
    return variant.spaces === 'stay-empty' ? { code: 'space-stays-empty' } : undefined;
  if (from === STOCK) return { code: 'stock-card' };
  if (to === FOUNDATION) return foundationRefusal(variant, position, card);
  return buildingRefusal(variant, baseRank(variant, position), card, below!);
}

import { baseRank, foundationsOf } from '@/lib/rules/foundations';
import { applyMove, foundationMoves, legalMoves } from '@/lib/rules/moves';
import { FOUNDATION, moveCard, positionToText, STOCK, topCard, WASTE } from '@/lib/rules/position';
import type { Move, Pile, Position } from '@/lib/rules/position';
import { buildingRefusal } from '@/lib/rules/refusal';
import type { Variant } from '@/lib/rules/variant';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';

/** The worth of moving a lone card from one space to another. */
const POINTLESS = -Infinity;

/** How many cards cover the nearest tableau card that a foundation needs. */
function digLeft(variant: Variant, position: Position): number {
  const needs = foundationsOf(variant, position).flatMap(({ needs }) =>
    needs ? [needs.rank + (needs.suit ?? '')] : [],
  );
  const depths = variant.tableau.map((pile) => {
    const at = position[pile].findLastIndex((card) => needs.some((need) => card.startsWith(need)));
    return at < 0 ? Infinity : position[pile].length - 1 - at;
  });
  return Math.min(...depths, 6);
}

/** Whether a pile's top card lies on one that it could not have been built on. */
function isBlocking(variant: Variant, position: Position, pile: Pile): boolean {
  const [under, card] = position[pile].slice(-2);
  if (card === undefined) return false;
  return buildingRefusal(variant, baseRank(variant, position), card, under) !== undefined;
}

/** Rules of thumb. They never turn up a card of the stock, so nothing here can peek. */
function worth(variant: Variant, position: Position, move: Move): number {
  const [from, to] = move;
  if (from === STOCK) return to === WASTE ? 1 : 2;
  const after = moveCard(position, move);
  const opens = foundationMoves(variant, after).length > 0 ? 10 : 0;
  const digs = 4 * (digLeft(variant, position) - digLeft(variant, after));
  const unblocks = isBlocking(variant, position, from) ? 6 : 0;
  // An emptied pile is a gain where it can be filled again, and a loss where it cannot.
  const emptied = from !== WASTE && !topCard(after, from);
  const takesCardsAgain = variant.spaces !== 'stay-empty';
  if (to === FOUNDATION) return 100 + opens + digs + unblocks - (emptied ? 1 : 0);
  if (from === WASTE) return (topCard(position, to) ? 8 : 4) + opens;
  if (!topCard(position, to)) return emptied ? POINTLESS : opens - 1;
  return opens + digs + unblocks + (emptied ? (takesCardsAgain ? 12 : -3) : 0);
}

/** The moves in the order of how sensible they look. None leads to a position whose text is in `seen`. */
export function guesses(id: VariantId, position: Position, seen: ReadonlySet<string>): Move[] {
  const variant = VARIANTS[id];
  return legalMoves(variant, position)
    .map((move) => ({ move, worth: worth(variant, position, move) }))
    .filter(({ worth }) => worth !== POINTLESS)
    .sort((one, other) => other.worth - one.worth)
    .map(({ move }) => move)
    .filter((move) => !seen.has(positionToText(applyMove(variant, position, move))));
}

/** The moves that a player who does not stop to think would try, the likeliest first. Such a player never fills a space blind. */
export const hastyMoves = (id: VariantId, position: Position): Move[] =>
  guesses(id, position, new Set()).filter(([from, to]) => from !== STOCK || to === WASTE);

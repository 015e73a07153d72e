import { destinations, isLegal } from '@/lib/rules/moves';
import { FOUNDATION, STOCK, WASTE } from '@/lib/rules/position';
import type { Move, Pile, Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';

export interface TapContext {
  variant: Variant;
  position: Position;
  selected?: Pile;
  oneTap: boolean;
  /** Set on the later taps of a double click: whether the tap before this one moved a card. */
  repeat?: { afterMove: boolean };
}

/** A move to try, which the rules may refuse, or the pile to hold. Neither means letting go. */
export interface TapResult {
  move?: Move;
  select?: Pile;
}

/** Where a card can usefully go. A space counts only as a last resort, and one is as good as another. */
function sensibleDestinations(variant: Variant, position: Position, from: Pile): Pile[] {
  const legal = destinations(variant, position, from);
  const builds = legal.filter((to) => to === FOUNDATION || position[to].length > 0);
  const alreadyAlone = variant.tableau.includes(from) && position[from].length === 1;
  return builds.length > 0 || alreadyAlone ? builds : legal.slice(0, 1);
}

export function tap(pile: Pile, { variant, position, selected, oneTap, repeat }: TapContext): TapResult {
  if (pile === STOCK) return { move: STOCK + WASTE };
  const holdsCard = pile !== FOUNDATION && position[pile].length > 0;
  // One gesture is one move: the rest of a double click must not play the card that has just come to light.
  if (repeat?.afterMove) return holdsCard && !oneTap ? { select: pile } : {};
  if (repeat && holdsCard) return { move: pile + FOUNDATION };
  if (selected) return selected === pile ? {} : { move: selected + pile };
  if (!holdsCard) {
    const fills = variant.tableau.includes(pile) && isLegal(variant, position, STOCK + pile);
    return fills ? { move: STOCK + pile } : {};
  }
  const sensible = oneTap ? sensibleDestinations(variant, position, pile) : [];
  return sensible.length === 1 ? { move: pile + sensible[0] } : { select: pile };
}

import { DECK, type Card } from '@/lib/rules/cards';
import { STOCK, WASTE, type Pile, type Position } from '@/lib/rules/position';

/** What a player can see: every pile but the stock. The coach is given nothing else. */
export type View = Readonly<Record<Pile, readonly Card[]>> & { readonly [STOCK]?: never };

export const viewOf = (position: Position): View =>
  Object.fromEntries(Object.entries(position).filter(([pile]) => pile !== STOCK));

/** A position that looks the same. The cards out of sight are in its stock, always in the order of a new deck. */
export function imagine(view: View): Position {
  if (!(WASTE in view)) return view;
  const seen = new Set(Object.values(view).flat());
  return { ...view, [STOCK]: DECK.filter((card) => !seen.has(card)) };
}

/** Whether a player cannot tell what comes next. The last card of the stock is the only one that has not been seen. */
export const hasLuckLeft = (position: Position): boolean => STOCK in position && position[STOCK].length > 1;

import { isLegal } from '@/lib/rules/moves';
import { FOUNDATION, STOCK, WASTE, type Move, type Pile, type Position } from '@/lib/rules/position';
import { canPickUp, destinationsOf, movesToCarry, runsOf, type Run } from '@/lib/rules/runs';
import type { Variant } from '@/lib/rules/variant';

export interface TapContext {
  variant: Variant;
  position: Position;
  selected?: Run;
  oneTap: boolean;
  /** A key names a pile rather than a card, and never plays by itself, since the next key would then go astray. */
  byKey?: boolean;
  /** The move of the hint on show, which is its card's best place. */
  hinted?: Move;
  /** Set on the later taps of a double click: whether the tap before this one moved a card. */
  repeat?: { afterMove: boolean };
}

/** Cards to carry, which the rules may refuse, or cards to hold. Neither means letting go. */
export interface TapResult {
  carry?: { run: Run; to: Pile };
  select?: Run;
}

export const topOf = (pile: Pile): Run => ({ pile, count: 1 });

/** The foundation, else a pile, else a space. Nothing where that is a choice between piles, or would gain nothing. */
function bestPlace(variant: Variant, position: Position, run: Run): Pile | undefined {
  const legal = destinationsOf(variant, position, run);
  if (legal.includes(FOUNDATION)) return FOUNDATION;
  const piles = legal.filter((to) => position[to].length > 0);
  if (piles.length > 0) return piles.length === 1 ? piles[0] : undefined;
  const isWholePile = variant.tableau.includes(run.pile) && position[run.pile].length === run.count;
  return isWholePile ? undefined : legal.at(0);
}

function tapWithSelection(tapped: Run, selected: Run, { variant, position, byKey }: TapContext): TapResult {
  const { pile: to } = tapped;
  const longer = runsOf(variant, position, selected.pile).filter(({ count }) => count > selected.count);
  if (to === selected.pile) {
    // A pile's key takes up more of it at each press.
    const next = byKey ? longer.at(0) : longer.find(({ count }) => count === tapped.count);
    return next ? { select: next } : {};
  }
  const run = [selected, ...(byKey ? longer : [])].find((each) => movesToCarry(variant, position, each, to));
  const picksAnother = !run && !byKey && to !== FOUNDATION && position[to].length > 0;
  if (picksAnother) return { select: canPickUp(variant, position, tapped) ? tapped : topOf(to) };
  return { carry: { run: run ?? selected, to } };
}

/** What a tap on a card does. `tapped` is that card with any on top of it. */
export function tap(tapped: Run, context: TapContext): TapResult {
  const { variant, position, selected, byKey, hinted, repeat } = context;
  const { pile } = tapped;
  const oneTap = context.oneTap && !byKey;
  if (pile === STOCK) return { carry: { run: topOf(STOCK), to: WASTE } };
  const holdsCard = pile !== FOUNDATION && position[pile].length > 0;
  // One gesture is one move: the rest of a double click must not play the card that has just come to light.
  if (repeat?.afterMove) return holdsCard && !oneTap ? { select: topOf(pile) } : {};
  if (repeat && holdsCard) return { carry: { run: topOf(pile), to: FOUNDATION } };
  // A selected card with nowhere to go should not cost the next one its click.
  const isDead =
    oneTap &&
    holdsCard &&
    selected &&
    selected.pile !== pile &&
    destinationsOf(variant, position, selected).length === 0;
  if (selected && !isDead) return tapWithSelection(tapped, selected, context);
  if (!holdsCard) {
    const fills = variant.tableau.includes(pile) && isLegal(variant, position, STOCK + pile);
    return fills ? { carry: { run: topOf(STOCK), to: pile } } : {};
  }
  if (!canPickUp(variant, position, tapped)) return { select: topOf(pile) };
  if (!oneTap) return { select: tapped };
  const to = hinted?.[0] === pile && tapped.count === 1 ? hinted[1] : bestPlace(variant, position, tapped);
  return to ? { carry: { run: tapped, to } } : { select: tapped };
}

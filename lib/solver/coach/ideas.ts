// What a better line does that the player's did not, as one idea that can be used again.
import { rankOf, type Card } from '@/lib/rules/cards';
import { positionsAlong, untilUncovering, uncovers } from '@/lib/rules/moves';
import { FOUNDATION, hasFaceDownCards, STOCK, topCard, WASTE } from '@/lib/rules/position';
import type { Move, Position } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';

export type Idea =
  | { code: 'merge' | 'merge-first' | 'keep-space' | 'draw-first' }
  | {
      code: 'worth-a-space' | 'before-draw' | 'hold-back' | 'keep-pile' | 'right-one' | 'send-up';
      card: Card;
    }
  | { code: 'leave' | 'other-pile' | 'build-first' | 'uncover'; card: Card; other: Card };

/** In a line that runs to the win, moves further on than this explain nothing. */
const NEAR_MOVES = 8;

interface Step {
  card: Card;
  move: Move;
  onto?: Card;
  /** The card that it leaves on top of its pile. */
  under?: Card;
}

/** What a line does before it turns up a card, and the position that it leaves. */
function follow(variant: Variant, start: Position, line: readonly Move[]): { steps: Step[]; end: Position } {
  const near = hasFaceDownCards(start) ? untilUncovering(variant, start, line) : line.slice(0, NEAR_MOVES);
  const all = positionsAlong(variant, start, near);
  const steps = near.flatMap((move, n): Step[] => {
    const [from, to] = move;
    const onto = to === FOUNDATION ? undefined : topCard(all[n], to);
    return from === STOCK ? [] : [{ card: topCard(all[n], from)!, move, onto, under: all[n][from].at(-2) }];
  });
  const endsInDraw =
    near.length > 0 && uncovers(variant, all.at(-2)!, near.at(-1)!) && near.at(-1)![0] === STOCK;
  return { steps, end: all.at(endsInDraw ? -2 : -1)! };
}

const isUp = ({ move }: Step): boolean => move[1] === FOUNDATION;
const isToSpace = (step: Step): boolean => !isUp(step) && !step.onto;

/** `played` begins with the move that was made, and `better` with the one to make instead. */
export function ideaOf(
  variant: Variant,
  start: Position,
  played: readonly Move[],
  better: readonly Move[],
): Idea | undefined {
  const [theirs, ours] = [played, better].map((line) => follow(variant, start, line));
  const spacesIn = ({ end }: typeof ours): number =>
    variant.tableau.filter((pile) => end[pile].length === 0).length;
  const [from, to] = played[0];
  const mine = from === STOCK ? undefined : theirs.steps[0];
  const [first] = ours.steps as (Step | undefined)[];
  const moveOf = (card: Card | undefined): Step | undefined => ours.steps.find((step) => step.card === card);
  const builtOn = (card: Card): Step | undefined => ours.steps.find(({ onto }) => onto === card);

  if (from === STOCK && to !== WASTE && better[0] === STOCK + WASTE) return { code: 'draw-first' };

  const hasLuck = hasFaceDownCards(start);
  const merges = ours.steps.some(({ move, onto, under }) => onto && !under && move[0] !== WASTE);
  if (hasLuck && variant.spaces === 'take-any-card' && spacesIn(ours) > spacesIn(theirs)) {
    const spent = theirs.steps.some(isToSpace);
    if (merges) return { code: spent ? 'merge-first' : 'merge' };
    if (spent && !ours.steps.some(isToSpace)) return { code: 'keep-space' };
  }

  if (mine && isUp(mine)) {
    if (
      first &&
      isUp(first) &&
      rankOf(first.card) === rankOf(mine.card) &&
      variant.foundations.suits === 'mixed'
    )
      return { code: 'right-one', card: first.card };
    const isLast = !mine.under && variant.spaces === 'stay-empty';
    if (builtOn(mine.card)) return { code: isLast ? 'keep-pile' : 'hold-back', card: mine.card };
    if (hasLuck && !ours.end[FOUNDATION].includes(mine.card)) return { code: 'hold-back', card: mine.card };
  }

  const waste = hasLuck ? topCard(start, WASTE) : undefined;
  const saved = theirs.end[WASTE]?.includes(waste!) ? moveOf(waste) : undefined;
  if (saved) return { code: isToSpace(saved) ? 'worth-a-space' : 'before-draw', card: saved.card };

  if (mine?.onto) {
    const [instead, support] = [moveOf(mine.card), builtOn(mine.onto)];
    if (support && support.card !== mine.card)
      return { code: 'build-first', card: support.card, other: mine.onto };
    if (instead?.onto && instead.onto !== mine.onto)
      return { code: 'other-pile', card: mine.card, other: instead.onto };
    if (!instead) return { code: 'leave', card: mine.card, other: mine.onto };
  }
  if (!first) return undefined;
  if (isUp(first)) return { code: 'send-up', card: first.card };
  return first.under && { code: 'uncover', card: first.card, other: first.under };
}

import { autoMoveAmong } from '@/lib/rules/automatic';
import { rankOf, suitOf, type Card, type Rank } from '@/lib/rules/cards';
import { baseRank, foundationCount, foundationFor } from '@/lib/rules/foundations';
import {
  bringsFill,
  foundationMoves,
  isLegal,
  legalMoves,
  stockFillsSpaces,
  untilUncovering,
} from '@/lib/rules/moves';
import {
  FOUNDATION,
  hasFaceDownCards,
  isWon,
  moveCard,
  STOCK,
  topCard,
  WASTE,
  type Move,
  type Position,
} from '@/lib/rules/position';
import { buildingRefusal } from '@/lib/rules/refusal';
import type { Variant } from '@/lib/rules/variant';
import { imagine, type View } from './view';

type Why =
  | {
      code:
        | 'wins'
        | 'starts-foundation'
        | 'makes-space'
        | 'brings-fill'
        | 'empties-pile'
        | 'not-needed'
        | 'fits-foundation'
        | 'saves-from-burial'
        | 'keep-space'
        | 'only-move'
        | 'nothing-better'
        | 'last-card'
        | 'rearranges';
    }
  | { code: 'frees' | 'digs' | 'takes' | 'lets-follow' | 'uncovers' | 'prepares'; card: Card }
  | { code: 'opens' | 'would-cover'; card: Card; next: Card }
  | { code: 'hold-back' | 'let-bury' | 'awaits'; card: Card; rank: Rank };

/** `covers` is a card that fits a foundation, and that the move builds on instead. */
export type Reason = Why & { covers?: Card };

/** How many of the next cards to go up a move may be said to dig for. */
const NEAR_GOALS = 3;
/** A move further on than this is too far off to explain the present one. */
const NEAR_MOVES = 4;

interface Step {
  card: Card;
  to: string;
  /** The card that it is built on. */
  onto?: Card;
}

/** A move, and what the rest of its line does. */
interface Context {
  variant: Variant;
  before: Position;
  after: Position;
  move: Move;
  card: Card;
  /** The cards that it leaves behind in its pile, bottom first. */
  beneath: readonly Card[];
  later: Step[];
}

function stepsOf(start: Position, line: readonly Move[]): Step[] {
  let position = start;
  return line.map((move) => {
    const [from, to] = move;
    const step = {
      card: topCard(position, from)!,
      to,
      onto: to === FOUNDATION ? undefined : topCard(position, to),
    };
    position = moveCard(position, move);
    return step;
  });
}

/** The rank of one of `cards` that could be built on a card. */
const rankToBuild = (
  variant: Variant,
  position: Position,
  onto: Card,
  cards: readonly Card[],
): Rank | undefined =>
  cards
    .filter((card) => !buildingRefusal(variant, baseRank(variant, position), card, onto))
    .map(rankOf)
    .at(0);

const fitsAPile = (variant: Variant, position: Position, card: Card): boolean =>
  variant.tableau.some((pile) => {
    const top = topCard(position, pile);
    return top && rankToBuild(variant, position, top, [card]);
  });

function reasonToDraw(variant: Variant, position: Position): Reason {
  if (isLegal(variant, position, WASTE + FOUNDATION)) {
    const card = topCard(position, WASTE)!;
    const left = Object.entries(position).flatMap(([pile, cards]) => (pile === FOUNDATION ? [] : cards));
    const rank = rankToBuild(variant, position, card, left);
    if (rank) return { code: 'let-bury', card, rank };
  }
  if (position[STOCK].length === 1) return { code: 'last-card' };
  const fitting = variant.tableau.find(
    (pile) => position[pile].length > 0 && isLegal(variant, position, WASTE + pile),
  );
  if (fitting)
    return { code: 'would-cover', card: topCard(position, WASTE)!, next: topCard(position, fitting)! };
  for (const [from] of foundationMoves(variant, position).filter(([from]) => from !== WASTE)) {
    const card = topCard(position, from)!;
    const rank = rankToBuild(variant, position, card, [...position[STOCK], ...position[WASTE]]);
    if (rank) return { code: 'hold-back', card, rank };
  }
  if (variant.tableau.some((pile) => position[pile].length === 0)) return { code: 'keep-space' };
  return { code: legalMoves(variant, position).length === 1 ? 'only-move' : 'nothing-better' };
}

const leavesSpace = ({ variant, move: [from], beneath }: Context): boolean =>
  from !== WASTE && beneath.length === 0 && variant.spaces !== 'stay-empty';

/** A card of its pile that the line soon plays to a foundation, or the whole pile. */
function whatItDigsFor({ variant, before, move: [from], beneath, later }: Context): Reason | undefined {
  const goals = later.filter(({ to }) => to === FOUNDATION).slice(0, NEAR_GOALS);
  const card = goals.find((goal) => beneath.includes(goal.card))?.card;
  if (card) return { code: card === beneath.at(-1) ? 'frees' : 'digs', card };
  const next = later.slice(0, beneath.length).filter(({ card, onto }) => onto && beneath.includes(card));
  const isEmptied = from !== WASTE && beneath.length > 0 && next.length === beneath.length;
  const leavesRoom = variant.spaces !== 'stay-empty' && !stockFillsSpaces(variant, before);
  return isEmptied && leavesRoom ? { code: 'empties-pile' } : undefined;
}

/** The first later move that this one makes possible, of a card that is free to make it. */
function whatItAllows({ card, after, beneath, later }: Context): Reason | undefined {
  const uncovered = beneath.at(-1);
  const tops = Object.values(after).map((cards) => cards.at(-1));
  for (const step of later.slice(0, NEAR_MOVES)) {
    if (step.card === card) return undefined;
    if (step.card === uncovered) return { code: 'frees', card: uncovered };
    if (!tops.includes(step.card)) continue;
    if (step.onto === card) return { code: 'takes', card: step.card };
    if (uncovered && step.onto === uncovered) return { code: 'opens', card: uncovered, next: step.card };
  }
  return undefined;
}

function reasonToPlayUp(context: Context): Reason {
  const { variant, before, after, move, card, later } = context;
  if (isWon(after)) return { code: 'wins' };
  if (foundationFor(variant, before, suitOf(card)).cards.length === 0) return { code: 'starts-foundation' };
  if (leavesSpace(context)) return { code: 'makes-space' };
  const next = later.at(0);
  const follows =
    next?.to === FOUNDATION && (foundationCount(variant) === 1 || suitOf(next.card) === suitOf(card));
  const wouldBeBuried = move[0] === WASTE && hasFaceDownCards(before);
  const atLeast = wouldBeBuried ? 'saves-from-burial' : 'fits-foundation';
  const otherwise: Reason = { code: autoMoveAmong(variant, before, [move], 'safe') ? 'not-needed' : atLeast };
  return (
    whatItDigsFor(context) ??
    (follows ? { code: 'lets-follow', card: next.card } : (whatItAllows(context) ?? otherwise))
  );
}

/** For a move that nothing later in its line depends on. */
function whatItLeaves({ variant, before, after, move: [from], beneath, later }: Context): Reason {
  const uncovered = beneath.at(-1);
  if (from === WASTE && hasFaceDownCards(before)) return { code: 'saves-from-burial' };
  if (uncovered && isLegal(variant, after, from + FOUNDATION)) return { code: 'frees', card: uncovered };
  const homeless = (after[STOCK] ?? []).filter((card) => !fitsAPile(variant, before, card));
  const rank = uncovered && from !== WASTE && rankToBuild(variant, after, uncovered, homeless);
  if (rank) return { code: 'awaits', card: uncovered, rank };
  if (uncovered) return { code: 'uncovers', card: uncovered };
  const goal = later.find(({ to }) => to === FOUNDATION);
  return goal ? { code: 'prepares', card: goal.card } : { code: 'rearranges' };
}

/** Why the first move of a line is made. It is given no stock, so it cannot give a card away. */
export function reasonFor(variant: Variant, view: View, line: readonly Move[]): Reason {
  const before = imagine(view);
  const [move] = line;
  if (move[0] === STOCK) return reasonToDraw(variant, before);
  if (bringsFill(variant, before, move)) return { code: 'brings-fill' };
  // Each card is moved alone, so that no space is filled with a card that is only imagined.
  const inSight = untilUncovering(variant, before, line).filter(([from]) => from !== STOCK);
  const [{ card, to, onto }, ...later] = stepsOf(before, inSight);
  const after = moveCard(before, move);
  const context = { variant, before, after, move, card, beneath: after[move[0]], later };
  if (to === FOUNDATION) return reasonToPlayUp(context);
  const why: Why =
    onto && leavesSpace(context)
      ? { code: 'makes-space' }
      : (whatItDigsFor(context) ?? whatItAllows(context) ?? whatItLeaves(context));
  return isLegal(variant, before, to + FOUNDATION) ? { ...why, covers: onto } : why;
}

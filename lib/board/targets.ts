import { foundationsOf } from '@/lib/rules/foundations';
import { FOUNDATION, moveCard, type Move, type Pile } from '@/lib/rules/position';
import { movesToCarry, type Run } from '@/lib/rules/runs';
import { boundsOf, contains, overlapArea, type Point, type Rect } from './geometry';
import type { PileScene, Scene } from './scene';

export const topRect = (pile: PileScene): Rect => pile.cards.at(-1)?.rect ?? pile.rect;

/** The waste's trail is only for reading, so it is left out. */
const areaOf = ({ rect, cards }: PileScene): Rect =>
  boundsOf([rect, ...cards.map((each) => each.rect).filter(({ width }) => width === rect.width)]);

export const pileAt = (scene: Scene, point: Point): PileScene | undefined =>
  scene.piles.find((pile) =>
    [areaOf(pile), ...pile.cards.map(({ rect }) => rect)].some((rect) => contains(rect, point)),
  );

/** The card that shows at a point of a pile, with those on top of it. */
export function runAt({ pile, cards }: PileScene, point: Point): Run {
  const index = cards.findLastIndex(({ rect }) => contains(rect, point));
  return { pile, count: index < 0 ? 1 : cards.length - index };
}

/** The key of the place where a move's card ends up: among the foundations, its own. */
export function landingPlace({ variant, position }: Scene, move: Move): string {
  if (move[1] !== FOUNDATION) return move[1];
  const after = moveCard(position, move);
  const card = after[FOUNDATION].at(-1);
  return FOUNDATION + foundationsOf(variant, after).findIndex(({ cards }) => cards.at(-1) === card);
}

/**
 * The pile that dropping a card here asks for: the legal pile that it overlaps most, or failing that any
 * pile that it overlaps, so that the refusal can be explained. Nothing if it is mostly where it came from.
 */
export function dropTarget(scene: Scene, run: Run, card: Rect): Pile | undefined {
  const touched = scene.piles
    .map((pile) => ({ to: pile.pile, area: overlapArea(card, areaOf(pile)) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area)
    .map(({ to }) => to);
  if (touched.length === 0 || touched[0] === run.pile) return undefined;
  return touched.find((to) => movesToCarry(scene.variant, scene.position, run, to)) ?? touched[0];
}

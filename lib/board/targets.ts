import { foundationsOf } from '@/lib/rules/foundations';
import { isLegal } from '@/lib/rules/moves';
import { applyMove, FOUNDATION, type Move, type Pile } from '@/lib/rules/position';
import { boundsOf, contains, overlapArea, type Point, type Rect } from './geometry';
import { BASE_MARKER } from './layout';
import type { PileScene, Scene } from './scene';

export const playablePiles = (scene: Scene): PileScene[] =>
  scene.piles.filter(({ pile }) => pile !== BASE_MARKER);

export const topRect = (pile: PileScene): Rect => pile.cards.at(-1)?.rect ?? pile.rect;

const areaOf = (pile: PileScene): Rect => boundsOf([pile.rect, ...pile.cards.map(({ rect }) => rect)]);

export const pileAt = (scene: Scene, point: Point): PileScene | undefined =>
  playablePiles(scene).find((pile) => contains(areaOf(pile), point));

/** The key of the place where a move's card ends up: among the foundations, its own. */
export function landingPlace({ variant, position }: Scene, move: Move): string {
  if (move[1] !== FOUNDATION) return move[1];
  const after = applyMove(position, move);
  const card = after[FOUNDATION].at(-1);
  return FOUNDATION + foundationsOf(variant, after).findIndex(({ cards }) => cards.at(-1) === card);
}

/**
 * The move that dropping a card here asks for: to the legal pile that it overlaps most, or failing that to any
 * pile that it overlaps, so that the refusal can be explained. Nothing if it is mostly where it came from.
 */
export function dropMove(scene: Scene, from: Pile, card: Rect): Move | undefined {
  const touched = playablePiles(scene)
    .map((pile) => ({ to: pile.pile, area: overlapArea(card, areaOf(pile)) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area)
    .map(({ to }) => to);
  if (touched.length === 0 || touched[0] === from) return undefined;
  return from + (touched.find((to) => isLegal(scene.variant, scene.position, from + to)) ?? touched[0]);
}

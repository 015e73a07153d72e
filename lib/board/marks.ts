import type { Card } from '@/lib/rules/cards';
import type { Move, Pile } from '@/lib/rules/position';
import { destinationsOf, type Run } from '@/lib/rules/runs';
import type { Point } from './geometry';
import type { PileScene, Scene } from './scene';
import { landingPlace } from './targets';

export interface Drag extends Run {
  offset: Point;
}

/** All that the full page adds to a scene. The first frame and the small pictures do without. */
export interface Marks {
  /** Sets this board's ids apart from another's. */
  name: string;
  /** The cards that are selected or being dragged. */
  held?: Run;
  drag?: Drag;
  /** The keys of the places where they can go. */
  targets: readonly string[];
  /** What a hint or the goal points at, by the key of its place. */
  pointers: Partial<Record<string, 'from' | 'to' | 'goal'>>;
  /** The one place that Tab stops at. On a board that has no arrow keys, it stops at each. */
  cursor?: string;
  /** Whether the piles show their letters. */
  showsKeys: boolean;
  isCelebrating: boolean;
  /** The cards are on their way from a deal, so each shows its whole face. */
  isDealing: boolean;
  /** False while a tab opens, and leaves out what would hold up the first move: pictures, motion, and lists of covered cards. */
  isComplete: boolean;
  /** The piles whose top card fits a foundation, and is left to the player by Safe. */
  leftBySafe: readonly Pile[];
  /** For a player who has just come back: the card that was moved last. */
  lastMoved?: Card;
  /** The words, handed in so that the first frame need not load any. */
  describe: (pile: PileScene, isTarget: boolean) => PileWords;
}

export interface PileWords {
  title: string;
  summary: string;
  covered(): string | undefined;
  /** The count under the stock or the waste, or the card that a foundation needs. */
  label?: string;
  cards: string[];
}

export const targetsOf = (scene: Scene, held: Run | undefined): string[] =>
  held
    ? destinationsOf(scene.variant, scene.position, held).map((to) => landingPlace(scene, held.pile + to))
    : [];

export const pointersAt = (scene: Scene, move: Move): Marks['pointers'] => ({
  [move[0]]: 'from',
  [landingPlace(scene, move)]: 'to',
});

import type { Move } from '@/lib/rules/position';
import { centreOf, type Point } from './geometry';
import type { Scene } from './scene';
import { landingPlace, topRect } from './targets';

/** In card widths. It stops short of the middle of both cards, which keeps their faces readable. */
const SHAPE = { tail: 0.025, neck: 0.065, head: 0.17, headLength: 0.3, clearance: 0.12 };
/** How far it bows from the straight line, as a share of its length. */
const BOW = 0.16;
const SEGMENTS = 12;

export interface Arrow {
  /** An outline, as an SVG path. */
  path: string;
  kind: 'advised' | 'played';
}

/** A bowed arrow from the card that a move takes to where it lands. */
export function arrowFor(scene: Scene, move: Move, kind: Arrow['kind'] = 'advised'): Arrow {
  const [start, end] = [move[0], landingPlace(scene, move)].map((key) =>
    centreOf(topRect(scene.piles.find((pile) => pile.key === key)!)),
  );
  const unit = scene.layout.card.width;
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const length = Math.hypot(dx, dy);
  // It arches upwards, whichever way it goes.
  const bow = dx < 0 ? -BOW : BOW;

  /** The point a share of the way along the curve, moved sideways by so many card widths. */
  function beside(share: number, offset: number): Point {
    const [lift, slope] = [2 * bow * share * (1 - share), 2 * bow * (1 - 2 * share)];
    const [towardsX, towardsY] = [dx + slope * dy, dy - slope * dx];
    const sideways = (offset * unit) / Math.hypot(towardsX, towardsY);
    return {
      x: start.x + share * dx + lift * dy - towardsY * sideways,
      y: start.y + share * dy - lift * dx + towardsX * sideways,
    };
  }

  const first = (SHAPE.clearance * unit) / length;
  const neck = 1 - first - (SHAPE.headLength * unit) / length;
  const edge = (side: number): Point[] => [
    ...Array.from({ length: SEGMENTS + 1 }, (_, n) =>
      beside(
        first + ((neck - first) * n) / SEGMENTS,
        side * (SHAPE.tail + ((SHAPE.neck - SHAPE.tail) * n) / SEGMENTS),
      ),
    ),
    beside(neck, side * SHAPE.head),
  ];
  const outline = [...edge(1), beside(1 - first, 0), ...edge(-1).reverse()];
  return { kind, path: `M${outline.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}z` };
}

import { boundsOf, type Rect } from './geometry';

/** In card widths. */
const EDGE = 0.06;
const CORNER = 0.1;

/** A cross with round corners, as an SVG path. It holds five piles, in reading order, with the room that they fan into. */
export function outlineOfCross(piles: readonly { rect: Rect; room: number }[]): string {
  const all = boundsOf(piles.map(({ rect }) => rect));
  const [, { room: arm }, { rect: centre, room }] = piles;
  const [edge, corner] = [EDGE, CORNER].map((length) => Math.round(length * centre.width));
  const side = (room >> 1) + edge;
  const xs = [
    all.x - arm - edge,
    centre.x - side,
    centre.x + centre.width + side,
    all.x + all.width + arm + edge,
  ];
  const ys = [all.y - edge, centre.y - edge, centre.y + centre.height + edge, all.y + all.height + edge];
  const points = '10 20 21 31 32 22 23 13 12 02 01 11'
    .split(' ')
    .map(([x, y]) => [xs[Number(x)], ys[Number(y)]]);
  const turns = points.map((point, n) => {
    const towards = (other: number[]): string =>
      point.map((value, axis) => value + Math.sign(other[axis] - value) * corner).join(' ');
    return `${towards(points.at(n - 1)!)}Q${point.join(' ')} ${towards(points[(n + 1) % points.length])}`;
  });
  return `M${turns.join('L')}z`;
}

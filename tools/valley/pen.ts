// What every part of the valley is drawn with: seeded chance, colours, curves and SVG shapes.

export type Point = readonly [x: number, y: number];
export type Random = (low?: number, high?: number) => number;

/** Each part takes a seed of its own, so that redrawing one leaves the others as they were. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32) * (high - low);
  };
}

export const range = (count: number): number[] => Array.from({ length: count }, (_, n) => n);
export const times = (count: number, draw: (n: number) => string): string => range(count).map(draw).join('');

export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a, b] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${[1, 3, 5].map(channel).join('')}`;
}

/** Reads `x y, x y`, which keeps a drawing's outlines to a line or two. */
export const points = (text: string): Point[] =>
  text.split(',').map((pair) => {
    const [x, y] = pair.trim().split(' ').map(Number);
    return [x, y];
  });

export const shifted = (line: readonly Point[], dx: number, dy: number): Point[] =>
  line.map(([x, y]) => [x + dx, y + dy]);

/** A Catmull–Rom curve through the points. */
export function smooth(line: readonly Point[], steps = 12): Point[] {
  const at = (n: number): Point => line[Math.max(0, Math.min(line.length - 1, n))];
  return range((line.length - 1) * steps + 1).map((step) => {
    const [n, t] = [Math.floor(step / steps), (step % steps) / steps];
    const [x, y] = [0, 1].map((axis) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => at(n + offset)[axis]);
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    });
    return [x, y];
  });
}

/** Breaks each stretch at its middle, again and again, as rock breaks. */
export function rough(line: readonly Point[], random: Random, amount: number, depth = 3): Point[] {
  if (depth === 0) return [...line];
  const broken = line.flatMap(([x, y], n): Point[] => {
    if (n === 0) return [[x, y]];
    const [dx, dy] = [x - line[n - 1][0], y - line[n - 1][1]];
    const [along, across] = [random(0.35, 0.65), random(-amount, amount)];
    return [
      [x - dx * along - dy * across, y - dy * along + dx * across],
      [x, y],
    ];
  });
  return rough(broken, random, amount, depth - 1);
}

/** The y of the point on a line that is nearest to `x`. */
export const heightAt = (line: readonly Point[], x: number): number =>
  line.reduce((best, point) => (Math.abs(point[0] - x) < Math.abs(best[0] - x) ? point : best))[1];

export const trace = (line: readonly Point[]): string =>
  `M${line.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}`;

/** All that lies under a line, down to `floor`. */
export const under = (line: readonly Point[], floor: number): string =>
  `${trace(line)}V${floor}H${line[0][0]}z`;

export const shape = (d: string, fill: string, opacity = 1): string =>
  `<path d="${d}" fill="${fill}" fill-opacity="${opacity}"/>`;

export const stroke = (d: string, colour: string, width: number, opacity = 1): string =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"/>`;

export const oval = ([x, y]: Point, rx: number, ry: number, fill: string, opacity = 1): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" fill-opacity="${opacity}"/>`;

/** A sliver that is pointed at both ends: a ripple, a drift or a wisp of cloud. */
export const sliver = ([x, y]: Point, reach: number, depth: number): string =>
  `M${x - reach} ${y}q${reach} ${-depth * 1.4} ${2 * reach} 0q${-reach} ${depth * 0.6} ${-2 * reach} 0z`;

export const placed = ([x, y]: Point, scale: number, content: string, turn = 0): string =>
  `<g transform="translate(${x} ${y})rotate(${turn})scale(${scale})">${content}</g>`;

export const faded = (opacity: number, content: string): string => `<g opacity="${opacity}">${content}</g>`;

let ids = 0;
const newId = (): string => `id${ids++}`;

export type Stop = readonly [at: number, colour: string, opacity?: number];

/** Fills a shape with colours that change from top to bottom. Each stop is at a y. */
export function graded(d: string, ...stops: Stop[]): string {
  const [id, top, foot] = [newId(), stops[0][0], stops.at(-1)![0]];
  const list = stops.map(
    ([y, colour, opacity = 1]) =>
      `<stop offset="${(y - top) / (foot - top)}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );
  return `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="${top}" y2="${foot}">${list.join('')}</linearGradient>${shape(d, `url(#${id})`)}`;
}

/** Light or mist that dies away with no edge. */
export function glow(centre: Point, rx: number, ry: number, colour: string, strength: number): string {
  const id = newId();
  const stops = times(
    13,
    (n) => `<stop offset="${n / 12}" stop-color="${colour}" stop-opacity="${(1 - n / 12) ** 2.2}"/>`,
  );
  return `<radialGradient id="${id}">${stops}</radialGradient>${oval(centre, rx, ry, `url(#${id})`, strength)}`;
}

export function within(d: string, content: string): string {
  const id = newId();
  return `<clipPath id="${id}"><path d="${d}"/></clipPath><g clip-path="url(#${id})">${content}</g>`;
}

export function blurred(across: number, down: number, content: string): string {
  const id = newId();
  return `<filter id="${id}" x="-30%" y="-30%" width="160%" height="160%" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="${across} ${down}"/></filter><g filter="url(#${id})">${content}</g>`;
}

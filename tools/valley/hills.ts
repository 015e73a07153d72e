import type { Palette } from './palettes';
import {
  glow,
  graded,
  heightAt,
  mix,
  points,
  seeded,
  shape,
  sliver,
  smooth,
  times,
  under,
  type Point,
} from './pen';
import { HORIZON, WIDTH } from './stage';

/** From far to near. Each slopes down to the far shore. */
const RIDGES = [
  [
    '0 452, 130 446, 300 492, 480 520, 680 560, 860 581',
    '930 581, 1120 556, 1320 508, 1500 486, 1660 452, 1800 446',
  ],
  [
    '0 494, 120 502, 280 534, 440 548, 600 570, 730 582',
    '1080 582, 1220 566, 1380 546, 1540 528, 1680 504, 1800 500',
  ],
  ['0 540, 110 538, 250 560, 400 572, 540 584', '1270 584, 1400 572, 1560 562, 1700 546, 1800 544'],
];

function ridge(palette: Palette, crest: Point[], nearness: number): string {
  const { forest, rock, haze, meadow, isWinter } = palette;
  const random = seeded(crest[0][1] + crest[0][0]);
  const colour = mix(mix(mix(forest, rock[0], 0.55), haze, 0.25), forest, nearness);
  const [left, right] = [crest[0][0], crest.at(-1)![0]];
  const top = Math.min(...crest.map(([, y]) => y));
  const firs = times(Math.floor((right - left) / 3.2), () => {
    const x = random(left, right);
    const foot = heightAt(crest, x);
    // The wood thins into clearings, and dwindles towards the middle.
    const thickness = Math.sin(x / 47 + nearness * 5) + Math.sin(x / 113);
    const tall = random(0.55, 1) * (11 + nearness * 17) * Math.min(1, (HORIZON + 6 - foot) / 26);
    const half = tall * 0.24;
    return thickness < -0.9
      ? ''
      : `M${x - half} ${foot + 3}l${half * 0.6} ${-tall * 0.5}h${-half * 0.25}l${half * 0.65} ${-tall * 0.6}l${half * 0.65} ${tall * 0.6}h${-half * 0.25}l${half * 0.6} ${tall * 0.5}z`;
  });
  const foot = nearness === 1 ? mix(meadow[isWinter ? 1 : 0], haze, 0.25) : mix(colour, haze, 0.62);
  const fill = (d: string): string =>
    graded(d, [top, colour], [HORIZON + 4, mix(colour, foot, nearness === 1 ? 0.7 : 1)]);
  return fill(under(crest, HORIZON + 2)) + fill(firs);
}

export function hills(palette: Palette): string {
  const { haze, meadow } = palette;
  const layers = RIDGES.map(
    (sides, n) =>
      sides.map((crest) => ridge(palette, smooth(points(crest), 40), n / 2)).join('') +
      (n < 2 ? glow([WIDTH / 2, HORIZON - 4], 1100, 46, haze, 0.5) : ''),
  );
  const strand = sliver([130, HORIZON + 2], 420, 11) + sliver([1690, HORIZON + 2], 430, 11);
  return layers.join('') + shape(strand, mix(meadow[1], haze, 0.3));
}

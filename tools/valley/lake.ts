import type { Palette } from './palettes';
import {
  blurred,
  faded,
  glow,
  graded,
  mix,
  points,
  rough,
  seeded,
  shape,
  sliver,
  smooth,
  stroke,
  times,
  trace,
  within,
  type Point,
} from './pen';
import { HEIGHT, HORIZON, ORB, WIDTH } from './stage';

const LAKE = `M0 ${HORIZON}H${WIDTH}V${HEIGHT}H0z`;

/** What the water makes of things that stand on the line `y`. */
export const reflected = ({ isWinter }: Palette, y: number, content: string): string =>
  faded(
    isWinter ? 0.3 : 0.46,
    blurred(
      isWinter ? 3 : 3.5,
      isWinter ? 5 : 1,
      `<g transform="translate(0 ${y * 1.86})scale(1 -.86)">${content}</g>`,
    ),
  );

/** Water that catches the light, in lines that grow as they come nearer. */
export function ripples({ water, haze, light, isNight }: Palette): string {
  const random = seeded(21);
  const ripple = (x: number, near: number, scale: number, colour: string, strength: number): string =>
    shape(
      sliver([x, HORIZON + 5 + near * 310], random(14, 50) * (0.7 + near) * scale, 1 + near * 2.2),
      colour,
      strength,
    );
  const open = times(90, () =>
    ripple(
      random(0, WIDTH),
      random() ** 1.6,
      1.3,
      mix(haze, water[0], 0.5),
      random(0.14, isNight ? 0.3 : 0.42),
    ),
  );
  const path = times(46, () =>
    ripple(ORB[0] + random(-40, 40), random(0, 0.55), 0.5, light, random(0.25, 0.7)),
  );
  return open + path;
}

export function ice({ snow, meadow, light, isNight }: Palette): string {
  const random = seeded(23);
  const drifts = times(34, () => {
    const near = random() ** 1.5;
    const at: Point = [random(0, WIDTH), HORIZON + 6 + near * 300];
    return shape(
      sliver(at, random(60, 170) * (0.7 + near), 2 + near * random(4, 12)),
      meadow[1],
      random(0.16, 0.4),
    );
  });
  const cracks = [
    '560 880, 680 842, 760 850, 900 812',
    '680 842, 720 812, 810 790',
    '1380 760, 1260 742, 1150 752, 1060 730',
  ]
    .map((line) => stroke(trace(rough(points(line), random, 0.1, 2)), snow[1], 0.9, isNight ? 0.2 : 0.45))
    .join('');
  const skated = smooth(
    points(
      '470 742, 560 760, 700 748, 740 722, 660 714, 640 738, 760 770, 900 752, 930 728, 870 724, 880 746, 1020 760',
    ),
  );
  return (
    blurred(5, 0.7, drifts) +
    cracks +
    stroke(trace(skated), snow[1], 1, isNight ? 0.2 : 0.5) +
    glow([ORB[0], 660], 90, 120, light, 0.4)
  );
}

export function lake(palette: Palette, farShore: string): string {
  const { water, haze } = palette;
  return within(
    LAKE,
    graded(LAKE, [HORIZON, water[0]], [HORIZON + 140, water[1]], [HEIGHT, water[2]]) +
      reflected(palette, HORIZON + 1, farShore) +
      graded(LAKE, [HORIZON + 70, water[1], 0], [HEIGHT - 50, water[2], 0.7]) +
      glow([WIDTH / 2, HORIZON], 760, 60, haze, 0.7),
  );
}

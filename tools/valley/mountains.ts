import type { Palette } from './palettes';
import {
  graded,
  mix,
  points,
  range,
  rough,
  seeded,
  shape,
  trace,
  under,
  within,
  type Point,
  type Random,
} from './pen';
import { HORIZON } from './stage';

const SNOW_LINE = { spring: 392, summer: 345, autumn: 368, winter: 470 };

/** Each is a left foot, a summit and a right foot, with shoulders between. They are listed from far to near. */
const PEAKS = [
  '230 500, 330 392, 372 362, 418 404, 462 416, 560 488, 720 548',
  '-120 480, -40 372, 22 330, 70 378, 200 480',
  '-60 520, 50 392, 104 352, 168 272, 214 326, 246 338, 330 432, 500 540',
  '1090 548, 1220 486, 1300 424, 1352 384, 1400 420, 1520 500',
  '1600 480, 1700 372, 1768 322, 1830 376, 1920 470',
  '1270 540, 1400 412, 1446 344, 1476 330, 1526 256, 1574 318, 1630 356, 1780 510',
].map(points);

/** A rib of rock that wanders down from a point. */
const rib = ([x, y]: Point, length: number, lean: number, random: Random): Point[] =>
  rough(
    range(5).map((n) => [
      x + (n * length * lean) / 4 + (n && (n % 2 ? -1 : 1) * random(0.03, 0.09) * length),
      y + (n * length) / 4,
    ]),
    random,
    0.16,
    2,
  );

/** The face left of the main rib, with smaller shadows on the lit side and lit spurs on the dark one. */
function faces(outline: Point[], random: Random): { dark: string; lit: string } {
  const summit = outline.reduce((best, point) => (point[1] < best[1] ? point : best));
  const spine = rib(summit, HORIZON - summit[1], 0.12, random);
  const spur = (from: Point, lean: number): string => {
    const length = random(60, 130);
    const edge = rib(from, length, lean, random);
    const belly: Point = [
      from[0] + lean * length * 0.45 - Math.sign(lean) * random(16, 30),
      from[1] + length * 0.55,
    ];
    return `${trace([...edge, ...rough([edge.at(-1)!, belly, from], random, 0.14, 2)])}z`;
  };
  const spurs = (side: number): string =>
    outline
      .filter(([x, y], n) => (x - summit[0]) * side > 14 && y < 450 && n % 6 === 2)
      .map((from) => spur(from, side * random(0.25, 0.5)))
      .join('');
  return {
    dark: `${trace(spine)}H${outline[0][0]}V${summit[1]}z${spurs(1)}`,
    lit: spurs(-1),
  };
}

function peak({ rock, snow, haze, season, isNight }: Palette, corners: Point[], n: number): string {
  const random = seeded(40 + n);
  const outline = rough(corners, random, 0.11);
  const { dark, lit } = faces(outline, random);
  const [left, right] = [corners[0][0], corners.at(-1)![0]];
  const hem = range(Math.ceil((right - left) / 19) + 1).map((step): Point => [
    left + step * 19 + random(-6, 6),
    SNOW_LINE[season] + (step % 2 ? random(4, 34) : random(-24, 0)),
  ]);
  const cap = under(rough(hem, random, 0.2, 2), 0);
  const body = under(outline, HORIZON);
  const far = n % 3 === 2 ? 0 : isNight ? 0.1 : 0.2;
  const lighted = ([shade, light]: string[]): string =>
    shape(body, mix(light, haze, far)) +
    shape(dark, mix(shade, haze, far)) +
    shape(lit, mix(mix(shade, light, 0.4), haze, far));
  return within(
    body,
    lighted(rock) +
      within(cap, lighted(snow)) +
      graded(body, [isNight ? 410 : 350, haze, 0], [HORIZON - 10, haze, isNight ? 0.6 : 0.78]),
  );
}

export function mountains(palette: Palette): string {
  const { rock, haze, isNight } = palette;
  const distant = (line: string, share: number): string =>
    graded(
      under(rough(points(line), seeded(6), 0.07, 4), HORIZON),
      [470, mix(rock[0], haze, share - (isNight ? 0.16 : 0.04))],
      [HORIZON, mix(rock[0], haze, isNight ? 0.72 : 0.86)],
    );
  return (
    distant('400 470, 600 478, 720 506, 830 496, 950 520, 1080 484, 1180 494, 1400 450', 0.68) +
    distant('400 480, 620 512, 780 540, 900 552, 1040 532, 1200 508, 1400 490', 0.55) +
    PEAKS.map((corners, n) => peak(palette, corners, n)).join('')
  );
}

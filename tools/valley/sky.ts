import type { Palette } from './palettes';
import {
  blurred,
  faded,
  glow,
  graded,
  mix,
  oval,
  placed,
  points,
  range,
  seeded,
  shape,
  sliver,
  smooth,
  times,
  within,
  type Point,
} from './pen';
import { HORIZON, ORB, WIDTH } from './stage';

function stars({ light }: Palette): string {
  const random = seeded(3);
  return times(330, (n) => {
    const at: Point = [random(0, WIDTH), random(74, 470)];
    if (Math.hypot(at[0] - ORB[0], at[1] - ORB[1]) < 60) return '';
    // They are faint behind the shortcuts and the cover's clock, and in the haze.
    const isClear = at[1] > 170 && Math.abs(at[0] - WIDTH / 2) > 400;
    const strength = random(0.25, isClear ? 1 : 0.45) * Math.min(1, (490 - at[1]) / 160);
    const size = random(0.6, 1.15) * (isClear && n % 7 === 0 ? 1.7 : 1);
    return (size > 1.2 ? glow(at, 9, 9, light, strength * 0.4) : '') + oval(at, size, size, light, strength);
  });
}

function aurora(): string {
  const random = seeded(12);
  const hems = [
    '-40 300, 130 330, 330 268, 560 318, 800 372, 1000 380',
    '900 420, 1150 372, 1360 300, 1540 318',
  ];
  const curtain = (hem: Point[]): string =>
    hem
      .map(([x, y], n) => {
        const [tall, strength] = [random(110, 190), Math.sin((Math.PI * n) / hem.length) * random(0.2, 0.34)];
        return graded(
          `M${x - 7} ${y - tall}h14v${tall + 14}h-14z`,
          [y - tall, '#7a6cf0', 0],
          [y - tall * 0.45, '#38b8c8', strength * 0.35],
          [y - 8, '#5cf0b8', strength * 0.8],
          [y + 14, '#5cf0b8', 0],
        );
      })
      .join('');
  return blurred(5, 4, hems.map((hem) => curtain(smooth(points(hem), 26))).join(''));
}

function orb({ light, isNight, season }: Palette): string {
  if (!isNight)
    return (
      glow([ORB[0], 310], 520, 280, light, 0.6) +
      glow(ORB, 170, 170, '#ffffff', 0.85) +
      oval(ORB, 30, 30, '#fffef6')
    );
  const halo = glow(ORB, 200, 190, light, 0.16) + glow(ORB, 84, 84, light, 0.42);
  if (season === 'spring')
    return halo + placed(ORB, 1, shape('M0-27A27 27 0 1 1 0 27A33 33 0 0 0 0-27z', light), 32);
  const seas = 'M-15-13q8-9 15-3t-3 11t-12-8zM5-3q9-6 12 2t-5 10t-7-12zM-16 4q6-2 9 4t-2 8t-7-12z';
  const face = oval([0, 0], 27, 27, light) + blurred(1.2, 1.2, shape(seas, '#6a5a80', 0.13));
  return halo + placed(ORB, season === 'autumn' ? 1.25 : 1, face);
}

/** Heaps of puffs on a flat base, lit from above, which melt into the sky at their foot. */
function cumulus({ cloud: [shade, lit] }: Palette, [x, y]: Point, reach: number, tall: number): string {
  const random = seeded(x + 1);
  const heap = ([across, scale]: Point): string => {
    const [middle, high, half] = [x + across * reach, tall * scale, reach * (0.4 + scale * 0.2)];
    const rim = range(13).map((n): Point => {
      const side = n / 6 - 1 + random(-0.04, 0.04);
      return [middle + side * half, y - high * Math.max(0, Math.cos(side * 1.5)) ** 1.3 * random(0.7, 0.86)];
    });
    const puffs = rim.map(([left, top]) => {
      const radius = 5 + Math.min(y - top, 60) * random(0.2, 0.42);
      return `M${left - radius} ${y}V${top}a${radius} ${radius * 0.85} 0 0 1 ${2 * radius} 0V${y}z`;
    });
    return graded(puffs.join(''), [y - high, lit], [y - high * 0.35, mix(lit, shade, 0.7)], [y, shade, 0]);
  };
  return points('-.15 1, .42 .62, -.6 .5, .05 .4, .85 .28').map(heap).join('');
}

function wisps({ cloud: [, lit], isNight }: Palette): string {
  const random = seeded(8);
  const bands = points('330 190, 700 330, 1090 392, 1400 176, 1740 282, 880 452');
  const band = ([x, y]: Point): string =>
    times(4, (n) =>
      shape(sliver([x + random(-90, 90), y + n * 7], random(70, 170), random(5, 11)), lit, 0.5),
    );
  return faded(
    isNight ? 0.3 : 0.55,
    blurred(
      9,
      1.6,
      bands
        .slice(isNight ? 5 : 0)
        .map(band)
        .join(''),
    ),
  );
}

function birds({ season, rock }: Palette): string {
  const flock = points(
    season === 'autumn'
      ? '1400 236, 1421 226, 1443 219, 1466 208, 1488 203, 1424 247, 1449 255, 1472 267'
      : '1402 250, 1434 232, 1457 258',
  );
  const random = seeded(2);
  const bird = shape('M-8-3Q-3-5 0 0Q3-6 9-5Q3-3 0 2Q-3-3-8-3z', mix(rock[0], '#20283c', 0.5));
  return flock.map((at) => placed(at, random(0.75, 1.05), bird, random(-16, 12))).join('');
}

export function sky(palette: Palette): string {
  const { sky: tones, isNight, isWinter, season } = palette;
  const whole = `M0 0H${WIDTH}V${HORIZON + 2}H0z`;
  const air = graded(whole, [0, tones[0]], [170, tones[1]], [380, tones[2]], [HORIZON - 30, tones[3]]);
  if (isNight) return air + (isWinter ? aurora() : '') + stars(palette) + orb(palette) + wisps(palette);
  const tall = { spring: 0.85, summer: 1.3, autumn: 0.6, winter: 0.5 }[season];
  const clouds =
    cumulus(palette, [380, 426], 170, 130 * tall) +
    cumulus(palette, [1340, 440], 150, 100 * tall) +
    faded(0.85, cumulus(palette, [110, 226], 110, 44 * tall));
  return within(whole, air + orb(palette) + wisps(palette) + clouds) + (isWinter ? '' : birds(palette));
}

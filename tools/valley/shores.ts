// The cottage's point in the middle distance, and the two banks in front.
import { cottage, jetty } from './cottage';
import { reflected } from './lake';
import type { Palette } from './palettes';
import {
  blurred,
  graded,
  heightAt,
  mix,
  oval,
  placed,
  points,
  seeded,
  shape,
  shifted,
  smooth,
  stroke,
  times,
  trace,
  under,
  within,
  type Point,
} from './pen';
import { boulder, clump, fir, reeds, tuft } from './plants';
import { HEIGHT } from './stage';

const POINT = smooth(
  points('-20 636, 110 640, 240 662, 340 684, 412 702, 420 713, 350 722, 270 724, 190 738, 80 742, -20 756'),
);
const LEFT_BANK = smooth(points('-20 782, 110 786, 240 814, 360 838, 440 866, 488 912'), 30);
const RIGHT_BANK = smooth(points('1312 912, 1356 866, 1436 830, 1530 786, 1660 762, 1820 752'), 30);

function grove(palette: Palette, [x, y]: Point, size: number): string {
  const random = seeded(x);
  const tones = palette.leaves.map((colour) => mix(colour, palette.haze, 0.14));
  const crown = points('0 -1.9, 0 -1.3').map(([dx, dy]) =>
    clump([x + dx * size, y + dy * size], size * (2.1 + dy * 0.65), tones.slice(0, 3), 2.2, random),
  );
  return stroke(`M${x} ${y}v${-size}`, palette.bark[0], size * 0.14) + crown.join('');
}

function standingOnThePoint(palette: Palette): string {
  const firs = points('18 120, 58 146, 96 112, 134 132, 168 96, 198 104').map(([x, tall]) =>
    fir(palette, [x, 652 + x * 0.1], tall, 0.16),
  );
  return (
    firs.join('') +
    grove(palette, [338, 696], 21) +
    placed([258, 702], 1, cottage(palette)) +
    grove(palette, [176, 706], 17)
  );
}

/** Its reflection goes under the ripples, and the rest over them. */
export function point(palette: Palette): { reflection: string; land: string } {
  const { meadow, sand, haze, isWinter } = palette;
  const outline = `${trace(POINT)}z`;
  const standing = standingOnThePoint(palette);
  const path = 'M270 703q20 9 56 8t74-3l2 4q-40 5-78 4t-46-13z';
  const land =
    stroke(trace(shifted(POINT.slice(50), 9, 8)), haze, 1.2, 0.5) +
    shape(`${trace(shifted(POINT, 7, 4.5))}z`, sand) +
    graded(outline, [640, meadow[0]], [690, meadow[1]], [756, mix(meadow[0], meadow[1], 0.25)]) +
    within(outline, oval([60, 668], 190, 26, meadow[0], 0.7) + shape(path, sand, isWinter ? 0.4 : 0.9)) +
    standing +
    placed([408, 708], 1, jetty(palette)) +
    boulder(palette, [206, 742], 11) +
    boulder(palette, [226, 740], 6);
  return { reflection: reflected(palette, 714, shape(outline, meadow[0]) + standing), land };
}

function bank(palette: Palette, crest: Point[], seed: number): string {
  const {
    bank: [dark, lit],
    sand,
    haze,
    flowers,
    isWinter,
    season,
  } = palette;
  const random = seeded(seed);
  const [left, right] = [crest[0][0], crest.at(-1)![0]];
  const seaward = left < 0 ? 1 : -1;
  const spot = (from: number, to: number): Point => {
    const x = random(left, right);
    return [x, heightAt(crest, x) + random(from, to)];
  };
  const beach = crest.map(([x, y], n): Point => [x + seaward * (22 + 9 * Math.sin(n / 7)), y - 1]);
  const slope = (drop: number, share: number): string =>
    graded(
      under(
        crest.map(([x, y]) => [x, y + drop * (1 + 0.3 * Math.sin(x / 70 + drop))]),
        HEIGHT + 200,
      ),
      [760 + drop, mix(dark, lit, share)],
      [HEIGHT + 30, mix(dark, lit, share * 0.3)],
    );
  const grass = times(54, (n) =>
    tuft(spot(3, n % 2 ? 8 : 110), random(8, 17), mix(dark, lit, n % 2 ? 0.55 : 0.2), random),
  );
  const patch = (n: number): string => {
    const [x, y] = spot(16, 90);
    return times(6, () => {
      const [at, size] = [[x + random(-26, 26), y + random(-7, 7)] as const, random(1.7, 3)];
      const colour = flowers[n % flowers.length];
      return season === 'autumn'
        ? placed(at, size, shape('M-2 0q2-1.8 4 0q-2 1.4-4 0z', colour), random(-30, 30))
        : stroke(`M${at[0]} ${at[1]}v7`, dark, 0.8) + oval(at, size, size * 0.8, colour);
    });
  };
  return (
    stroke(trace(shifted(beach, seaward * 12, -2)), haze, 1.4, 0.4) +
    shape(under(beach, HEIGHT + 20), mix(sand, dark, 0.18)) +
    slope(0, 1) +
    slope(34, 0.72) +
    slope(78, 0.4) +
    blurred(10, 3, oval(left < 0 ? [30, 850] : [1590, 828], 150, 17, dark, 0.55)) +
    (isWinter ? '' : grass + times(15, patch))
  );
}

export function banks(palette: Palette): string {
  return [
    reeds(palette, [446, 878], 11) + reeds(palette, [1378, 864], 13),
    bank(palette, LEFT_BANK, 31) + bank(palette, RIGHT_BANK, 32),
    boulder(palette, [354, 848], 22) + boulder(palette, [384, 856], 12),
    boulder(palette, [1456, 826], 19) + boulder(palette, [1430, 836], 10),
    fir(palette, [112, 826], 236) + fir(palette, [26, 858], 400),
  ].join('');
}

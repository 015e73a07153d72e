// Each season's landscape, as paths in a picture of 1600 by 900 that stands on its lower edge.
import type { Season } from '@/lib/progress';

export interface Landscape {
  /** A sun, a moon or clouds. */
  sky: string;
  /** From the farthest to the nearest. */
  layers: string[];
  /** Petals, gulls, leaves or snow. */
  drift: { shape: string; places: string[] };
}

type Ridge = (x: number) => number;

/** The same for the same number, so that every tab shows one picture. */
const chance = (n: number): number => Math.abs(Math.sin(n * 127.1) * 43_758.5) % 1;

const times = <Item>(count: number, make: (n: number) => Item): Item[] =>
  Array.from({ length: count }, (_, n) => make(n));

/** The land rises to both sides, which leaves the middle calm for the cards. */
const valley: Ridge = (x) => ((x - 800) / 800) ** 2;

const hills =
  (level: number, rise: number, phase: number): Ridge =>
  (x) =>
    level - rise * valley(x) + 26 * Math.sin(x / 190 + phase) + 10 * Math.sin(x / 83 + 2 * phase);

const peaks =
  (level: number, rise: number, phase: number): Ridge =>
  (x) => {
    const zigzag = (period: number): number => Math.abs((((x + phase * 97) / period) % 2) - 1);
    return level - rise * valley(x) - 110 * zigzag(170) - 30 * zigzag(53);
  };

const waves =
  (level: number, size: number): Ridge =>
  (x) =>
    level + size * Math.abs(Math.sin(x / (size * 2.6) + level));

const land = (ridge: Ridge): string =>
  `M0 900${times(201, (n) => `L${n * 8} ${Math.round(ridge(n * 8))}`).join('')}V900z`;

const disc = (x: number, y: number, r: number): string => `M${x - r} ${y}a${r} ${r} 0 1 1 0 1z`;

type Plant = (x: number, y: number, height: number) => string;

const fir: Plant = (x, y, h) =>
  times(
    4,
    (n) => `M${x} ${y - h + n * h * 0.19}l${h * (0.12 + n * 0.05)} ${h * 0.4}h${-h * (0.24 + n * 0.1)}z`,
  ).join('') + trunk(x, y, h);

const trunk: Plant = (x, y, h) => `M${x - h * 0.02} ${y + 30}V${y - h / 2}h${h * 0.04}V${y + 30}z`;

const broadleaf: Plant = (x, y, h) =>
  trunk(x, y, h) +
  times(11, (n) =>
    disc(
      x + Math.cos(n * 2.4) * h * 0.085 * Math.sqrt(n),
      y - h * 0.6 + Math.sin(n * 2.4) * h * 0.07 * Math.sqrt(n),
      h * 0.15,
    ),
  ).join('');

const poplar: Plant = (x, y, h) =>
  `M${x} ${y - h}c${h * 0.17} ${h * 0.3} ${h * 0.2} ${h * 0.9} 0 ${h * 0.9}s${-h * 0.17} ${-h * 0.6} 0 ${-h * 0.9}z${trunk(x, y, h)}`;

const sail: Plant = (x, y, h) =>
  `M${x} ${y - h}l${h * 0.5} ${h * 0.8}H${x}zM${x - h * 0.06} ${y - h * 0.8}v${h * 0.6}h${-h * 0.34}zM${x - h * 0.45} ${y - h * 0.14}h${h}l${-h * 0.2} ${h * 0.3}h${-h * 0.65}z`;

/** Land with things standing on it, towards the sides. */
const planted = (ridge: Ridge, plant: Plant, count: number, height: number): string =>
  land(ridge) +
  times(count, (n) => {
    const inset = 20 + ((n + chance(n + height)) / count) * 380;
    const x = Math.round(n % 2 ? inset : 1600 - inset);
    return plant(x, Math.round(ridge(x)), Math.round(height * (0.55 + 0.3 * valley(x) + 0.3 * chance(x))));
  }).join('');

const drift = (shape: string, count: number, turn = 67): Landscape['drift'] => ({
  shape,
  places: times(count, (n) => {
    const inset = chance(n + 1) ** 1.6 * 520;
    return `translate(${n % 2 ? inset : 1600 - inset} ${130 + chance(n + 99) * 560})rotate(${n * turn - 20})scale(${0.45 + chance(n + 7) * 0.7})`;
  }),
});

const cloud = (x: number, y: number, size: number): string =>
  `M${x} ${y}a${size} ${size} 0 0 1 ${size * 0.9} ${-size * 1.3}a${size * 1.3} ${size * 1.3} 0 0 1 ${size * 2.5} ${-size * 0.1}a${size * 0.8} ${size * 0.8} 0 0 1 ${size} ${size * 1.4}z`;

export const LANDSCAPES: Record<Season, () => Landscape> = {
  spring: () => ({
    sky: cloud(1370, 300, 30) + cloud(1490, 372, 18),
    layers: [
      land(hills(640, 150, 1)),
      planted(hills(730, 130, 3), poplar, 9, 110),
      planted(hills(840, 90, 5), broadleaf, 3, 190),
    ],
    drift: drift('M0-7C6-4 6 4 0 8-6 4-6-4 0-7z', 34),
  }),
  summer: () => ({
    sky: disc(1385, 290, 50),
    layers: [
      land((x) => Math.min(660, 700 - 190 * valley(x) + 22 * Math.sin(x / 61) + 9 * Math.sin(x / 23))),
      land(waves(655, 5)),
      planted(waves(715, 9), sail, 4, 130),
      land(waves(770, 15)),
      land(waves(835, 22)),
    ],
    drift: drift('M-16-3Q-6-9 0 0 6-9 16-3 6-5 0 4-6-5-16-3z', 9, 5),
  }),
  autumn: () => ({
    sky: disc(1340, 520, 105),
    layers: [
      land(hills(630, 140, 4)),
      planted(hills(730, 120, 0), broadleaf, 12, 110),
      planted(hills(850, 80, 2), broadleaf, 5, 240),
    ],
    drift: drift('M0-11C8-5 7 5 1 8v5h-2V8C-7 5-8-5 0-11z', 26),
  }),
  winter: () => ({
    sky: 'M1410 240a48 48 0 1 0 44 66 40 40 0 0 1-44-66z',
    layers: [
      land(peaks(720, 170, 1)),
      planted(hills(760, 110, 2), fir, 20, 90),
      planted(hills(855, 70, 4), fir, 7, 220),
    ],
    drift: drift(disc(0, 0, 3), 80),
  }),
};

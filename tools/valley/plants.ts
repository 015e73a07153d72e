import type { Palette } from './palettes';
import {
  mix,
  oval,
  points,
  range,
  seeded,
  shape,
  stroke,
  times,
  within,
  type Point,
  type Random,
} from './pen';

/** Tiers of drooping boughs, lit on the right. `distance` fades it into the haze. */
export function fir(palette: Palette, [x, y]: Point, tall: number, distance = 0): string {
  const random = seeded(Math.round(x * 7 + tall));
  const [dark, lit] = palette.fir.map((colour) => mix(colour, palette.haze, distance));
  const count = Math.round(5 + tall / 42);
  const tiers = range(count).map((n) => {
    const down = (n + 1) / count;
    const [hem, drop] = [y - tall + tall * 0.94 * down ** 1.12, (tall / count) * (n ? 1.9 : 0.8)];
    const [left, right] = [0, 0].map(() => tall * (0.02 + 0.2 * down) * random(0.82, 1.12));
    const teeth = 3 + Math.round(down * (3 + tall / 70));
    const fringe = times(teeth, (tooth) => {
      const across = (tooth + 1) / teeth;
      const [to, sag] = [x + right - (left + right) * across, Math.sin(across * Math.PI) * drop * 0.16];
      return `L${to + ((left + right) / teeth) * across} ${hem + sag - drop * random(0.08, 0.2)}L${to} ${hem + sag + random(-1, 1) * drop * 0.05}`;
    });
    const top = hem - drop;
    const bough = `M${x} ${top}Q${x + right * 0.3} ${hem - drop * 0.3} ${x + right} ${hem - drop * 0.04}${fringe}Q${x - left * 0.3} ${hem - drop * 0.3} ${x} ${top}z`;
    const sunny = `M${x} ${top}Q${x - left * 0.1} ${hem - drop * 0.3} ${x + right * 0.22} ${hem + drop}H${x + right}V${top}z`;
    const lump = (n: number): string => {
      const [across, wide] = [(n + 1) / 5, (left + right) / 5];
      const [to, low] = [
        x - left + wide * (n + 1),
        hem - drop * random(0.08, 0.3) - drop * 0.14 * Math.sin(across * Math.PI),
      ];
      return `Q${to - wide * (1 - across * 0.8)} ${low + drop * random(0.1, 0.34)} ${to} ${low}`;
    };
    const load = `M${x - left} ${top}V${hem - drop * 0.1}${times(5, lump)}V${top}z`;
    const [shade, snow] = palette.leaves.slice(palette.isNight ? 1 : 2, 4);
    const cover = palette.isWinter
      ? within(load, shape(bough, mix(shade, dark, 0.15)) + shape(sunny, snow))
      : shape(sunny, lit);
    const shadow = oval(
      [x, top + drop * 0.42],
      left * 0.9,
      drop * 0.26,
      dark,
      n ? (palette.isWinter ? 0.3 : 0.75) : 0,
    );
    return shape(bough, mix(dark, lit, 0.22)) + within(bough, cover + shadow);
  });
  const girth = tall * 0.013;
  const trunk = `M${x - girth} ${y - tall * 0.2}q0 ${tall * 0.18} ${-girth * 1.2} ${tall * 0.2}q${girth * 2.2} ${girth} ${girth * 4.4} 0q${-girth * 1.2} ${-tall * 0.02} ${-girth * 1.2} ${-tall * 0.2}z`;
  return shape(trunk, mix(palette.bark[0], dark, 0.5)) + tiers.reverse().join('');
}

/** A patch of one colour with a leafy edge. */
function foliage([x, y]: Point, reach: number, colour: string, leaf: number, random: Random): string {
  const dabs = times(Math.round((reach / leaf) * 7), () => {
    const [angle, out] = [random(0, 2 * Math.PI), reach * random(0.7, 1.12)];
    const [heading, length] = [angle + random(-1, 1), leaf * random(0.7, 1.2)];
    const [dx, dy] = [Math.cos(heading) * length, Math.sin(heading) * length];
    const [fromX, fromY] = [x + Math.cos(angle) * out - dx, y + Math.sin(angle) * out * 0.62 - dy];
    return `M${fromX} ${fromY}q${dx + dy * 1.2} ${dy - dx * 1.2} ${2 * dx} ${2 * dy}q${-dx - dy * 1.2} ${dx * 1.2 - dy} ${-2 * dx} ${-2 * dy}z`;
  });
  return oval([x, y], reach * 0.86, reach * 0.54, colour) + shape(dabs, colour);
}

const LOBES = points('-.56 .14, -.2 -.22, .26 -.2, .58 .12, 0 .16');

/** A mass of leaves, painted from dark to light, each tone smaller and nearer the sun. */
export function clump([x, y]: Point, reach: number, tones: string[], leaf: number, random: Random): string {
  const coat = (colour: string, n: number): string =>
    LOBES.slice(n > 2 ? 1 : 0, n > 1 ? 4 : 5)
      .map(([dx, dy]) => {
        const at: Point = [
          x + reach * (dx * (1 - n * 0.07) + n * 0.04 + random(-0.07, 0.07)),
          y + reach * (dy - n * 0.075 + random(-0.04, 0.04)),
        ];
        return foliage(at, reach * random(0.42, 0.54) * (1 - n * n * 0.05), colour, leaf, random);
      })
      .join('');
  return tones.map(coat).join('');
}

export function tuft([x, y]: Point, tall: number, colour: string, random: Random): string {
  const blade = (n: number): string => {
    const [lean, rise] = [(n - 2.5) * tall * 0.17 + random(-0.1, 0.2) * tall, tall * random(0.55, 1)];
    return `M${x + (n - 3) * 1.8} ${y}q${lean * 0.1} ${-rise * 0.6} ${lean} ${-rise}q${-lean * 0.7} ${rise * 0.45} ${2.4 - lean} ${rise}z`;
  };
  return shape(times(6, blade), colour);
}

export function reeds({ bank, bark, isWinter }: Palette, [x, y]: Point, count: number): string {
  const random = seeded(x);
  const green = isWinter ? bark[1] : mix(bank[0], bank[1], 0.25);
  return times(count, (n) => {
    const [foot, tall, lean] = [x + (n - count / 2) * 5, random(34, 74), random(-9, 13)];
    const stem = stroke(`M${foot} ${y}q0 ${-tall * 0.6} ${lean} ${-tall}`, green, 1.3);
    const head = stroke(
      `M${foot + lean * 0.72} ${y - tall * 0.86}l${lean * 0.2} ${-tall * 0.11}`,
      bark[n % 2],
      4,
    );
    return n % 2 && !isWinter ? tuft([foot, y], tall * 0.7, green, random) : stem + head;
  });
}

export function boulder({ rock, bark, isWinter, meadow }: Palette, [x, y]: Point, size: number): string {
  const [dark, lit] = rock.map((colour) => mix(colour, bark[1], 0.42));
  const at = (d: string): string =>
    d.replace(
      /(-?[\d.]+) (-?[\d.]+)/g,
      (_, a: string, b: string) => `${x + Number(a) * size} ${y + Number(b) * size}`,
    );
  return (
    shape(at('M-1 0Q-1 -.5 -.6 -.76L.1 -.95Q.6 -.85 .8 -.5L1.05 0Q0 .2 -1 0z'), mix(dark, bark[0], 0.2)) +
    shape(at('M-.6 -.76L.1 -.95Q.6 -.85 .8 -.5L.95 -.15L.3 -.3L-.1 -.6z'), isWinter ? meadow[1] : lit)
  );
}

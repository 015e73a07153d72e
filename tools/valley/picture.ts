import { hills } from './hills';
import { ice, lake, ripples } from './lake';
import { mountains } from './mountains';
import type { Palette } from './palettes';
import { glow, oval, seeded, times, type Point } from './pen';
import { banks, point } from './shores';
import { sky } from './sky';
import { HEIGHT, WIDTH } from './stage';
import { tree } from './tree';

/** Snow in winter, and fireflies on a summer night. */
function inTheAir({ isWinter, isNight, season, flowers }: Palette): string {
  const random = seeded(17);
  const spot = (n: number, top: number): Point => [
    n % 2 ? random(0, 500) : random(WIDTH - 500, WIDTH),
    random(top, 850),
  ];
  if (isWinter) {
    return times(110, (n) => {
      const size = random(0.9, 2.2);
      return oval(spot(n, 300), size, size, flowers[0], random(0.4, isNight ? 0.7 : 0.95));
    });
  }
  return times(isNight && season === 'summer' ? 44 : 0, (n) => {
    const at = spot(n, 650);
    return glow(at, 12, 12, '#dff56a', random(0.3, 0.6)) + oval(at, 1.4, 1.4, '#f4ffb0');
  });
}

/** The whole valley as SVG, from far to near. */
export function picture(palette: Palette): string {
  const farShore = mountains(palette) + hills(palette);
  const { reflection, land } = point(palette);
  const parts = [
    sky(palette),
    farShore,
    lake(palette, farShore),
    reflection,
    palette.isWinter ? ice(palette) : ripples(palette),
    land,
    banks(palette),
    tree(palette),
    inTheAir(palette),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">${parts.join('')}</svg>`;
}

import type { Palette } from './palettes';
import { blurred, glow, mix, oval, shape, stroke, times } from './pen';

const LAMP = '#ffcf70';

/** A colour of the daytime, as it looks at this hour. */
const atThisHour = ({ isNight, fir, rock }: Palette, colour: string): string =>
  isNight ? mix(colour, mix(fir[1], rock[0], 0.4), 0.76) : colour;

/** It stands on the origin. */
export function cottage(palette: Palette): string {
  const { isNight, isWinter, season, meadow, cloud } = palette;
  const paint = (d: string, colour: string): string => shape(d, atThisHour(palette, colour));
  const [wall, shaded] = isWinter ? ['#c9533f', '#93393a'] : ['#fbf1de', '#cfc3bd'];
  const pane = (x: number, y: number): string =>
    (isNight ? glow([x + 5, y + 5], 30, 30, LAMP, 0.5) : '') +
    shape(`M${x} ${y}h10v11h-10z`, isNight || isWinter ? LAMP : '#4b5f7e') +
    stroke(`M${x + 5} ${y}v11M${x} ${y + 5.5}h10`, atThisHour(palette, '#fbf1de'), 1);
  const smoke = shape('M-22-70q-8-14 2-26t-2-30q-8-16 10-36q-6 20 4 34t-4 34q-10 12-6 24z', cloud[1], 0.6);
  const roof = 'M-52-28L-34-58H22L2-27z';
  return [
    season === 'summer' ? '' : blurred(2.2, 2.2, smoke),
    oval([-10, 1], 62, 6, palette.fir[0], 0.22),
    paint('M-46-30H4V2L-46-1z', shaded),
    paint('M4-30L22-55L42-29V0L4 2z', wall),
    paint('M-46-30H4v7H-46z', mix(shaded, '#403050', 0.25)),
    isWinter ? stroke(roof, meadow[1], 4) + shape(roof, meadow[1]) : paint(roof, '#b8503c'),
    isWinter
      ? ''
      : times(3, (n) =>
          stroke(`M${-46 + n * 4.5} ${-35.5 - n * 7.5}h${51.5 + n * 0.5}`, palette.bark[0], 0.7, 0.25),
        ),
    stroke('M2-27L22-58L45-28', isWinter ? meadow[1] : atThisHour(palette, '#7c3530'), 3),
    paint('M-25-69h9v17h-9zM-26.5-71h12v3h-12z', '#8d7470'),
    paint('M11 1.6V-16q5-6 10 0V1z', '#4f6f78'),
    oval([22.5, -36], 3.2, 3.2, isNight ? LAMP : '#4b5f7e'),
    pane(-38, -20) + pane(-16, -19.5) + pane(26, -19),
    isNight ? glow([8, 9], 70, 14, LAMP, 0.4) : '',
  ].join('');
}

/** It runs right from the origin, and has a boat except on the ice. */
export function jetty(palette: Palette): string {
  const [dark, lit] = ['#5d4238', '#c9a57c'].map((colour) => atThisHour(palette, colour));
  const posts = times(4, (n) => stroke(`M${14 + n * 22} ${n === 3 ? -10 : 0}V${12 + n * 0.6}`, dark, 2.8));
  const deck =
    shape('M0 0H84v3H0z', dark) + shape('M-6-6H76L84 0H0z', palette.isWinter ? palette.meadow[1] : lit);
  const boat =
    shape('M44 21q26-8 56-3q-24 9-56 3z', dark) +
    shape('M44 21q30 5 56-3q-4 12-14 13H52q-6-2-8-10z', atThisHour(palette, '#c8523e')) +
    stroke('M44 21q30 5 56-3', atThisHour(palette, '#fbf1de'), 1.5) +
    stroke('M80-6q8 20 19 24', dark, 0.7);
  return deck + posts + (palette.isWinter ? '' : boat);
}

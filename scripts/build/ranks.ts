// The thirteen ranks as paths, cut from the Besley typeface (OFL), so that the first frame loads no font.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import type { Plugin } from 'vite';
import { RANKS } from '../../lib/rules/cards';

const FILE = '@fontsource/besley/files/besley-latin-600-normal.woff2';

/** In tenths of the units of a face, so that whole numbers are exact enough. */
const HEIGHT = 210;
const WIDEST = { letter: 195, one: 72, zero: 124 };
const NARROWED = 0.88;
const SPACE = 12;

/** Centred on x = 0, from y = 0 down, and narrowed as a playing card's ranks are. */
function pathOf(font: Font, text: string): string {
  const scale = HEIGHT / font.capHeight;
  const glyphs = font.glyphsForString(text).map(({ path }, n) => {
    const { minX, maxX } = path.bbox;
    const widest = text.length === 1 ? WIDEST.letter : [WIDEST.one, WIDEST.zero][n];
    const width = Math.min(widest, (maxX - minX) * scale * NARROWED);
    return { path: path.translate(-minX, 0).scale(width / (maxX - minX), -scale), width };
  });
  let left = -glyphs.reduce((total, { width }) => total + width + SPACE, -SPACE) / 2;
  const paths = glyphs.map(({ path, width }) => {
    const placed = path.translate(left, HEIGHT).toSVG();
    left += width + SPACE;
    return placed;
  });
  return paths.join('').replace(/-?\d+\.\d+/g, (number) => String(Math.round(Number(number))));
}

/** Each page gets the shapes as styles, so that a rank is parsed once rather than once for each card. */
export const ranks = (): Plugin => ({
  name: 'ranks',
  transformIndexHtml() {
    const font = create(readFileSync(createRequire(import.meta.url).resolve(FILE))) as Font;
    const rules = RANKS.map(
      (rank) => `[data-rank="${rank}"]{d:path("${pathOf(font, rank === 'T' ? '10' : rank)}")}`,
    );
    return [{ tag: 'style', attrs: { id: 'ranks' }, children: rules.join(''), injectTo: 'head' }];
  },
});

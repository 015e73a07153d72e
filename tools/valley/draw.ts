// npm run valley: draws the eight scenes into public/valley. With seasons named, it draws only those.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { scratchFolder } from '#setup/browser-needs.js';
import { requireProgram } from '#setup/install-programs.js';
import { findNamed } from '#setup/programs.js';
import { ROOT } from '#setup/project.js';
import { VALLEY_WIDTHS, valleyFile } from '@/lib/page/valley';
import { SEASONS } from '@/lib/progress/peek';
import { paletteOf } from './palettes';
import { picture } from './picture';
import { HEIGHT, WIDTH } from './stage';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** A higher level gives a smaller file. The wide pictures have finer pixels, and dark ones show their faults sooner. */
const levelFor = (width: number, isNight: boolean): number => (width > 2000 ? 37 : 30) - (isNight ? 3 : 0);

const named = process.argv.slice(2);
const seasons = SEASONS.filter((season) => named.length === 0 || named.includes(season));
if (seasons.length < named.length) fail(`The seasons are ${SEASONS.join(', ')}.`);
const encoder =
  findNamed('avifenc') ?? fail('avifenc is needed. It is in Debian’s libavif-bin and Homebrew’s libavif.');

const scratch = scratchFolder();
const drawing = join(scratch, 'drawing.png');
const browser = await chromium.launch({
  executablePath: requireProgram('chromium'),
  args: ['--disable-gpu'],
});
try {
  mkdirSync(join(ROOT, 'public', 'valley'), { recursive: true });
  const page = await browser.newPage();
  for (const season of seasons) {
    for (const isNight of [false, true]) {
      await page.setContent(`<body style="display: grid; margin: 0">${picture(paletteOf(season, isNight))}`);
      for (const width of VALLEY_WIDTHS) {
        const file = join('public', valleyFile(season, isNight, width));
        await page.setViewportSize({ width, height: (width * HEIGHT) / WIDTH });
        await page.screenshot({ path: drawing, timeout: 0 });
        const flags = `--jobs 1 --speed 6 --yuv 420 --min 0 --max 63 -a end-usage=q -a cq-level=${levelFor(width, isNight)}`;
        execFileSync(encoder, [...flags.split(' '), drawing, join(ROOT, file)]);
        console.log(file);
      }
    }
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}

// npm run icons: draws public/icon/*.png from icon.svg.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { requireProgram } from '#setup/install-programs.js';
import { ROOT } from '#setup/project.js';

/** Each size with its margin. The Chrome Web Store asks for clear space round the largest. */
const MARGINS = { 16: 0, 32: 0, 48: 0, 96: 0, 128: 16 };

const svg = readFileSync(new URL('icon.svg', import.meta.url), 'utf8');
const browser = await chromium.launch({ executablePath: requireProgram('chromium') });
const page = await browser.newPage();
for (const [size, margin] of Object.entries(MARGINS)) {
  await page.setViewportSize({ width: Number(size), height: Number(size) });
  await page.setContent(`<body style="display: grid; margin: ${margin}px">${svg}</body>`);
  await page.screenshot({ path: join(ROOT, 'public', 'icon', `${size}.png`), omitBackground: true });
}
await browser.close();

// Time until a new tab shows every card, against a static page. Each page has a browser, and they take turns.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildOf } from '#setup/project.js';
import { BareBrowser } from './bare-browser';
import { afterHundredMoves, afterTenYears, median } from './profiles';

/** Notes the end of each frame that adds cards. */
const WATCH = `
  window.cardCount = 0;
  new MutationObserver(() => {
    const { length } = document.querySelectorAll('[data-card], .card');
    if (length <= cardCount) return;
    cardCount = length;
    requestAnimationFrame(() => setTimeout(() => (window.lastCardAt = performance.now())));
  }).observe(document, { childList: true, subtree: true });`;

const SHOWN_AT = `new Promise((resolve) => {
  const check = setInterval(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    if (paint && window.lastCardAt) resolve([Math.max(paint.startTime, lastCardAt), cardCount]);
  }, 20);
  setTimeout(() => resolve([]), 5000);
})`;

/** A running background spares a new tab from starting a process. The browser stops it after 30 idle seconds. */
function removeBackground(folder: string) {
  const file = join(folder, 'manifest.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), background: undefined }));
}

function writeStaticPage(folder: string) {
  const manifest = {
    manifest_version: 3,
    name: 'Static',
    version: '1',
    chrome_url_overrides: { newtab: 'newtab.html' },
  };
  mkdirSync(folder);

  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'newtab.html'), '<!doctype html><head></head><p data-card>A</p>');
}

export async function benchOpenTime(scratch: string, runs: number) {
  const pages = [
    { name: 'Static page', cards: 1 },

    { name: 'Resumed after 100 moves', cards: 52, items: await afterHundredMoves() },
    { name: 'The same, with no background running', cards: 52, items: await afterHundredMoves(), cold: true },
    { name: '5,000 moves and ten years of stats', cards: 52, items: await afterTenYears() },
  ].map((page, n) => {
    const folder = join(scratch, `extension-${n}`);
    if (page.items) cpSync(buildOf('chromium'), folder, { recursive: true });
    else writeStaticPage(folder);
    if (page.cold) removeBackground(folder);
    const html = join(folder, 'newtab.html');
    writeFileSync(join(folder, 'watch.js'), WATCH);
    writeFileSync(
      html,
      readFileSync(html, 'utf8').replace('<head>', '<head><script src="/watch.js"></script>'),
    );
    return {
      ...page,
      browser: new BareBrowser(folder, join(scratch, `profile-${n}`)),
      times: [] as number[],
    };
  });

  try {
    await sleep(4000);
    for (const { browser, items } of pages) {
      await browser.inNewTab(items ? `chrome.storage.local.set(${JSON.stringify(items)})` : '');
    }
    // Lets the first sync of those records finish.
    await sleep(10_000);
    for (let run = 0; run < runs; run++) {
      for (const { name, browser, cards, times } of pages) {
        const [ms, shown] = await browser.inNewTab(SHOWN_AT);
        if (shown !== cards) throw new Error(`${name} showed ${shown} cards, not ${cards}.`);
        times.push(ms);
      }
    }
  } finally {
    await Promise.all(pages.map(({ browser }) => browser.close()));
  }

  console.log(`\nNew tab, until every card shows (median of ${runs}; target 1.35×)`);
  for (const { name, times } of pages) {
    console.log(
      `  ${name}: ${median(times).toFixed(0)} ms, ${(median(times) / median(pages[0].times)).toFixed(2)}×`,
    );
  }
}

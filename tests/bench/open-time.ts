// Time until a new tab shows every card, against a static page. Each page has a browser, and they take turns.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildOf } from '#setup/project.js';
import { BareBrowser } from './bare-browser';
import { afterHundredMoves, afterTenYears, inQuickHand, median } from './profiles';

/** Notes the end of each frame that adds cards, and of the one that takes input. */
const WATCH = `
  window.cardCount = 0;
  const note = (name) => requestAnimationFrame(() => setTimeout(() => (window[name] = performance.now())));
  addEventListener('table-ready', () => note('readyAt'));
  new MutationObserver(() => {
    const { length } = document.querySelectorAll('[data-card], .card');
    if (length > cardCount) note('lastCardAt');
    cardCount = Math.max(cardCount, length);
  }).observe(document, { childList: true, subtree: true });`;

const SHOWN_AT = `new Promise((resolve) => {
  setInterval(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    if (paint && window.lastCardAt && (window.readyAt || cardCount === 1))
      resolve([Math.max(paint.startTime, lastCardAt), cardCount, window.readyAt]);
  }, 20);
  setTimeout(() => resolve([]), 5000);
})`;

/** A running background spares a new tab from starting a process. Every page in a comparison has the same, or none. */
function setBackground(folder: string, isWarm: boolean) {
  const file = join(folder, 'manifest.json');
  const background = isWarm ? { service_worker: 'awake.js' } : undefined;
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), background }));
  writeFileSync(join(folder, 'awake.js'), 'setInterval(chrome.runtime.getPlatformInfo, 20000);');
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

async function compare(scratch: string, runs: number, isWarm: boolean) {
  const pages = [
    { name: 'Static page', cards: 1 },

    { name: 'Resumed after 100 moves', cards: 52, items: await afterHundredMoves() },
    { name: '5,000 moves and ten years of stats', cards: 52, items: await afterTenYears() },
    { name: 'A quick hand', cards: 52, items: await inQuickHand() },
  ].map((page, n) => {
    const folder = join(scratch, `extension-${n}`);
    if (page.items) cpSync(buildOf('chromium'), folder, { recursive: true });
    else writeStaticPage(folder);
    setBackground(folder, isWarm);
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
      readyTimes: [] as number[],
    };
  });

  try {
    await sleep(4000);
    for (const { browser, items } of pages) {
      await browser.inNewTab(items ? `chrome.storage.local.set(${JSON.stringify(items)})` : '');
    }
    for (let run = 0; run < runs; run++) {
      for (const { name, browser, cards, times, readyTimes } of pages) {
        const [ms, shown, ready] = await browser.inNewTab(SHOWN_AT);
        if (shown !== cards) throw new Error(`${name} showed ${shown} cards, not ${cards}.`);
        times.push(ms);
        readyTimes.push(ready);
      }
    }
  } finally {
    await Promise.all(pages.map(({ browser }) => browser.close()));
  }

  console.log(`\nA ${isWarm ? 'warm' : 'cold'} tab, until every card shows (median of ${runs})`);
  const figure = (times) =>
    `${median(times).toFixed(0)} ms, ${(median(times) / median(pages[0].times)).toFixed(2)}×`;
  for (const { name, times, readyTimes, items } of pages)
    console.log(`  ${name}: ${figure(times)}${items ? `; takes input at ${figure(readyTimes)}` : ''}`);
}

export async function benchOpenTime(scratch: string, runs: number) {
  for (const isWarm of [false, true]) await compare(mkdtempSync(join(scratch, 'open-')), runs, isWarm);
}

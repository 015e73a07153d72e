// What a move costs the whole browser, with one board open and with thirty.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildOf } from '#setup/project.js';
import { BareBrowser } from './bare-browser';
import { afterShuttling, median } from './profiles';

const [ROUNDS, MOVES] = [5, 20];
const SHOWN = 'document.querySelector("[data-pile=h]").childElementCount';

async function browserWith(boards: number, scratch: string) {
  const browser = new BareBrowser(buildOf('chromium'), mkdtempSync(join(scratch, 'profile-')));
  await sleep(2000);
  await browser.inNewTab(`chrome.storage.local.set(${JSON.stringify(await afterShuttling(21))})`);
  const tabs = [];
  while (tabs.length < boards) tabs.push(await browser.openTab());
  const hidden = (await Promise.all(tabs.map((tab) => tab('document.hidden')))).filter(Boolean).length;
  if (hidden !== boards - 1) throw new Error(`${hidden} of ${boards} boards are out of sight.`);
  return { browser, front: tabs.at(-1), costs: [] };
}

async function costOfMove({ browser, front }) {
  const before = await browser.processorTime();
  for (let n = 0; n < MOVES; n++) {
    const shown = await front(SHOWN);
    await front(
      `for (const key of '${n % 2 ? 'bh' : 'hb'}') dispatchEvent(new KeyboardEvent('keydown', { key }))`,
    );
    await sleep(300);
    if ((await front(SHOWN)) === shown) throw new Error('A move was not played.');
  }
  return ((await browser.processorTime()) - before) / MOVES;
}

export async function benchManyBoards(scratch: string) {
  const browsers = [await browserWith(1, scratch), await browserWith(30, scratch)];
  await sleep(5000);
  for (let round = 0; round < ROUNDS; round++)
    for (const each of browsers) each.costs.push(await costOfMove(each));
  const [one, thirty] = browsers.map(({ costs }) => median(costs));
  console.log(
    `\nProcessor time of a move, in all processes (median of ${ROUNDS} rounds of ${MOVES}; target: within 2×)`,
  );
  console.log(
    `  One board: ${one.toFixed(0)} ms\n  Thirty boards: ${thirty.toFixed(0)} ms, ${(thirty / one).toFixed(2)}×`,
  );
  for (const { browser } of browsers) await browser.close();
}

import type { Chromium } from './chromium';

/** The background may write again between the clearing and its stop. */
const ROUNDS = 3;

async function clear() {
  localStorage.clear();
  const { local, sync, session } = chrome.storage;
  await Promise.all([local.clear(), sync.clear(), session.clear(), chrome.alarms.clearAll()]);
}

async function leftovers() {
  const { local, sync, session } = chrome.storage;
  const stored = await Promise.all([local, sync, session].map((area) => area.get(null)));
  const { held, pending } = await navigator.locks.query();
  return [
    ...[localStorage, ...stored].flatMap(Object.keys),
    ...[held, pending, await indexedDB.databases(), await chrome.alarms.getAll()].flat(),
  ].length;
}

/** Leaves no tab, nothing stored and the background stopped. Says whether that worked. */
export async function wipe(app: Chromium) {
  const { context, quietPage } = app;
  for (const event of ['page', 'request']) context.removeAllListeners(event);
  await Promise.all(context.pages().map((page) => page !== quietPage && page.close()));
  await quietPage.evaluate(() => navigator.clipboard.writeText(''));
  for (let round = 0; round < ROUNDS; round++) {
    await quietPage.evaluate(clear);
    await app.stopBackground();
    if ((await quietPage.evaluate(leftovers)) === 0) return context.pages().length === 1;
  }
  return false;
}

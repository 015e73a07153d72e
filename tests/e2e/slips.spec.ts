import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildOf } from '#setup/project.js';
import { ALONE_MS } from '@/lib/board/typing';
import { words } from '@/tests/cases';
import { expect, play, test } from './support';
import {
  button,
  expectLine,
  fromMenu,
  notes,
  openLine,
  pressAlone,
  readStats,
  storedGame,
  setSettings,
  upTo,
  winOf,
  WON,
} from './support/table';

const SEASONS = winOf('four-seasons');
const CLOVERS = winOf('four-leaf-clovers');

test('Undo takes back a double click on New deal, streak and all', async ({ app }) => {
  await openLine(app, CLOVERS);
  const line = { game: CLOVERS.game, deal: 2, moves: 'hj cj' };
  const page = await openLine(app, line);
  await button(page, 'New deal').dblclick();
  await expect(notes(page)).toContainText('Deal 2 is set aside. Undo takes you back to it.');
  await button(page, 'Undo').click();
  await expectLine(page, line);
  expect(await readStats(page, 'Four Leaf Clovers')).toMatchObject({ Played: '1', 'Current streak': '1' });
});

test('keys in a field or the menu are never commands, and a click that closes the menu plays nothing', async ({
  app,
}) => {
  const line = upTo(SEASONS, 5);
  const page = await openLine(app, line);
  await page.evaluate(() =>
    document.querySelector('footer').appendChild(document.createElement('input')).focus(),
  );
  await page.keyboard.type('runs');
  await expect(page.locator('footer input')).toHaveValue('runs');
  await button(page, 'Menu').click();
  await page.keyboard.type('runs');
  await page.locator('[data-pile=s]').click();
  await expect(page.getByRole('group', { name: 'Menu' })).toBeHidden();
  await expectLine(page, line);
});

test('a click during Show me does not start the clock', async ({ app }) => {
  const page = await openLine(app, upTo(CLOVERS, 100));
  await fromMenu(page, 'Show me a win');
  await button(page, 'Pause').click();
  await page.clock.install();
  const time = await page.getByRole('timer').textContent();
  await page.mouse.click(5, 400);
  await page.keyboard.press('a');
  await page.clock.runFor(10_000);
  await expect(page.getByRole('timer')).toHaveText(time!);
});

test('a win outlasts a click on its game’s name, and time and moves can be hidden everywhere', async ({
  app,
}) => {
  await openLine(app, upTo(SEASONS, 5));
  await app.openDeal('four-seasons/1');
  const page = await openLine(app, CLOVERS);
  await button(page, 'Four Leaf Clovers').click();
  await expect(page.getByRole('heading', { name: WON })).toBeVisible();

  await setSettings(app, { hideCounters: true });
  const counters = /\d+ moves?\b|Moves|(?<!, \d?)\d:\d\d/;
  await expect(page.locator('body')).not.toContainText(/\bMoves|Time/, { useInnerText: true });
  for (const [name, item] of [
    ['Choose a deal', 'Resume'],
    ['Statistics', 'Won'],
  ]) {
    await fromMenu(page, name);
    const list = page.getByRole('dialog').getByRole('list');
    await expect(list).toContainText(item);
    await expect(list).not.toContainText(counters, { useInnerText: true });
    await page.keyboard.press('Escape');
  }
});

test('a search typed at the table deals nothing and takes no hint, though N alone deals', async ({ app }) => {
  const line = upTo(CLOVERS, 10);
  const page = await openLine(app, line);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const search of ['news near me', 'nasa', 'tiktok', 'reddit']) {
    await page.keyboard.press('Escape');
    await page.evaluate((text) => {
      for (const key of text) dispatchEvent(new KeyboardEvent('keydown', { key }));
    }, search);
    await expect(notes(page)).toContainText('To search, click the address bar');
    await page.clock.runFor(2000);
    await expectLine(page, line);
  }
  expect(await storedGame(app, line.game)).toMatchObject({ cursor: 10, assisted: false });
  await pressAlone(page, 'n');
  await page.clock.runFor(ALONE_MS);
  await expect(notes(page)).toContainText(`Deal ${line.deal} is set aside`);
});

test('if the dialogs cannot be loaded, the table says so and plays on', async ({
  launchChromium,
  newFolder,
  errors,
}) => {
  errors.allow(/Failed to load resource/);
  const extension = newFolder();
  const install = () => cpSync(buildOf('chromium'), extension, { recursive: true });
  install();
  const page = await openLine(await launchChromium({ extension }), upTo(SEASONS, 5));
  const chunks = join(extension, 'chunks');
  rmSync(
    join(
      chunks,
      readdirSync(chunks).find((name) => name.startsWith('Dialogs'))!,
    ),
  );
  await fromMenu(page, 'Statistics');
  await expect(notes(page).getByRole('alert')).toContainText('could not be loaded');
  await play(page, words(SEASONS.moves)[5]);
  await expectLine(page, upTo(SEASONS, 6));
  install();
  await button(page, 'Reload').click();
  await expect(notes(page)).toHaveText('');
  expect(await readStats(page, 'Four Seasons')).toMatchObject({ Played: '0' });
});

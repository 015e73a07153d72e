import { boardShown, expect, play, readDeal, test } from './support';
import {
  expectLine,
  expectSaved,
  openLine,
  progress,
  setSettings,
  storedGame,
  upTo,
  winOf,
} from './support/table';

const CLOVERS = upTo(winOf('four-leaf-clovers'), 12);
const resume = (popup, name: string) =>
  popup.getByRole('region', { name }).getByRole('button', { name: 'Resume' });
const boards = (app) => app.context.pages().filter((page) => page.url().includes('newtab'));

test('the popup pictures each game with its progress, and fits without scrolling', async ({ app }) => {
  await openLine(app, CLOVERS);
  const popup = await app.openPopup();
  const clovers = popup.getByRole('region', { name: 'Four Leaf Clovers' });
  await expect(clovers).toContainText(/\d+\/52 cards · 12 moves/);
  await expect(clovers).toContainText('not finished a game yet');
  await expect(clovers.locator('.card')).toHaveCount(52);
  await expect(popup.getByRole('region', { name: 'Four Seasons' })).toContainText('A fresh deal is waiting');
  // Browsers give a popup 800 by 600 at most.
  const box = (await popup.getByRole('main').boundingBox())!;
  expect(box.height).toBeLessThanOrEqual(560);
  expect(await popup.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(box.width);
});

test('Resume uses an open board, or opens one', async ({ app }) => {
  const page = await openLine(app, CLOVERS);
  await expectSaved(app, CLOVERS);
  await resume(await app.openPopup(), 'Four Seasons').click();
  await expect.poll(() => readDeal(page)).toMatch(/^four-seasons/);
  await expect.poll(() => page.evaluate(async () => (await chrome.tabs.getCurrent()).active)).toBe(true);
  expect(boards(app)).toHaveLength(1);

  await page.close();
  await resume(await app.openPopup(), 'Four Leaf Clovers').click();
  await expect.poll(() => boards(app).length).toBe(1);
  await boardShown(boards(app)[0]);
  await expectLine(boards(app)[0], CLOVERS);
});

for (const [line, move, turns] of [
  [{ game: 'four-seasons', deal: 2 }, 'sw', 'swDE'],
  [{ game: 'four-leaf-clovers', deal: 3 }, 'ac', 'acFG'],
] as const) {
  test(`the popup’s auto-move applies to an open ${line.game} from the next move`, async ({ app }) => {
    const page = await openLine(app, line);
    const popup = await app.openPopup();
    await expect(popup.getByRole('radio', { name: 'Off', exact: true })).toBeChecked();
    await popup.getByRole('radio', { name: 'Always', exact: true }).check();
    await popup.getByRole('switch', { name: 'Auto-finish', exact: true }).check();
    await popup.getByRole('link', { name: 'More settings' }).click();
    await expect(page.getByRole('switch', { name: 'Auto-finish' })).toBeChecked();
    await page.keyboard.press('Escape');
    await expectLine(page, line);
    await play(page, move);
    await expect.poll(async () => (await storedGame(app, line.game))?.turns).toBe(turns);
  });
}

test('a new difficulty swaps an untouched deal, and leaves a started one', async ({ app }) => {
  const page = await app.newTab();
  const popup = await app.openPopup();
  const deal = page.getByRole('button', { name: 'choose a deal' });
  await expect(deal).toContainText('Easy');
  await popup.getByRole('radio', { name: 'Hard' }).check();
  await expect(deal).toContainText('Hard');
  await play(page, 'sw');
  await expect(popup.getByText(/\d moves?/)).toBeVisible();
  await popup.getByRole('radio', { name: 'Any shuffle' }).check();
  await expect(popup.getByText('some deals cannot be won')).toBeVisible();
  await expect(progress(page)).not.toContainText(' 0 moves');
  await expect(deal).toContainText('Hard');
});

test('the settings panel follows changes made elsewhere, and makes its own', async ({ app }) => {
  const page = await app.open(app.url('newtab.html#settings'));
  await page.getByRole('tab', { name: 'Play' }).press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('radio', { name: 'Rows' }).check();
  await expect(page.locator('[data-deal]')).toHaveAttribute('data-layout', 'rows');
  await setSettings(app, { season: 'winter', scheme: 'dark', layout: 'cross', fourColour: true });
  await expect(page.getByRole('radio', { name: 'Cross' })).toBeChecked();
  await page.getByRole('tab', { name: 'Look' }).click();
  for (const name of ['Winter', 'Dark']) await expect(page.getByRole('radio', { name })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Four-colour deck' })).toBeChecked();
  await expect((await app.openPopup()).locator('html')).toHaveAttribute('data-season', 'winter');
});

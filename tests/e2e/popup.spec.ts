import { RELATIVE_IDS } from '@/lib/rules/variants';
import { boardShown, expect, play, readDeal, test } from './support';
import {
  button,
  expectLine,
  expectSaved,
  fromMenu,
  notes,
  openLine,
  progress,
  setSettings,
  storedGame,
  upTo,
  winOf,
} from './support/table';

const CLOVERS = upTo(winOf('four-leaf-clovers'), 12);
const action = (popup, name: string) => popup.getByRole('region', { name }).getByRole('button').first();
const boards = (app) => app.context.pages().filter((page) => page.url().includes('newtab'));

test('the popup leads with the game last played, and has room for five', async ({ app }) => {
  for (const line of RELATIVE_IDS.map((game) => upTo(winOf(game), 2))) {
    await openLine(app, line);
    await expectSaved(app, line);
  }
  await openLine(app, CLOVERS);
  const popup = await app.openPopup();
  const [first, second] = [0, 1].map((n) => popup.getByRole('region').nth(n));
  await expect(first).toContainText(/Four Leaf Clovers \d+\/52 cards · 12 moves.* Resume/);
  await expect(first.locator('.card')).toHaveCount(52);
  await expect(second).toContainText('Four Seasons A fresh deal is waiting. Play');
  await expect(button(popup, 'Resume')).toHaveCount(4);
  // Browsers give a popup 800 by 600 at most, and a notice may need two lines more.
  const box = (await popup.getByRole('main').boundingBox())!;
  expect(box.height).toBeLessThanOrEqual(560);
  expect(await popup.getByRole('main').evaluate((main) => main.scrollWidth)).toBe(box.width);
  // A real popup grows from nothing to the width that its content asks for. Some hosts keep it narrow.
  await popup.setViewportSize({ width: 340, height: 600 });
  for (const control of await popup.locator('button, a, label').all())
    expect(await control.evaluate((each) => each.getBoundingClientRect().right)).toBeLessThanOrEqual(340);
});

test('the popup uses an open board, or opens one, and stops Show me', async ({ app }) => {
  const page = await openLine(app, CLOVERS);
  await expectSaved(app, CLOVERS);
  await fromMenu(page, 'Show me a win');
  await expect(button(page, 'Play from here')).toBeVisible();
  await action(await app.openPopup(), 'Four Leaf Clovers').click();
  await expect(button(page, 'Play from here')).toHaveCount(0);
  await expectLine(page, CLOVERS);

  await action(await app.openPopup(), 'Today’s daily').click();
  await expect(page.getByRole('button', { name: 'choose a deal' })).toContainText('Daily');
  await expect.poll(() => readDeal(page)).toMatch(/^four-seasons/);
  await expect.poll(() => page.evaluate(async () => (await chrome.tabs.getCurrent()).active)).toBe(true);
  expect(boards(app)).toHaveLength(1);

  await page.close();
  await action(await app.openPopup(), 'Four Leaf Clovers').click();
  await expect.poll(() => boards(app).length).toBe(1);
  await boardShown(boards(app)[0]);
  await expectLine(boards(app)[0], CLOVERS);
});

for (const [line, atOnce, move, caused] of [
  [{ game: 'four-seasons', deal: 2 }, 'dx ex', 'sw', ''],
  [{ game: 'four-leaf-clovers', deal: 3 }, 'fx', 'ac', 'gx'],
] as const) {
  test(`the popup’s auto-move applies to an open ${line.game} at once, and from then on`, async ({ app }) => {
    const page = await openLine(app, line);
    const popup = await app.openPopup();
    await expect(popup.getByRole('radio', { name: 'Off', exact: true })).toBeChecked();
    await popup.getByRole('radio', { name: 'Always', exact: true }).check();
    await popup.getByRole('switch', { name: 'Auto-finish', exact: true }).check();
    await popup.getByRole('link', { name: 'More settings' }).click();
    await expect(page.getByRole('switch', { name: 'Auto-finish' })).toBeChecked();
    await page.keyboard.press('Escape');
    await expectLine(page, { ...line, moves: atOnce });
    await play(page, move);
    await expectLine(page, { ...line, moves: `${atOnce} ${move} ${caused}`.trim() });
  });
}

test('a new difficulty swaps an untouched deal, and leaves a started one', async ({ app }) => {
  const page = await app.newTab();
  const settings = await app.open(app.url('newtab.html#deals'));
  const choice = settings.getByRole('group', { name: 'Four Seasons difficulty' });
  const deal = page.getByRole('button', { name: 'choose a deal' });
  await expect(deal).toContainText('Easy');
  await choice.getByRole('radio', { name: 'Hard' }).check();
  await expect(deal).toContainText('Hard');
  await play(page, 'sw');
  await expect.poll(() => storedGame(app, 'four-seasons')).toBeDefined();
  await choice.getByRole('radio', { name: 'Any shuffle' }).check();
  await expect(choice.getByText('some deals cannot be won')).toBeVisible();
  await expect(progress(page)).not.toContainText(' 0 moves');
  await expect(deal).toContainText('Hard');
});

test('the settings panel follows changes made elsewhere, and makes its own', async ({ app }) => {
  const page = await app.open(app.url('newtab.html#settings'));
  await expect(page.getByRole('tab')).toHaveText(['Play', 'Look', 'Layout']);
  await page.getByRole('tab', { name: 'Play' }).press('ArrowLeft');
  await page.getByRole('radio', { name: 'Rows', exact: true }).check();
  await expect(page.locator('[data-deal]')).toHaveAttribute('data-layout', 'rows');
  await setSettings(app, { season: 'winter', scheme: 'dark', layout: 'cross', fourColour: true });
  await expect(page.getByRole('radio', { name: 'Cross' })).toBeChecked();
  await page.getByRole('tab', { name: 'Look' }).click();
  for (const name of ['Winter', 'Dark']) await expect(page.getByRole('radio', { name })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Four-colour deck' })).toBeChecked();
  await expect((await app.openPopup()).locator('html')).toHaveAttribute('data-season', 'winter');
});

test('one win, but not the first, says that the icon can be pinned, and Play then deals', async ({ app }) => {
  const win = winOf('four-leaf-clovers');
  const first = await openLine(app, win, { toldOfPin: false });
  await expect(first.getByRole('heading', { name: 'Your first win!' })).toBeVisible();
  await first.evaluate(() => chrome.action.getUserSettings());
  await expect(notes(first)).toHaveText('');
  await first.close();
  const page = await openLine(app, win, { toldOfPin: false });
  await expect(notes(page)).toContainText('You can pin Fourfold');
  await page.keyboard.press('u');
  await expect(button(page, 'Next deal')).toHaveCount(0);
  await page.keyboard.press('y');
  await expect(button(page, 'Next deal')).toBeVisible();
  await page.evaluate(() => chrome.action.getUserSettings());
  await expect(notes(page)).not.toContainText('pin');

  await button(await app.openPopup(), 'Play')
    .first()
    .click();
  await expect(progress(page)).toContainText(' 0 moves');
});

test('the popup lists an ordinary game that waits behind a daily', async ({ app }) => {
  const line = { game: 'four-seasons', deal: 617, moves: 'sw sw' } as const;
  const page = await openLine(app, line);
  await page.goto(app.url('newtab.html#four-seasons/daily'));
  await expect(page.getByRole('button', { name: 'choose a deal' })).toContainText('Daily');
  await play(page, 'sw');
  const popup = await app.openPopup();
  const [daily, ordinary] = [0, 1].map((n) => popup.getByRole('region').nth(n));
  await expect(daily).toContainText(/Four Seasons Daily.*Resume\s*Quick hand/);
  await expect(ordinary).toContainText(/Four Seasons .*2 moves/);
  await ordinary.getByRole('button', { name: 'Resume' }).click();
  await expectLine(page, line);
});

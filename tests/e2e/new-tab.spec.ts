import { boardShown, expect, test } from './support';
import {
  button,
  expectLine,
  expectSaved,
  fromMenu,
  openLine,
  setSettings,
  setShortcuts,
  upTo,
  winOf,
} from './support/table';

const LINE = upTo(winOf('four-leaf-clovers'), 4);
const BROWSER_PAGE = 'chrome://new-tab-page/';

test('the cover has the shortcuts and no cards, until Play, Resume or a deal address', async ({ app }) => {
  const page = await openLine(app, LINE);
  await expectSaved(app, LINE);
  await setShortcuts(app, 2);
  const popup = await app.openPopup();
  await popup.getByRole('radio', { name: 'A cover' }).check();
  await expect.poll(app.local.read).toMatchObject({ 'local/v2/setting/covered': { value: true } });
  for (const uncover of [
    () => button(page, 'Resume Four Leaf Clovers').click(),
    () => page.goto(app.url(`newtab.html#${LINE.game}/${LINE.deal}`)),
    () => button(popup, 'Resume').click(),
  ]) {
    await page.goto(app.url('newtab.html'));
    await expect(page.getByRole('link')).toHaveText(['Site 1', 'Site 2']);
    await expect(page.locator('.card')).toHaveCount(0);
    await expect(page).toHaveTitle('New Tab');
    await uncover();
    await boardShown(page);
    await expectLine(page, LINE);
  }
});

test('the cover’s clock ticks on the minute, and only in sight', async ({ launchChromium }) => {
  const app = await launchChromium({ timezoneId: 'UTC', locale: 'en-GB' });
  await setSettings(app, { covered: true });
  const page = await app.context.newPage();
  await page.clock.install({ time: '2026-12-26T08:00:00Z' });
  await page.goto(app.url('newtab.html'));
  const [time, hide] = [
    page.locator('time'),
    (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value),
  ];
  await expect(time).toHaveText('08:00');
  await page.clock.pauseAt('2026-12-26T08:05:30Z');
  await expect(time).toHaveText('08:05');
  await page.clock.runFor(30_000);
  await expect(time).toHaveText('08:06');
  await hide(true);
  await page.clock.runFor(180_000);
  await expect(time).toHaveText('08:06');
  await hide(false);
  await expect(time).toHaveText('08:09');
});

test('a new tab can be the browser’s own page, with the game behind the popup and a key', async ({ app }) => {
  const first = await openLine(app, LINE);
  await expectSaved(app, LINE);
  await fromMenu(first, 'Google’s new tab page');
  await expect(first).toHaveURL(BROWSER_PAGE);

  const popup = await app.openPopup();
  await expect(popup.getByText('Alt+Shift+S opens the table.')).toBeVisible();
  await popup.getByRole('radio', { name: 'Google’s page' }).check();
  await expect.poll(app.local.read).toMatchObject({ 'local/v2/setting/browserPage': { value: true } });
  // One that opens behind must not take the tab in front with it.
  const behind = app.context.waitForEvent('page');
  await popup.evaluate(() => chrome.tabs.create({ active: false }));
  await expect(await behind).toHaveURL(BROWSER_PAGE);
  await expect(popup).toHaveURL(/popup/);

  // A browser without a window takes no keys of its own, so the command is given as the browser would give it.
  const opened = app.context.waitForEvent('page');
  await app.context.serviceWorkers()[0].evaluate(() => chrome.commands.onCommand.dispatch('open-table'));
  const board = await opened;
  await expect(button(board, 'Hint')).toBeVisible();
  await board.reload();
  await boardShown(board);
  await expectLine(board, LINE);
});

import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { button, fromMenu, openLine, setShortcuts } from './support/table';

const row = (page: Page) => page.getByRole('navigation', { name: 'Links to sites' });
const expectRow = (page: Page, names: string[]) => expect(row(page).locator('a')).toHaveText(names);
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function type(page: Page, name: string, address: string) {
  await field(page, 'Name').fill(name);
  await field(page, 'Address').fill(address);
  await page.keyboard.press('Enter');
}

test('shortcuts are added, edited, moved and removed by keyboard and mouse, with no request', async ({
  app,
}) => {
  const requests: string[] = [];
  app.context.on('request', (request) => request.url().startsWith('http') && requests.push(request.url()));
  const page = await app.open(app.url('newtab.html#shortcuts'));
  const dialog = page.getByRole('dialog');
  await expect(field(page, 'Address')).toBeFocused();
  await expect(row(page)).toHaveCount(0);

  await type(page, 'Bad', 'javascript:alert(1)');
  await expect(dialog.getByRole('alert')).toContainText('only to an http or https address');
  await expect(field(page, 'Name')).toHaveValue('Bad');
  await type(page, 'Bad', 'my news.org');
  await expect(dialog.getByRole('alert')).toContainText('needs a web address');
  await type(page, '<b>News</b>', ' Example.org/news ');
  await type(page, '', 'café.fr');
  await type(page, 'Dev', 'localhost:3000');
  await expectRow(page, ['<b>News</b>', 'café.fr', 'Dev']);
  await expect(row(page).locator('a').first()).toHaveAttribute('href', 'https://example.org/news');

  await button(page, 'Edit <b>News</b>').press('Enter');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Add')).toBeVisible();
  await button(page, 'Edit café.fr').click();
  await expect(field(page, 'Name')).toHaveValue('');
  await button(page, 'Edit <b>News</b>').click();
  await field(page, 'Name').focus();
  const session = await app.context.newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'にゅ', selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press('Escape');
  await expect(button(page, 'Save'), 'Escape is the input method’s').toBeVisible();
  await session.send('Input.imeSetComposition', { text: '', selectionStart: 0, selectionEnd: 0 });
  await type(page, 'News', 'example.org/world).');
  await button(page, 'Move Dev up').press('Enter');
  await page.keyboard.press('Enter');
  await expectRow(page, ['Dev', 'News', 'café.fr']);
  await expect(button(page, 'Move Dev down')).toBeFocused();

  await button(page, 'Remove News').press('Enter');
  await expectRow(page, ['Dev', 'café.fr']);
  await expect(dialog.getByRole('button', { name: 'Undo' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expectRow(page, ['Dev', 'News', 'café.fr']);

  await dialog.getByText('Dev', { exact: true }).dragTo(dialog.getByRole('listitem').last());
  await expectRow(page, ['News', 'café.fr', 'Dev']);
  await page.keyboard.press('Escape');
  await row(page).getByText('café.fr').dragTo(row(page).getByText('News'));
  await expectRow(page, ['café.fr', 'News', 'Dev']);
  expect(requests).toEqual([]);
});

test('twelve fit any window, a thirteenth is refused, and they are real links', async ({ app }) => {
  await app.context.route('https://*.example/', (route) => route.fulfill({ body: 'A site' }));
  await setShortcuts(app, 12);
  const page = await openLine(app, { game: 'four-leaf-clovers', deal: 1 });
  for (const width of [320, 700, 1280]) {
    await page.setViewportSize({ width, height: 560 });
    await expect.poll(() => row(page).evaluate((nav) => nav.scrollWidth)).toBe(width);
    const [links, board] = [await row(page).boundingBox(), await page.getByRole('main').boundingBox()];
    expect(links!.y + links!.height).toBeLessThanOrEqual(board!.y + 0.1);
  }
  await fromMenu(page, 'Links to sites');
  await type(page, 'More', 'example.org');
  await expect(page.getByRole('alert')).toContainText('room for only 12');
  await page.keyboard.press('Escape');

  const opened = app.context.waitForEvent('page');
  await page.getByRole('link', { name: 'Site 2' }).click({ button: 'middle' });
  expect(await opened).not.toBe(page);
  await page.getByRole('link', { name: 'Site 3' }).press('Enter');
  await expect(page).toHaveURL('https://site3.example/');
});

test('refusing the most visited sites is harmless, and those on offer can be picked', async ({ app }) => {
  await setShortcuts(app, 10);
  const page = await app.context.newPage();
  // No test can answer Chromium's prompt, so the browser's side is played here. Firefox's test has the real one.
  await page.addInitScript(() => {
    const answers = [false, true];
    // The polyfill gives a callback, and a browser with its own `browser` object does not.
    const reply = async (value, callback = (same) => same) => callback(value);
    chrome.permissions.request = (_, callback) => reply(answers.shift(), callback);
    const urls = [
      'https://site1.example/',
      'file:///notes',
      ...[...'abc'].map((x) => `https://${x}.example/`),
    ];
    const sites = urls.map((url) => ({ url, title: url.repeat(9) }));
    chrome.topSites = (globalThis.browser ?? chrome).topSites = { get: (callback) => reply(sites, callback) };
  });
  await page.goto(app.url('newtab.html#shortcuts'));
  await button(page, 'Add my most visited sites').click();
  await expect(page.getByRole('dialog')).toContainText('was not allowed');
  await button(page, 'Add my most visited sites').click();
  const sites = page.getByRole('checkbox');
  await expect(sites).toHaveCount(3);
  for (const n of [0, 2]) await sites.nth(n).check();
  await expect(sites.nth(1)).toBeDisabled();
  await button(page, 'Add 2 sites').click();
  await expect(row(page).locator('a').nth(11)).toHaveAttribute('href', 'https://c.example/');
});

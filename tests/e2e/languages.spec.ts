import type { Page } from '@playwright/test';
import { readCatalogue } from '@/scripts/messages/catalogues.js';
import { expect, readDeal, test } from './support';
import { expectNothingHidden } from './support/overlap';
import { button, openLine, setSettings } from './support/table';

const [de, ru, ja, pt] = ['de', 'ru', 'ja', 'pt-BR'].map(readCatalogue);

/** Notes every text that the page ever holds, and every script that it fetches. */
async function watch(page: Page) {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.addInitScript(() => {
    window.texts = '';
    new MutationObserver(() => (window.texts += document.body?.textContent)).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  const language = /chunks\/(en|de|es|fr|ja|pt-BR|ru|zh-CN)-/;
  return {
    texts: () => page.evaluate('texts'),
    languages: () => scripts.flatMap((url) => language.exec(url)?.[1] ?? []),
  };
}

test('the browser’s language is the only one loaded, until another is chosen', async ({ launchChromium }) => {
  const app = await launchChromium({ locale: 'de-DE' });
  const popup = await app.openPopup();
  await expect(popup.getByRole('link', { name: de['popup.more'] })).toBeVisible();

  const page = await app.context.newPage();
  const seen = await watch(page);
  await page.goto(app.url('newtab.html'));
  await expect(button(page, de['toolbar.hint'])).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  expect(seen.languages()).toEqual(['de']);
  expect(await seen.texts()).not.toMatch(/Undo|Four Seasons|cards/);

  await page.goto(app.url('newtab.html#settings'));
  await page.getByRole('tab', { name: de['settings.section.look'] }).click();
  await page.getByLabel(de['settings.language']).selectOption('Русский');
  await expect(page.getByRole('dialog', { name: ru['dialog.settings'] })).toBeVisible();
  await expect(page.getByLabel(ru['settings.language'])).toHaveValue('ru');
  await page.keyboard.press('Escape');
  await expect(button(page, ru['toolbar.hint'])).toBeVisible();
  await expect(page.getByRole('main', { name: ru['table.name'] })).toBeVisible();
  await expect(page.locator('[data-pile="s"] > .handle')).toHaveAccessibleName(/^[^a-z]+$/);
  await popup.bringToFront();
  await expect(popup.getByRole('link', { name: ru['popup.more'] })).toBeVisible();

  await page.bringToFront();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Fourfold: I won Corners in 3:05 and 120 moves. Deal corners/617');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect.poll(() => readDeal(page), 'an English result opens its deal').toBe('corners/617');
});

const overflowing = (root: Element) =>
  [...root.querySelectorAll('label, legend, p, button, th')]
    .filter(
      (one) =>
        one.getBoundingClientRect().right > (one.closest('section') ?? root).getBoundingClientRect().right,
    )
    .map((one) => one.textContent);

test('long and wide words fit the table, the dialogs and the popup', async ({ app }) => {
  const page = await openLine(app, { game: 'four-seasons', deal: 617, moves: 'sw' });
  // A game that is left gives the statistics a row.
  await button(page, 'New deal').click();
  const popup = await app.openPopup();
  await popup.setViewportSize({ width: 800, height: 600 });
  for (const [language, words] of Object.entries({ de, ru, ja, 'pt-BR': pt })) {
    await setSettings(app, { language });
    await page.bringToFront();
    await expect(button(page, words['toolbar.hint'])).toBeVisible();
    for (const size of [
      [1366, 680],
      [800, 600],
      [375, 640],
    ])
      await expectNothingHidden(page, language, size);
    for (const name of ['settings', 'stats']) {
      await page.goto(app.url(`newtab.html#${name}`));
      const dialog = page.getByRole('dialog', { name: words[`dialog.${name}`] });
      expect(await dialog.evaluate(overflowing), language).toEqual([]);
      await page.keyboard.press('Escape');
    }
    await popup.bringToFront();
    await expect(popup.getByRole('link', { name: words['popup.more'] })).toBeInViewport({ ratio: 1 });
    expect(await popup.locator('main').evaluate(overflowing), language).toEqual([]);
  }
});

test('a week of the calendar starts on the region’s first day, which in America is Sunday', async ({
  app,
}) => {
  const page = await app.open(app.url('newtab.html#daily'));
  const days = page.locator('[data-date]');
  await expect(days.first()).toBeVisible();
  const leftmost = await days.evaluateAll((all: HTMLElement[]) => {
    const left = Math.min(...all.map((day) => day.offsetLeft));
    return all.filter((day) => day.offsetLeft === left).map((day) => new Date(day.dataset.date!).getUTCDay());
  });
  expect(new Set(leftmost)).toEqual(new Set([0]));
  await expect(page.locator('.days > :first-child')).toHaveText('S');
});

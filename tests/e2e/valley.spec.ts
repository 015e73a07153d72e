import type { Page } from '@playwright/test';
import { daysOfMonth } from '@/lib/deals/calendar';
import { dayIndex, withBit } from '@/lib/progress/results';
import { SEASONS } from '@/lib/progress/settings';
import { MAIN_IDS } from '@/lib/rules/variants';
import { expectContrast } from './contrast';
import { expect, test } from './support';
import {
  button,
  expectSaved,
  openLine,
  pressAlone,
  setSettings,
  setShortcuts,
  tableReady,
  uncover,
} from './support/table';

/** It has an empty space, foundations that are not started, and both of the stock's labels. */
const LINE = { game: 'four-seasons', deal: 2, moves: 'dx sw sw sw sw sw' } as const;

const pictureOf = (page: Page) =>
  page.evaluate(
    () => /valley\/(.*)\.avif/.exec(getComputedStyle(document.body, '::before').borderImageSource)?.[1],
  );
const expectPicture = (page: Page, name: string) => expect.poll(() => pictureOf(page)).toBe(name);

const winsOn = (dates: string[]) => ({ won: dates.map(dayIndex).reduce(withBit, ''), onTheDay: '' });

test('neither the cards nor the cover come before the valley', async ({ app }) => {
  await openLine(app, LINE, { season: 'autumn', scheme: 'dark' });
  await expectSaved(app, LINE);
  for (const covered of [false, true]) {
    await setSettings(app, { covered });
    const page = await app.context.newPage();
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector('.card, header')) window.behind ??= document.documentElement.style.cssText;
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(app.url('newtab.html'));
    await expect(covered ? uncover(page) : button(page, 'Hint')).toBeVisible();
    expect(await page.evaluate(() => window.behind)).toContain('autumn-night');
  }
});

test('the picture follows the system’s dark mode and the window’s size, and leaves forced colours alone', async ({
  app,
}) => {
  const page = await openLine(app, LINE, { season: 'summer' });
  await expectPicture(page, 'summer-day-1920');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectPicture(page, 'summer-night-1920');
  await page.setViewportSize({ width: 1366, height: 680 });
  await expectPicture(page, 'summer-night-1280');
  await page.setViewportSize({ width: 2000, height: 1300 });
  await expectPicture(page, 'summer-night-3840');
  await page.emulateMedia({ forcedColors: 'active' });
  expect(await page.evaluate(() => getComputedStyle(document.body, '::before').display)).toBe('none');
});

test('each daily won this month lights a lantern, and a new month puts them out', async ({ app }) => {
  await app.context.clock.setFixedTime('2027-03-31T12:00');
  const page = await openLine(app, LINE);
  const lanterns = page.locator('.lantern');
  await expect(lanterns).toHaveCount(0);
  const store = (...dates: string[][]) =>
    app.local.write(Object.fromEntries(MAIN_IDS.map((id, n) => [`v1/daily/${id}/2027`, winsOn(dates[n])])));
  await store(['2027-02-28', '2027-03-01', '2027-03-31'], ['2027-03-01']);
  await expect(lanterns).toHaveCount(3);
  await store(daysOfMonth('2027-03-01'), daysOfMonth('2027-03-01'));
  await expect(lanterns).toHaveCount(62);
  await app.context.clock.setFixedTime('2027-04-01T12:00');
  await page.reload();
  await tableReady(page);
  await expect(lanterns).toHaveCount(0);
});

for (const covered of [false, true]) {
  for (const [width, height] of [
    [1366, 680],
    [375, 640],
  ]) {
    test(`the ${covered ? 'cover' : 'table'} keeps its contrast in all eight scenes at ${width} × ${height}`, async ({
      app,
    }) => {
      await setShortcuts(app, 6);
      const page = await openLine(app, LINE);
      await page.setViewportSize({ width, height });
      if (covered) {
        await setSettings(app, { covered });
        await page.goto(app.url('newtab.html'));
        await expect(uncover(page)).toBeVisible();
      } else {
        await pressAlone(page, 't');
        await expect(page.locator('[data-hint=from] .ring')).toBeVisible();
      }
      for (const season of SEASONS) {
        for (const scheme of ['light', 'dark'] as const) {
          await setSettings(app, { season, scheme });
          await expectPicture(page, `${season}-${scheme === 'dark' ? 'night' : 'day'}-1280`);
          await expectContrast(page, `${season}, ${scheme}`);
        }
      }
    });
  }
}

test('a browser that forces pages to be dark leaves the table readable', async ({ app }) => {
  const page = await openLine(app, LINE, { season: 'spring', scheme: 'light' });
  const session = await app.context.newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  // On a dark system it spares what asks to stay light.
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectPicture(page, 'spring-day-1920');
  await expectContrast(page, 'forced dark');
  // On a light one it lightens every word.
  await page.emulateMedia({ colorScheme: 'light' });
  await page.reload();
  await expectPicture(page, 'spring-night-1920');
});

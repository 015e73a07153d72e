// npm run screenshots: the manual's and the stores' pictures, taken from the built extension.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { scratchFolder } from '#setup/browser-needs.js';
import { ROOT } from '#setup/project.js';
import type { VariantId } from '@/lib/rules/variants';
import { DEALS, words } from '@/tests/cases';
import { playLine } from '@/tests/e2e/support/board';
import { Chromium } from '@/tests/e2e/support/chromium';
import { button, BY_HAND, setSettings, tableReady } from '@/tests/e2e/support/table';

const FOLDER = join(ROOT, 'docs', 'images');

const profile = scratchFolder();
const app = new Chromium({ profile }, (message) => {
  console.error(message);
  process.exitCode = 1;
});

/** Opens a deal and plays the first moves of its winning line. `finish` plays the rest. */
async function play(
  variant: VariantId,
  number: number,
  moves: number,
): Promise<{ page: Page; finish: () => Promise<void> }> {
  const line = words(DEALS.find(({ game, deal }) => game === variant && deal === number)!.win);
  const page = await app.openDeal(`${variant}/${number}`);
  await playLine(page, line.slice(0, moves));
  return {
    page,
    finish: async () => {
      await page.keyboard.press('Escape');
      await playLine(page, line.slice(moves));
    },
  };
}

async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  const picture = await page.screenshot({ type: 'jpeg', quality: 88, animations: 'disabled' });
  writeFileSync(join(FOLDER, `${name}.jpg`), picture);
  console.log(`docs/images/${name}.jpg  ${Math.round(picture.length / 1000)} kB`);
}

async function tile(): Promise<Page> {
  const page = await app.open('about:blank');
  await page.setViewportSize({ width: 440, height: 280 });
  await page.setContent(`
    <body style="margin: 0; height: 280px; display: grid; place-content: center; justify-items: center;
                 background: #f7f3e8; color: #0b3326; font: 19px system-ui">
      <div style="width: 128px">${readFileSync(new URL('icon.svg', import.meta.url), 'utf8')}</div>
      <b style="font-size: 44px">Fourfold</b>Solitaire on every new tab
    </body>`);
  return page;
}

try {
  mkdirSync(FOLDER, { recursive: true });
  await app.launch();
  // The winning lines send every card up themselves.
  await setSettings(app, BY_HAND);

  await setSettings(app, { season: 'summer', scheme: 'light', toldOfQuickHands: true });
  const quick = await app.openDeal('four-seasons/quick/905');
  await tableReady(quick);
  await shoot(quick, 'quick-hand');

  // Wins give the popup something to show.
  await (await play('four-seasons', 23, 0)).finish();

  await setSettings(app, { season: 'spring' });
  await shoot((await play('four-seasons', 617, 52)).page, 'four-seasons');

  await setSettings(app, { season: 'winter', scheme: 'dark', fourColour: true });
  const hinted = await play('four-leaf-clovers', 2, 30);
  await hinted.page.getByRole('button', { name: 'Hint' }).click();
  await hinted.page.locator('[data-hint="to"]').first().waitFor();
  await shoot(hinted.page, 'hint');
  await hinted.finish();

  await setSettings(app, { season: 'autumn', scheme: 'light', fourColour: false });
  await shoot((await play('four-leaf-clovers', 1, 14)).page, 'four-leaf-clovers');

  await setSettings(app, { season: 'summer' });
  const relative = await play('simplicity', 3, 24);
  await relative.page.getByRole('button', { name: 'More games' }).click();
  await shoot(relative.page, 'games');
  await button(relative.page, 'Four Leaf Clovers').click();

  await setSettings(app, { season: 'spring', autoMove: 'safe', autoFinish: true });
  const popup = await app.openPopup();
  await popup.getByRole('button', { name: 'Resume' }).first().waitFor();
  // A real popup is as large as its content.
  await popup.setViewportSize(
    await popup
      .locator('main')
      .evaluate((main: HTMLElement) => ({ width: main.offsetWidth, height: main.offsetHeight })),
  );
  await shoot(popup, 'popup');

  await shoot(await tile(), 'tile');
} finally {
  await app.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
}

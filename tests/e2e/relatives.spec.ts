import { RELATIVE_IDS } from '@/lib/rules/variants';
import { gameName } from '@/lib/text/names';
import '@/scripts/messages/english';
import { words } from '@/tests/cases';
import { expect, play, readDeal, test } from './support';
import { expectNoViolations } from './support/axe';
import { expectNothingHidden } from './support/overlap';
import {
  button,
  expectLine,
  expectSaved,
  fromMenu,
  notes,
  openLine,
  readStats,
  setSettings,
  shortWinOf,
  spoken,
  typeLine,
  upTo,
} from './support/table';

test('the game menu tells of each relative and deals it, with a word on how it differs', async ({ app }) => {
  const page = await app.newTab();
  await button(page, 'More games').click();
  const games = page.getByRole('group', { name: 'More games' }).getByRole('button');
  await expect(games).toHaveText([
    /Simplicity.*twelve piles.*Gentle/s,
    /Corners.*starts empty/s,
    /Czarina.*Severe/s,
  ]);
  await expectNoViolations(page, 'the game menu');
  expect(await readDeal(page)).toMatch(/^four-seasons/);

  await button(page, 'Simplicity').click();
  await expect.poll(() => readDeal(page)).toMatch(/^simplicity/);
  await expect(notes(page)).toContainText('alternate colours');
  for (const stockOnRight of [false, true]) {
    await setSettings(app, { stockOnRight });
    for (const size of [
      [360, 600],
      [900, 950],
      [1366, 680],
    ])
      await expectNothingHidden(page, 'Simplicity', size, 16);
  }
  await fromMenu(page, 'Choose a deal');
  await expect(page.getByRole('radio')).toHaveCount(3);
  await page.keyboard.press('Escape');
  await button(page, 'Daily challenge').click();
  await expect(page.getByRole('radio', { name: 'Four Seasons' })).toBeChecked();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await page.keyboard.press('Escape');

  // A phone has room for one name beside the tools, so the main games join the menu.
  await page.setViewportSize({ width: 375, height: 640 });
  await expect(button(page, 'Four Leaf Clovers')).toBeHidden();
  await page.getByRole('button', { name: 'More games' }).click();
  await button(page, 'Four Leaf Clovers').click();
  await expect.poll(() => readDeal(page)).toMatch(/^four-leaf-clovers/);
});

for (const win of RELATIVE_IDS.map(shortWinOf)) {
  const name = gameName(win.game);
  test(`${name} is begun with the mouse, gets a hint in a new tab, and is won by keyboard`, async ({
    app,
  }) => {
    const moves = words(win.moves);
    const first = await openLine(app, upTo(win, 0));
    for (const move of moves.slice(0, 5)) await play(first, move);
    await expectSaved(app, upTo(win, 5));
    await first.close();

    const page = await app.newTab();
    await expectLine(page, upTo(win, 5));
    await button(page, 'Hint').click();
    await expect(button(page, 'Play it')).toBeVisible();
    await typeLine(page, moves.slice(5).join(' '));
    await expect(spoken(page)).toContainText(`You won, in ${moves.length} moves`);
    expect(await readStats(page, name)).toMatchObject({ Played: '1', Won: '1' });
  });
}

test('Czarina’s fill is not in the page until one click makes the space, and undo takes it away again', async ({
  app,
}) => {
  const page = await openLine(app, { game: 'czarina', deal: 6 });
  const fill = page.locator('[data-card=TH]');
  await page.getByRole('button', { name: 'More games' }).click();
  await page.keyboard.press('Escape');
  await expect(fill).toHaveCount(0);
  await page.locator('[data-deal] [data-card="5S"]').click();
  await expect(page.locator('[data-deal] [data-card=TH]')).toHaveAttribute('data-in', 'c');
  await expect(spoken(page)).toContainText('The stock filled pile C with the 10 of hearts.');
  await button(page, 'Undo').click();
  await expectLine(page, { game: 'czarina', deal: 6 });
  await expect(fill).toHaveCount(0);
});

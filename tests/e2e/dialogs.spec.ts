import { boardShown, expect, readDeal, test } from './support';
import { button, expectLine, notes, openLine, pile, setSettings, uncover } from './support/table';

const GAME = { game: 'four-seasons', deal: 2, moves: 'sw' } as const;

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

test('a tap outside a dialog closes it, and presses nothing beneath', async ({ launchChromium }) => {
  const page = await openLine(await launchChromium({ hasTouch: true }), GAME);
  const newDeal = await centreOf(button(page, 'New deal'));
  await button(page, 'Daily challenge').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.touchscreen.tap(...newDeal);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, 'Daily challenge')).toBeFocused();
  await page.keyboard.press('s');
  await expectLine(page, { ...GAME, moves: 'sw sw' });
});

test('the second half of a double click does nothing to what the first half brought', async ({ app }) => {
  const page = await openLine(app, GAME);
  const doubleClick = async ([x, y], between) => {
    await page.mouse.click(x, y);
    await between();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };

  const today = button(page, 'Play today’s challenge');
  await doubleClick(await centreOf(button(page, 'Daily challenge')), () => today.waitFor());
  await today.click();
  await expect(page.getByRole('button', { name: 'choose a deal' })).toContainText('Daily');
  await doubleClick(await centreOf(button(page, 'New deal')), () => boardShown(page, 'four-seasons/2'));
  await expectLine(page, GAME);

  await setSettings(app, { covered: true });
  await page.reload();
  await doubleClick(await centreOf(uncover(page)), () => boardShown(page));
  await page.keyboard.press('s');
  await expectLine(page, { ...GAME, moves: 'sw sw' });
});

test('the keyboard starts where it is wanted in a dialog, and outlives a button that is disabled', async ({
  app,
}) => {
  const page = await openLine(app, GAME);
  await page.setViewportSize({ width: 700, height: 500 });
  await button(page, 'Menu').press('Enter');
  await button(page, 'How to play').press('Enter');
  const text = page.getByRole('dialog').getByRole('group', { name: 'How to play' });
  await expect(text).toBeFocused();
  await page.keyboard.press('PageDown');
  await expect.poll(() => text.evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Daily challenge').press('Enter');
  await expect(button(page, 'Play today’s challenge')).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Undo').press('Enter');
  await expect(pile(page, 's').getByRole('button')).toBeFocused();
});

test('the list of deals deals at a chosen difficulty, and points to an earlier game of a deal', async ({
  app,
}) => {
  const page = await openLine(app, GAME);
  const deals = page.getByRole('button', { name: 'choose a deal' });
  await deals.click();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await button(page, 'Deal a new game').click();
  await expect(deals).toContainText('Hard');
  expect(await readDeal(page)).not.toBe('four-seasons/2');

  await deals.click();
  await page.getByRole('textbox', { name: 'Deal number' }).fill('2');
  await page.keyboard.press('Enter');
  await expectLine(page, { ...GAME, moves: '' });
  await expect(notes(page)).toContainText('Your earlier game of this deal is in the list');
});

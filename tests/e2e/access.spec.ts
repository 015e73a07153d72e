import { SEASONS as THEMES } from '@/lib/progress/settings';
import { cardName } from '@/lib/text/names';
import '@/scripts/messages/english';
import { positionAfter } from '@/tests/cases';
import { expect, test } from './support';
import { expectNoViolations } from './support/axe';
import {
  button,
  expectLine,
  openLine,
  pressAlone,
  pile,
  rushLine,
  setSettings,
  setShortcuts,
  spoken,
  typeLine,
  upTo,
  shortWinOf,
  WON,
  uncover,
} from './support/table';

const DEAL = { game: 'four-seasons', deal: 2 } as const;

test('a game is won by keyboard alone', async ({ app }) => {
  const win = shortWinOf('four-seasons');
  const page = await openLine(app, upTo(win, 0));
  await typeLine(page, win.moves);
  await expect(spoken(page)).toContainText('You won');
  await expect(button(page, 'Next deal')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: WON })).toHaveCount(0);
});

test('Tab, arrows and Enter play, and ? lists the keys', async ({ app }) => {
  const page = await openLine(app, DEAL);
  await button(page, 'Quick hand').focus();
  for (const key of ['Tab', 'Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'x']) await page.keyboard.press(key);
  await expectLine(page, { ...DEAL, moves: 'ac dx' });
  await page.keyboard.press('Shift+E');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+Shift+z');
  await expectLine(page, { ...DEAL, moves: 'ac dx ex' });

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard' })).toContainText('Press Tab, or click the table');
  await page.keyboard.press('s');
  await page.keyboard.press('Escape');
  await expect(pile(page, 'e').getByRole('button')).toBeFocused();
  await expectLine(page, { ...DEAL, moves: 'ac dx ex' });
});

test('a held key draws once, and the focus outlives a button that goes away', async ({ app }) => {
  const page = await openLine(app, DEAL);
  await pile(page, 's').getByRole('button').focus();
  for (const key of ['Enter', 'Enter', 'Enter', 's', 's']) await page.keyboard.down(key);
  for (const key of ['Enter', 's']) await page.keyboard.up(key);
  await expectLine(page, { ...DEAL, moves: 'sw sw' });
  await pressAlone(page, 't');
  await button(page, 'Play it').press('Enter');
  await expect(pile(page, 's').getByRole('button')).toBeFocused();
});

test('a screen reader hears the deal, the piles and every move, and nothing of the stock', async ({
  app,
}) => {
  const page = await openLine(app, DEAL);
  await expect(spoken(page)).toHaveText(
    'Four Seasons, deal 2. The base rank is 2. 1 of 52 cards is on the foundations.',
  );
  const markup = await page.locator('body').innerHTML();
  const leaks = positionAfter(DEAL).s.filter(
    (card) =>
      markup.includes(`"${card}"`) ||
      markup.includes(`: ${cardName(card)}`) ||
      markup.includes(`The ${cardName(card)}`),
  );
  expect(leaks.filter((card) => card[0] !== '2')).toEqual([]);
  await expect(pile(page, 's').locator('[data-card]')).toHaveCount(0);

  // Undo takes back what the change plays at once, so that the next move has it to cause.
  await page.keyboard.press('s');
  await button(page, 'Always').click();
  await button(page, 'Undo').click();
  await expectLine(page, { ...DEAL, moves: 'sw' });
  // A screen reader activates a button with a bare click.
  await pile(page, 'a').getByRole('button').dispatchEvent('click');
  await expect(spoken(page)).toHaveText('The Queen of diamonds is selected. It can go to pile C.');
  await page
    .getByRole('button', { name: 'King of clubs, 1 card. The selected card can go here.' })
    .dispatchEvent('click');
  await expect(spoken(page)).toHaveText(
    'The Queen of diamonds moved to pile C. Pile A is now empty. The 3 of clubs and 4 of clubs moved to the foundations by themselves.',
  );
  const handle = page.getByRole('button', { name: 'Pile C: Queen of diamonds, 2 cards' });
  await expect(handle).toHaveAccessibleDescription('Under the top card: King of clubs.');
  await expect(pile(page, 'c').getByRole('img', { name: 'King of clubs' })).toBeVisible();
  await page.keyboard.press('u');
  await expect(spoken(page)).toHaveText(
    'Undone. The Queen of diamonds is back on pile A. 2 more cards went back too.',
  );
});

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`in ${colorScheme}`, () => {
    test.use({ appOptions: { colorScheme } });

    test('axe finds nothing on the board, in any season or state', async ({ app }) => {
      const win = shortWinOf('four-leaf-clovers');
      await setShortcuts(app, 2);
      const page = await openLine(app, DEAL, { introduced: [], showVerdict: true });
      await pressAlone(page, 't');
      await expect(button(page, 'Play it')).toBeVisible();
      for (const season of THEMES) {
        await setSettings(app, { season });
        await expect(page.locator('html')).toHaveAttribute('data-season', season);
        await expectNoViolations(page, season);
      }
      const clovers = await openLine(app, upTo(win, 0), { showVerdict: false });
      await expectNoViolations(clovers, 'Four Leaf Clovers');
      await rushLine(clovers, win.moves);
      await expect(button(clovers, 'Next deal')).toBeVisible();
      await expectNoViolations(clovers, 'a win');
      await setSettings(app, { covered: true });
      await clovers.reload();
      await expect(uncover(clovers)).toBeVisible();
      await expectNoViolations(clovers, 'the cover');
    });

    test('axe finds nothing in any dialog or the popup', async ({ app }) => {
      const page = await openLine(app, { ...DEAL, moves: 'sw '.repeat(5) });
      await button(page, 'New deal').click();
      await setShortcuts(app, 2);
      for (const dialog of ['shortcuts', 'deals', 'daily', 'stats', 'help', 'keys', 'settings', 'sync']) {
        await page.goto(app.url(`newtab.html#${dialog}`));
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectNoViolations(page, dialog);
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toHaveCount(0);
      }
      await button(page, 'Menu').click();
      await expectNoViolations(page, 'the menu');
      await button(page, 'Look through the waste').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectNoViolations(page, 'the waste');
      await page.goto(app.url('newtab.html#history'));
      await page.getByRole('button', { name: /^Review/ }).click();
      await expect(page.getByText('Play a better move on these cards.')).toBeVisible();
      await expectNoViolations(page, 'a review');
      const popup = await app.openPopup();
      await expect(popup.getByRole('main')).toBeVisible();
      await expectNoViolations(popup, 'the popup');
    });
  });
}

test('in forced colours, cards keep their suits and marks keep their shapes', async ({ app }) => {
  const page = await openLine(app, DEAL);
  await page.emulateMedia({ forcedColors: 'active' });
  await page.keyboard.press('a');
  const look = await page.evaluate(() => {
    const style = (selector) => getComputedStyle(document.querySelector(selector));
    const ring = (mark) =>
      style(`[${mark}] .ring > :last-child`).strokeDasharray === 'none' ? 'solid' : 'dashed';
    return {
      suits: new Set(['QD', 'QC'].map((card) => style(`[data-card=${card}]`).color)).size,
      held: ring('data-held'),
      target: ring('data-target'),
    };
  });
  expect(look).toEqual({ suits: 2, held: 'solid', target: 'dashed' });
});

import { fixture } from '@/tests/fixtures';
import { positionAfter, words } from '@/tests/cases';
import { expect, readDeal, test } from './support';
import {
  button,
  fromMenu,
  expectLine,
  notes,
  openLine,
  rushLine,
  storedGame,
  tableReady,
  upTo,
  shortWinOf,
} from './support/table';

const WIN = shortWinOf('four-leaf-clovers');
const figures = (page, game: string) =>
  Promise.all(
    ['played', 'won', 'streak'].map((name) =>
      page.locator(`[data-game="${game}"] [data-stat="${name}"]`).textContent(),
    ),
  );

test('a won game is counted, reviewed move by move, and played again for no record', async ({ app }) => {
  const page = await openLine(app, WIN);
  const panel = page.getByRole('region', { name: 'You won' });
  await expect(panel).toContainText('your best time');
  await fromMenu(page, 'Statistics');
  expect(await figures(page, WIN.game)).toEqual(['1', '1', '1']);

  await button(page, 'History').click();
  await page.getByRole('button', { name: /^Review Four Leaf Clovers/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Review' });
  await expect(dialog).toContainText('none of your moves let the win go');
  const onFoundation = dialog.locator('[data-in="x"]').last();
  await dialog.getByRole('slider').fill('29');
  await button(page, 'Next move').click();
  await expect(dialog).toContainText(`After move 30 of ${words(WIN.moves).length}`);
  await expect(onFoundation).toHaveAttribute('data-card', positionAfter(upTo(WIN, 30)).x.at(-1));
  await dialog.getByRole('slider').fill(String(words(WIN.moves).length - 2));
  await button(page, 'Play').click();
  await expect(onFoundation).toHaveAttribute('data-card', positionAfter(WIN).x.at(-1));

  await button(page, 'Back to the list').click();
  await expect(page.getByRole('button', { name: /^Review Four Leaf Clovers/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Play this deal again').click();
  await expectLine(page, upTo(WIN, 0));
  await rushLine(page, WIN.moves);
  await expect(panel).toContainText('only a first try can set a record');
});

test('a lost game is reviewed by mouse and keys, and tried again from its mistake', async ({ app }) => {
  const lost = { game: 'four-seasons', deal: 2, moves: 'sw '.repeat(46) } as const;
  const page = await openLine(app, lost);
  await button(page, 'Review').click();
  const dialog = page.getByRole('dialog', { name: 'Review' });
  const chart = dialog.getByRole('slider', { name: 'Chance to win, move by move' });
  const mistakes = dialog.getByRole('button', { name: /Better odds:/ });
  await expect(dialog.locator('[aria-busy=false]')).toBeVisible();
  await expect(mistakes).toHaveCount(3);

  await expect(chart).toBeFocused();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(chart).toHaveAttribute('aria-valuetext', /^After move 2 of 46 · \d+% to win/);
  await chart.click();
  await expect(dialog.locator('[data-in=w]')).toHaveCount(23);
  await dialog.getByText('The chart in words').click();
  await expect(dialog.getByRole('listitem').last()).toHaveText('The chance ends at 0%.');

  await mistakes.last().click();
  await expect(dialog.locator('.board [data-arrow]')).toHaveCount(2);
  const step = Number(await chart.inputValue());
  await button(page, 'Try from here').click();
  await expectLine(page, upTo(lost, step));
  await expect.poll(() => storedGame(app, lost.game)).toMatchObject({ cursor: step, assisted: true });
});

test('a profile of the first release opens on the game that it showed', async ({ app }) => {
  await app.local.write(JSON.parse(fixture('played-v1/local.json')));
  const page = await app.newTab();
  await tableReady(page);
  expect(await readDeal(page)).toBe('four-seasons/11982');
  await expect(notes(page)).toHaveText('');
  await fromMenu(page, 'Statistics');
  expect(await figures(page, 'four-leaf-clovers')).toEqual(['5', '4', '4']);
});

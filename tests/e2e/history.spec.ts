import { viewOf } from '@/lib/solver/coach/view';
import { coachFor } from '@/tools/coach/models';
import { fixture } from '@/tests/fixtures';
import { positionAfter, words } from '@/tests/cases';
import { expect, readDeal, test } from './support';
import { expectNoViolations } from './support/axe';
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
  await expect(page.getByRole('region', { name: 'Your first win!' })).toContainText('your best time');
  await fromMenu(page, 'Statistics');
  expect(await figures(page, WIN.game)).toEqual(['1', '1', '1']);

  await expect(page.getByRole('img', { name: /^Won on/ })).toHaveCount(1);
  await button(page, 'Not won').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Review' })).toHaveCount(0);
  await button(page, 'Won').click();
  await page.getByRole('button', { name: /^Review Four Leaf Clovers/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Review' });
  await expect(dialog).toContainText('the coach faults none of your moves');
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

test('a lost game’s review asks for a better move, plays the line out, and leads back only to a live game', async ({
  app,
}) => {
  const lost = { game: 'four-seasons', deal: 2, moves: 'sw '.repeat(46) } as const;
  const page = await openLine(app, lost);
  await button(page, 'Review').click();
  const dialog = page.getByRole('dialog', { name: 'Review' });
  const chart = dialog.getByRole('slider', { name: 'Chance to win, move by move' });
  await expect(dialog.getByText('Play a better move on these cards.')).toBeVisible({ timeout: 90_000 });
  await expect(dialog).toContainText(/(could be won until|No win was found after) move \d+/);
  await expect(dialog).toContainText(/\d+\/\d+Choices that mattered and kept your chance/);
  await expect(dialog.locator('.board')).toHaveAttribute('data-layout', 'cross');
  await expectNoViolations(page, 'a review that asks for a move');
  const step = Number(await chart.inputValue());

  await dialog.locator('[data-pile=s]').click();
  await expect(dialog).toContainText('That is the move that you played.');
  await expect(dialog.locator('[data-in=w]')).toHaveCount(step);
  const { moves } = coachFor(lost.game).decide(viewOf(positionAfter(upTo(lost, step))));
  for (const pile of moves[0]) await dialog.locator(`[data-pile=${pile}] .handle`).first().press('Enter');
  await expect(dialog).toContainText('Yes, that is the move.');
  const line = dialog.getByRole('list', { name: /This line keeps a chance/ }).getByRole('listitem');
  await expect(line).toHaveCount(moves.length);
  await expect(line.last()).toHaveAttribute('aria-current', 'step');

  await chart.press('End');
  await expect(chart).toHaveAttribute('aria-valuetext', /^After move 46 of 46 · Lost/);
  await expect(button(page, 'Try from here')).toBeDisabled();
  await dialog.getByRole('group', { name: 'Costliest decisions' }).getByRole('button').first().click();
  await button(page, 'Try from here').click();
  await expectLine(page, upTo(lost, step));
  await expect.poll(() => storedGame(app, lost.game)).toMatchObject({ cursor: step, assisted: true });
});

test('past games are filtered by game, and a lost one is told from one that was left', async ({ app }) => {
  const page = await openLine(app, { game: 'four-seasons', deal: 2, moves: 'sw '.repeat(46) });
  for (let left = 0; left < 2; left++) {
    await button(page, 'New deal').click();
    await rushLine(page, 'sw');
  }
  await page.goto(app.url('newtab.html#history'));
  await expect(page.locator('[data-outcome]')).toHaveText(['Unfinished', 'Lost']);
  await page.getByRole('radio', { name: 'Four Leaf Clovers' }).check();
  await expect(page.getByRole('region', { name: 'Past games' })).toContainText('none yet');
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

import { fixture } from '@/tests/fixtures';
import { positionAfter, words } from '@/tests/cases';
import { expect, readDeal, test } from './support';
import {
  button,
  fromMenu,
  expectLine,
  notes,
  openLine,
  tableReady,
  typeLine,
  upTo,
  winOf,
} from './support/table';

const WIN = winOf('four-leaf-clovers');
const figures = (page, game: string) =>
  Promise.all(
    ['played', 'won', 'streak'].map((name) =>
      page.locator(`[data-game="${game}"] [data-stat="${name}"]`).textContent(),
    ),
  );

test('a won game is counted, watched again move by move, and played again for no record', async ({ app }) => {
  const page = await openLine(app, WIN);
  const panel = page.getByRole('region', { name: 'You won' });
  await expect(panel).toContainText('your best time');
  await fromMenu(page, 'Statistics');
  expect(await figures(page, WIN.game)).toEqual(['1', '1', '1']);

  await button(page, 'History').click();
  const dialog = page.getByRole('dialog', { name: 'History' });
  await dialog.getByRole('button', { name: /^Watch replay/ }).click();
  const onFoundation = dialog.locator('[data-in="x"]').last();
  await dialog.getByRole('slider').fill('29');
  await button(page, 'Next move').click();
  await expect(dialog).toContainText(`Move 30 of ${words(WIN.moves).length}`);
  await expect(onFoundation).toHaveAttribute('data-card', positionAfter(upTo(WIN, 30)).x.at(-1));
  await dialog.getByRole('slider').fill(String(words(WIN.moves).length - 2));
  await button(page, 'Play').click();
  await expect(onFoundation).toHaveAttribute('data-card', positionAfter(WIN).x.at(-1));

  await button(page, 'Play this deal again').click();
  await expectLine(page, upTo(WIN, 0));
  await typeLine(page, WIN.moves);
  await expect(panel).toContainText('only a first try can set a record');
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

// What the browser tests of sync share.
import type { Page } from '@playwright/test';
import { DEALS, positionAfter, words } from '@/tests/cases';
import { expect, playLine } from '@/tests/e2e/support';
import type { Chromium } from '@/tests/e2e/support/chromium';
import { fromMenu } from '@/tests/e2e/support/table';

export const GAME_KEY = 'v3/game/four-leaf-clovers';

const DEAL = DEALS.find(({ game, deal }) => game === 'four-leaf-clovers' && deal === 1)!;
export const ADDRESS = `${DEAL.game}/${DEAL.deal}`;
export const LINE = words(DEAL.win);

/** The position after the first moves of the winning line. */
export const after = (count: number) => positionAfter({ ...DEAL, moves: LINE.slice(0, count).join(' ') });

export const gameIn = async (area: { read(): Promise<Record<string, unknown>> }) =>
  ((await area.read())[GAME_KEY] as { game: { cursor: number; position: string } } | undefined)?.game;

export const expectMoves = (area: Parameters<typeof gameIn>[0], count: number) =>
  expect.poll(async () => (await gameIn(area))?.cursor, { intervals: [50] }).toBe(count);

export async function beginGame(app: Chromium, moves: number) {
  const board = await app.openDeal(ADDRESS);
  await playLine(board, LINE.slice(0, moves));
  await expectMoves(app.local, moves);
  return board;
}

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export const openSync = (page: Page) => fromMenu(page, 'Sync');

export async function expectPlayed(page: Page, game: string, played: number) {
  await fromMenu(page, 'Statistics');
  await page.getByRole('radio', { name: game }).check();
  await expect(page.getByRole('dialog').getByRole('region', { name: game })).toContainText(
    new RegExp(`Played\\s*${played}\\s*Won`),
  );
  await press(page, 'Close');
}

export async function connect(page: Page, account: { url: string; user: string; password: string }) {
  const fold = page.locator('details', { hasText: 'WebDAV server' });
  if ((await fold.getAttribute('open')) === null) await fold.locator('summary').click();
  await page.getByLabel('WebDAV address').fill(account.url);
  await page.getByLabel('User', { exact: true }).fill(account.user);
  await page.getByLabel('App password').fill(account.password);
  await press(page, 'Connect');
}

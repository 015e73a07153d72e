// Sets up and works the page around the board: settings, the toolbar, the keyboard and what is stored.
import { expect, type Page } from '@playwright/test';
import { gameKey } from '@/lib/progress/games';
import { settingKey, type Field, type Settings } from '@/lib/progress/settings';
import { linkKey, placeKey, ROW_KEY } from '@/lib/progress/shortcuts';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
import { solve } from '@/lib/solver/solve';
import { positionAfter, winOf, words, type Line } from '@/tests/cases';
import { expectPosition } from './board';
import type { Chromium } from './chromium';

export const setSettings = (app: Chromium, settings: Partial<Settings>) =>
  app.local.write(
    Object.fromEntries(
      Object.entries(settings).map(([field, value]) => [
        settingKey(field as Field),
        { at: Date.now(), seen: [['thetests', Date.now()]], value },
      ]),
    ),
  );

/** Stores "Site 1", at `https://site1.example`, and so on. */
export function setShortcuts(app: Chromium, count: number) {
  const ids = Array.from({ length: count }, (_, n) => `site${n + 1}`);
  const chosen = (value: unknown) => ({ at: 1, seen: [['thetests', 1]], value });
  const records = ids.flatMap((id, n) => [
    [linkKey(id), chosen({ name: `Site ${n + 1}`, address: `https://${id}.example` })],
    [placeKey(id), chosen(n)],
  ]);
  return app.local.write({ ...Object.fromEntries(records), [ROW_KEY]: ids });
}

/** No automatic moves and no goal on show, so that a line from the cases plays as it is written. */
export const BY_HAND = {
  autoMove: 'off',
  autoFinish: false,
  introduced: VARIANT_IDS,
  toldOfPin: true,
} as const;

/** The heading of a win. */
export const WON = /^(You won|Your first win!)$/;

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
/** The cover's button, which goes on to name the game. */
export const uncover = (page: Page) => page.getByRole('button', { name: /^(Play|Resume) ./ });

export async function fromMenu(page: Page, name: string) {
  await button(page, 'Menu').click();
  await page.getByRole('group', { name: 'Menu' }).getByRole('button', { name, exact: true }).click();
}
export const notes = (page: Page) => page.getByRole('complementary', { name: 'Messages' });
export const progress = (page: Page) => page.getByRole('list', { name: 'Progress' });
export const spoken = (page: Page) => page.locator('body > [role=status]');
export const pile = (page: Page, name: string) => page.locator(`[data-pile="${name}"]`);
export const tableReady = (page: Page) => expect(button(page, 'Hint')).toBeVisible();

export { upTo, winOf } from '@/tests/cases';

export const expectLine = (page: Page, line: Line) => expectPosition(page, positionAfter(line));

/** The solver's win of the same deal, for tests that play every move, since it is far shorter than the reference's. */
export function shortWinOf(game: VariantId) {
  const { deal } = winOf(game);
  const answer = solve(game, positionAfter({ game, deal }), { positions: 100_000 });
  if (answer.verdict !== 'winnable') throw new Error(`The solver found no win of ${game}/${deal}`);
  return { game, deal, moves: answer.moves.join(' ') };
}

/** The stock needs only one of the two keys. */
const keysOf = (moves = '') =>
  words(moves)
    .map((move) => (move === 'sw' ? 's' : move.replace('s', '')))
    .join('');

/** Plays by the piles' letter keys. */
export const typeLine = (page: Page, moves?: string) => page.keyboard.type(keysOf(moves));

/** The same where the keyboard is not the point. The keys all come at once, so that no frame is drawn between them. */
export const rushLine = (page: Page, moves?: string) =>
  page.evaluate((keys) => {
    for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
  }, keysOf(moves));

/** A command's key counts only on its own, and Escape ends any run of letters before it. */
export async function pressAlone(page: Page, key: string) {
  await page.keyboard.press('Escape');
  await page.keyboard.press(key);
}

/** Opens a deal and plays a line of it. */
export async function openLine(app: Chromium, line: Line, settings: Partial<Settings> = {}) {
  await setSettings(app, { ...BY_HAND, ...settings });
  const page = await app.openDeal(`${line.game}/${line.deal}`);
  await page.locator('header').waitFor();
  await rushLine(page, line.moves);
  await expectLine(page, line);
  return page;
}

export async function storedGame(app: Chromium, variant: VariantId) {
  const record = (await app.local.read())[gameKey({ variant, mode: 'full' })];
  return (
    record as { game: { turns: string; cursor: number; elapsed: number; assisted: boolean } } | undefined
  )?.game;
}

export const expectSaved = (app: Chromium, { game, moves }: Line) =>
  expect.poll(async () => (await storedGame(app, game))?.cursor).toBe(words(moves).length);

/** One game's figures in the statistics dialog, by their labels. */
export async function readStats(page: Page, name: string) {
  await fromMenu(page, 'Statistics');
  await page.getByRole('radio', { name }).check();
  const section = page.getByRole('dialog').getByRole('region', { name });
  await expect(section).toBeVisible();
  const [labels, figures] = await Promise.all(
    ['dt', 'dd'].map((tag) => section.locator(tag).allTextContents()),
  );
  await page.keyboard.press('Escape');
  return Object.fromEntries(labels.map((label, n) => [label, figures[n]]));
}

import { automaticMoves } from '@/lib/rules/automatic';
import { VARIANTS } from '@/lib/rules/variants';
import { gameName } from '@/lib/text/names';
import '@/scripts/messages/english';
import { positionAfter, POSITIONS, words } from '@/tests/cases';
import { shuttle } from '@/tests/game/games';
import { expect, readPiles, test } from './support';
import {
  button,
  fromMenu,
  expectLine,
  expectSaved,
  notes,
  openLine,
  progress,
  readStats,
  spoken,
  WON,
  rushLine,
} from './support/table';
import { BY_HAND, setSettings, storedGame, tableReady, typeLine, upTo, winOf } from './support/table';

/** Lost, with every card face up and one that can shuttle for ever. */
const LOST = POSITIONS.find(({ deal, legal }) => deal === 28 && legal === 'bd bx db di id km mk')!;
const CLOVERS = winOf('four-leaf-clovers');

for (const game of ['four-seasons', 'four-leaf-clovers'] as const) {
  test(`hints win a ${game} that Always would lose, and set no best`, async ({ app }) => {
    const start = POSITIONS.find((each) => each.game === game && each.lostUnderAlways)!;
    const page = await openLine(app, start);
    await setSettings(app, { autoMove: 'always', autoFinish: true, hideCounters: true });
    await expect(page.getByRole('timer')).toHaveCount(0);
    // The change acts at once, and may be what loses the game.
    if (
      automaticMoves(VARIANTS[game], positionAfter(start), { autoMove: 'always', autoFinish: true }).length >
      0
    ) {
      await expect(spoken(page)).toContainText('foundation');
      await button(page, 'Undo').click();
    }
    await expectLine(page, start);
    const seen = new Set<string>();
    while (!(await button(page, 'Next deal').isVisible())) {
      const piles = JSON.stringify(await readPiles(page));
      expect(seen).not.toContain(piles);
      seen.add(piles);
      await button(page, 'Hint').dispatchEvent('click');
      const ends = ['from', 'to'].map((end) => page.locator(`[data-hint=${end}]`).getAttribute('data-pile'));
      await typeLine(page, (await Promise.all(ends)).join(''));
    }
    const figures = await readStats(page, gameName(game));
    expect([figures.Won, figures['Best time'], figures['Fewest moves']]).toEqual(['1', undefined, undefined]);
  });
}

test('ordinary play starts no solver, but circling in a lost game is told, with a way back', async ({
  app,
}) => {
  let workers = 0;
  app.context.on('page', (tab) => tab.on('worker', () => workers++));
  const page = await openLine(app, upTo(LOST, 36));
  expect(workers).toBe(0);
  await typeLine(page, `${words(LOST.moves).slice(36).join(' ')} km mk`);
  await expect(notes(page)).toContainText('This game can no longer be won.');
  expect(workers).toBeGreaterThan(0);

  await button(page, 'Take me back').click();
  await expect(notes(page)).toContainText('The game can be won from here.');
  await expect
    .poll(async () => (await storedGame(app, LOST.game))?.cursor)
    .toBeLessThan(words(LOST.moves).length);
  await button(page, 'Hint').click();
  await expect(notes(page)).toContainText(/^\s*Move the/);
  await page.keyboard.type('y'.repeat(words(LOST.moves).length + 2));
  await expectLine(page, LOST);
  await expect.poll(() => page.workers().length, 'the idle worker ends').toBe(0);
});

test('being told of a loss counts as help, and the note stays away once it is dismissed', async ({ app }) => {
  const page = await openLine(app, LOST);
  await button(page, 'Hint').click();
  await expect(notes(page)).toContainText('can no longer be won');
  await expect.poll(async () => (await storedGame(app, LOST.game))?.assisted).toBe(true);
  await button(page, 'Dismiss').click();
  await setSettings(app, { showVerdict: true });
  await typeLine(page, 'km');
  await expectLine(page, { ...LOST, moves: `${LOST.moves} km` });
  await expect(progress(page)).toContainText('Lost');
  await expect(notes(page)).toHaveText('');
  await button(page, 'Hint').click();
  await expect(button(page, 'Take me back')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(notes(page)).toHaveText('');
});

test('circling in a winnable game says nothing', async ({ app }) => {
  const page = await openLine(app, { game: 'four-leaf-clovers', deal: 4 });
  const started = page.waitForEvent('worker');
  await typeLine(page, shuttle(3).join(' '));
  await (await started).waitForEvent('close');
  await expect(notes(page)).toHaveText('');
});

test('Show me plays on a copy, and can be stopped at any move', async ({ app }) => {
  const line = upTo(CLOVERS, 100);
  const page = await openLine(app, line);
  const before = await readPiles(page);
  await fromMenu(page, 'Show me a win');
  await expect.poll(() => readPiles(page)).not.toEqual(before);
  await button(page, 'Stop').click();
  await expectLine(page, line);

  await fromMenu(page, 'Show me a win');
  await button(page, 'Pause').click();
  await button(page, 'Undo').click();
  await expect(notes(page)).toHaveText('');
  await expectLine(page, line);

  await fromMenu(page, 'Show me a win');
  await button(page, 'Pause').click();
  while (await button(page, 'Step').isEnabled()) await button(page, 'Step').dispatchEvent('click');
  await expect(page.locator('[data-in=x]')).toHaveCount(52);
  await expect(page.getByRole('heading', { name: WON })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expectLine(page, line);
  await expectSaved(app, line);
  expect(await readStats(page, 'Four Leaf Clovers')).toMatchObject({ Played: '0', Won: '0' });

  await fromMenu(page, 'Show me a win');
  for (const name of ['Pause', 'Step', 'Step']) await button(page, name).click();
  const shown = await readPiles(page);
  await expect(page.locator('[data-arrow]')).toBeVisible();
  for (const name of ['Step', 'Step back', 'Play from here']) await button(page, name).click();
  await expect(notes(page)).toContainText('The game is yours from here.');
  await page.reload();
  await expect.poll(() => readPiles(page)).toEqual(shown);
});

test('a hint is an arrow and a reason, and the coach’s weights load only then', async ({ app }) => {
  const weights: string[] = [];
  app.context.on('request', (request) => request.url().endsWith('.bin') && weights.push(request.url()));
  await setSettings(app, BY_HAND);
  const page = await app.openDeal('four-seasons/5310');
  await tableReady(page);
  expect(weights).toEqual([]);
  await button(page, 'Hint').click();
  await expect(notes(page)).toContainText('Move the 3 of hearts to the foundation. It makes a space.');
  await expect(page.locator('[data-arrow]')).toBeVisible();
  await expect(page.locator('[data-keys]')).toHaveCount(0);
  expect(weights).toHaveLength(1);
  await button(page, 'Play it').click();
  await expect(page.locator('[data-arrow]')).toHaveCount(0);

  await setSettings(app, { showVerdict: true, showChance: true });
  await expect(progress(page)).toContainText(/\d\d% to win/);
});

test('a setting shows the verdict after every move', async ({ app }) => {
  const page = await openLine(app, upTo(CLOVERS, 100), { showVerdict: true });
  await expect(progress(page)).toContainText('Winnable');
  await page.goto(app.url(`newtab.html#${LOST.game}/${LOST.deal}`));
  await expectLine(page, upTo(LOST, 0));
  await typeLine(page, LOST.moves);
  await expect(button(page, 'Take me back')).toBeVisible();
  await button(page, 'Dismiss').click();
  await expect(progress(page)).toContainText('Lost');
});

test('if the coach cannot start, Hint says so and play goes on', async ({ app }) => {
  await app.context.addInitScript(() => (window.Worker = undefined));
  const page = await openLine(app, upTo(CLOVERS, 0));
  await button(page, 'Hint').click();
  await expect(notes(page)).toContainText('The coach could not be started.');
  await typeLine(page, upTo(CLOVERS, 1).moves);
  await expect(progress(page)).toContainText('1 move');
});

test('hints keep to one line from tab to tab', async ({ app }) => {
  const page = await openLine(app, upTo(CLOVERS, 0));
  await button(page, 'Hint').click();
  await button(page, 'Play it').click();
  await button(page, 'Hint').click();
  await expect(button(page, 'Play it')).toBeVisible();
  await expect.poll(async () => (await storedGame(app, CLOVERS.game))?.cursor).toBe(1);

  const next = await app.newTab();
  await button(next, 'Hint').click();
  await expect(notes(next)).toHaveText((await notes(page).textContent())!);
  expect(next.workers()).toEqual([]);
});

test('a deal that could never be won offers no way back', async ({ app }) => {
  const never = { game: 'four-leaf-clovers', deal: 6 } as const;
  const page = await openLine(app, never);
  await button(page, 'Hint').click();
  await expect(notes(page)).toContainText('No play could have won this deal.');
  await expect(notes(page).getByRole('button')).toHaveText(['Try a new deal', '']);
});

test('a lost daily says that it leads back to the game that it interrupted', async ({ app }) => {
  const line = { game: 'four-seasons', deal: 617, moves: 'sw sw' } as const;
  await app.context.clock.setFixedTime('2026-12-25T12:00:00Z');
  const page = await openLine(app, line);
  await page.goto(app.url('newtab.html#four-seasons/daily'));
  await expect(page.getByRole('button', { name: 'choose a deal' })).toContainText('Daily');
  await rushLine(page, 'sw '.repeat(46));
  await button(page, 'Back to your game').click();
  await expectLine(page, line);
});

// What the table shows beside the cards' faces, and that it keeps still.
import type { Page } from '@playwright/test';
import { POSITIONS, positionAfter } from '@/tests/cases';
import { expect, pointOf, test } from './support';
import { button, expectLine, expectSaved, notes, openLine, pile, pressAlone } from './support/table';
import { setSettings, tableReady, typeLine, upTo, winOf } from './support/table';

const LOST = POSITIONS.find(({ deal, legal }) => deal === 28 && legal === 'bd bx db di id km mk')!;

const drawn = (count: number) =>
  ({ game: 'four-seasons', deal: 617, moves: 'sw '.repeat(count).trim() }) as const;

/** The cards of a pile whose index no other card covers, in the pile's order. */
const readable = (page: Page, name: string) =>
  pile(page, name)
    .locator('[data-card]')
    .evaluateAll((cards) => {
      for (const card of cards) card.style.pointerEvents = 'auto';
      const isOpen = (card, part) => {
        const { left, right, top, height } = card.querySelector(part).getBoundingClientRect();
        const isOnTop = (x) => document.elementFromPoint(x, top + height / 2)?.closest('.card') === card;
        return height >= 8 && [left + 1, right - 1].every(isOnTop);
      };
      return cards
        .filter((card) => isOpen(card, '.rank') && isOpen(card, '.suit'))
        .map((card) => card.dataset.card);
    });

test('a waste of 26 cards can be read on the table, and its top card keeps its place', async ({ app }) => {
  const page = await openLine(app, drawn(1));
  await page.setViewportSize({ width: 1100, height: 640 });
  await expect.poll(async () => (await page.locator('.board').boundingBox())?.width).toBe(1100);
  await expect.poll(() => readable(page, 'w')).toHaveLength(1);
  const top = await pointOf(page, 'w');
  await page.keyboard.type('s'.repeat(25));
  await expect.poll(() => readable(page, 'w')).toEqual(positionAfter(drawn(26)).w);
  expect(await pointOf(page, 'w')).toEqual(top);
});

test('foundations name the next card, which is marked, and so is the last move on a return', async ({
  app,
}) => {
  const line = upTo(winOf('four-seasons'), 70);
  const page = await openLine(app, line);
  await expect(page.locator('[data-pile=x] .label')).toHaveText([/J♣/, /J♦/, /9♥/, /10♠/]);
  await expect(page.locator('[data-wanted]')).toHaveAttribute('data-card', '9H');
  await expect(page.locator('[data-last]')).toHaveCount(0);
  await expectSaved(app, line);
  const next = await app.newTab();
  await expect(next.locator('[data-last]')).toHaveAttribute('data-card', '9H');
  await typeLine(next, 'wx');
  await expect(next.locator('[data-last]')).toHaveCount(0);
});

test('auto-move is switched on the table by a press or a key, and acts at once', async ({ app }) => {
  // The 3 of clubs fits, and Safe leaves it.
  const line = { game: 'four-seasons', deal: 2, moves: 'sw' } as const;
  const page = await openLine(app, line);
  await button(page, 'Safe').click();
  await expect(page.locator('[data-left]')).toHaveAttribute('data-card', '3C');
  await expect(notes(page)).toContainText('Safe leaves the 3 of clubs to you');
  await button(page, 'Dismiss').click();
  await pressAlone(page, 'p');
  await expect(button(page, 'Off')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('[data-left]')).toHaveCount(0);

  const narrow = await app.newTab();
  await narrow.setViewportSize({ width: 375, height: 640 });
  await button(narrow, 'Safe').click();
  await expect(narrow.locator('[data-left]')).toHaveCount(1);
  await expect(notes(narrow)).toHaveText('');
  await button(narrow, 'Always').click();
  await expectLine(narrow, { ...line, moves: 'sw dx ex' });
});

test('a loss that is told in mid-drag leaves the card in the hand', async ({ app }) => {
  const page = await openLine(app, LOST);
  await page.setViewportSize({ width: 683, height: 500 });
  await tableReady(page);
  await expect.poll(async () => (await pointOf(page, 'm')).x).toBeLessThan(683);
  const [from, to] = [await pointOf(page, 'k'), await pointOf(page, 'm')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await setSettings(app, { showVerdict: true });
  await expect(notes(page)).toContainText('can no longer be won');
  await expect(page.locator('.dragged')).toHaveCount(1);
  await page.mouse.up();
  await expectLine(page, { ...LOST, moves: `${LOST.moves} km` });
});

test('the loss note leaves the cards where they are', async ({ app }) => {
  const page = await openLine(app, drawn(46));
  await expect(button(page, 'Take me back')).toBeVisible();
  for (const [width, height] of [
    [1366, 680],
    [900, 950],
    [375, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const board = await page.locator('#board').boundingBox();
    await button(page, 'Dismiss').click();
    await expect(notes(page)).toHaveText('');
    expect(await page.locator('#board').boundingBox(), `at ${width}`).toEqual(board);
    await button(page, 'Hint').click();
    await expect(button(page, 'Take me back')).toBeVisible();
  }
});

test('a press brings the result ahead of the flourish, and all of it fits 640 × 300', async ({
  launchChromium,
}) => {
  const app = await launchChromium({ reducedMotion: 'no-preference', viewport: { width: 640, height: 300 } });
  const win = winOf('four-leaf-clovers');
  const moves = win.moves.split(' ');
  const page = await openLine(app, upTo(win, moves.length - 1));
  await tableReady(page);
  const states = await page.evaluate(async (keys) => {
    for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
    await new Promise(requestAnimationFrame);
    const isShown = () => document.querySelector('#won')!.checkVisibility({ visibilityProperty: true });
    const atFirst = isShown();
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
    return [atFirst, isShown()];
  }, moves.at(-1)!);
  expect(states).toEqual([false, true]);
  for (const control of await page.locator('.result :is(h2, button)').all())
    await expect(control).toBeInViewport({ ratio: 1 });
});

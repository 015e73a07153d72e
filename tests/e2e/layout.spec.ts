import { POSITIONS, TALL_PILES, positionAfter } from '@/tests/cases';
import { drag, expect, pointOf, test } from './support';
import { expectNothingHidden } from './support/overlap';
import {
  button,
  expectLine,
  fromMenu,
  notes,
  openLine,
  pressAlone,
  pile,
  setSettings,
} from './support/table';

/** A phone, half a laptop and a whole one at 200% zoom, a laptop at 300%, half a laptop, a tall window, a laptop and 4K. */
const SIZES = [
  [360, 600],
  [342, 350],
  [683, 340],
  [455, 227],
  [683, 700],
  [900, 950],
  [1366, 680],
  [3840, 2160],
];

/** The browser's font sizes Medium and Very large. */
const FONT_SIZES = [16, 24];
const withFont = (size: number) => ({ flags: [`--blink-settings=defaultFontSize=${size}`] });

for (const tall of TALL_PILES) {
  const tallest = Object.entries(positionAfter(tall)).find(
    ([name, cards]) => name < 'n' && cards.length === tall.tallest,
  )![0];

  test(`${tall.game} with a pile of ${tall.tallest} fits every window, with nothing overlapping`, async ({
    app,
  }) => {
    const page = await openLine(app, tall, { showVerdict: true, introduced: [] });
    await page.keyboard.press('Escape');
    for (const layout of ['cross', 'rows'] as const) {
      await setSettings(app, { layout });
      for (const size of SIZES) await expectNothingHidden(page, layout, size, 16);
    }
  });

  test(`a pile of ${tall.tallest} spreads out on hover, long press and focus`, async ({ launchChromium }) => {
    const app = await launchChromium({ hasTouch: true, viewport: { width: 760, height: 600 } });
    const page = await openLine(app, tall);
    const spread = page.locator('[data-spread]');
    await page.keyboard.press('Escape');
    await expect(spread).toHaveCount(0);
    const top = await pointOf(page, tallest);

    await page.mouse.move(top.x, top.y);
    await expect(spread).toHaveAttribute('data-pile', tallest);
    const readable = await spread.locator('[data-card]').evaluateAll(
      (cards) =>
        cards.filter((card) => {
          const { x, y, width } = card.getBoundingClientRect();
          return [0.1, 0.25].every((across) =>
            card.contains(document.elementFromPoint(x + width * across, y + width * 0.45)),
          );
        }).length,
    );
    expect(readable).toBe(tall.tallest);
    expect(await pointOf(page, tallest)).toEqual(top);
    await page.mouse.move(2, 300);
    await expect(spread).toHaveCount(0);

    const session = await app.context.newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [top] });
    await expect(spread).toHaveCount(1);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.locator('[data-held]')).toHaveCount(0);
    // Windows raises a context menu as the finger lifts.
    await page
      .locator('#board')
      .evaluate(
        (board, { x, y }) => board.dispatchEvent(new MouseEvent('contextmenu', { clientX: x, clientY: y })),
        top,
      );
    await page.locator('.tray').tap({ force: true });
    await expect(spread).toHaveCount(0);
    await expect(page.locator('[data-held]')).toHaveCount(0);
    await expect(notes(page)).toHaveText('');
    await expectLine(page, tall);

    await pile(page, tallest).getByRole('button').blur();
    await pile(page, tallest).getByRole('button').focus();
    await expect(spread).toHaveCount(1);
  });
}

for (const fontSize of FONT_SIZES) {
  // Very large type in the smallest windows would be a zoom of over 400%.
  const sizes = SIZES.slice(0, -1).filter(([, height]) => height >= fontSize * 21 || fontSize === 16);

  test(`no message hides a card or a control, in type of ${fontSize} px`, async ({ launchChromium }) => {
    const app = await launchChromium(withFont(fontSize));
    const check = async (page, what: string, text: string) => {
      await expect(notes(page)).toContainText(text);
      for (const size of sizes) await expectNothingHidden(page, what, size, 16);
    };
    await check(await app.openDeal('four-seasons/2'), 'the goal', 'gold frames');
    await check(await app.open(app.url('newtab.html#four-seasons/lessons')), 'a lesson', 'gold frame');
    const page = await openLine(app, { game: 'four-leaf-clovers', deal: 31572, moves: 'cx bx' });
    await pressAlone(page, 't');
    await check(page, 'a hint', 'Move the');
    await button(page, 'Dismiss').click();
    await expect(notes(page)).toHaveText('');
    await fromMenu(page, 'Show me a win');
    await button(page, 'Pause').click();
    await check(page, 'Show me', 'Showing a win');
    await page.goto(app.url('newtab.html#no-such-game/1'));
    await check(page, 'an error', 'There is no game');
    await check(
      await openLine(
        app,
        POSITIONS.find(({ game, legal }) => game === 'four-leaf-clovers' && !legal)!,
      ),
      'a loss',
      'No moves',
    );
  });

  test(`long words and counts fit the toolbar and the foot, in type of ${fontSize} px`, async ({
    launchChromium,
  }) => {
    const page = await openLine(
      await launchChromium(withFont(fontSize)),
      { game: 'simplicity', deal: 2147483647, moves: 'sw' },
      { showVerdict: true },
    );
    await expect(page.locator('[data-verdict=checking]')).toHaveCount(0);
    await page.setViewportSize({ width: 1366, height: 720 });
    await expect(button(page, 'Menu')).toBeInViewport({ ratio: 1 });
    await page.evaluate(() => {
      const longest = ['51', '1999', '1:59:59'];
      document.querySelectorAll('footer b').forEach((count, n) => count.replaceChildren(longest[n]));
      // As in a language whose words are half as long again.
      for (const words of document.querySelectorAll('nav button:not(.more), .more span, .tool span'))
        words.append(words.textContent.slice(0, words.textContent.length / 2));
    });
    for (const width of [360, 480, 600, 720, 840, 960, 1120, 1280, 1366])
      await expectNothingHidden(page, 'the toolbar', [width, 720]);
  });
}

test('the buttons for play are in sight in a wide window, and in the menu in a narrow one', async ({
  app,
}) => {
  const page = await openLine(app, { game: 'four-seasons', deal: 2, moves: 'sw' });
  await page.setViewportSize({ width: 900, height: 700 });
  for (const name of ['Undo', 'Redo', 'Hint', 'Restart', 'New deal', 'Menu'])
    await expect(button(page, name)).toHaveText(name, { useInnerText: true });
  await page.setViewportSize({ width: 375, height: 640 });
  await expect(button(page, 'Restart')).toHaveCount(0);
  await button(page, 'Menu').click();
  await expect(button(page, 'Restart')).toHaveText('Restart', { useInnerText: true });
  await button(page, 'Restart').click();
  await expectLine(page, { game: 'four-seasons', deal: 2 });
});

test('half of a full HD screen holds the buttons for play beside three games’ names', async ({ app }) => {
  const page = await openLine(app, { game: 'simplicity', deal: 2, moves: 'sw' });
  await expectNothingHidden(page, 'the toolbar', [960, 700]);
  for (const name of ['Undo', 'Redo', 'Hint', 'Restart', 'New deal', 'Menu'])
    await expect(button(page, name)).toHaveText(name, { useInnerText: true });
});

test('the popup follows the browser’s font size', async ({ launchChromium }) => {
  const sizes = [];
  for (const size of FONT_SIZES) {
    const popup = await (await launchChromium(withFont(size))).openPopup();
    sizes.push(await popup.getByRole('main').evaluate((main) => parseFloat(getComputedStyle(main).fontSize)));
  }
  expect(sizes).toEqual([14, 21]);
});

test('a crowded pile does not spread over the place where a held card can go', async ({ app }) => {
  const line = {
    game: 'four-leaf-clovers',
    deal: 2,
    moves: 'hj cj aj bj dg dj fj cj bj fj cj dj hj fj gj gj',
  } as const;
  const page = await openLine(app, line);
  await page.setViewportSize({ width: 683, height: 700 });
  await page.keyboard.press('j');
  await expect(page.locator('[data-target]')).not.toHaveCount(0);
  await expectNothingHidden(page, 'a held card', [683, 700]);
  await drag(page, `j${await page.locator('[data-target]').first().getAttribute('data-pile')}`);
  await expect(pile(page, 'j').locator('[data-card]')).toHaveCount(positionAfter(line).j.length - 1);
});

test('under forced dark mode, a card is still dark ink on light paper', async ({ launchChromium }) => {
  const app = await launchChromium({ flags: ['--blink-settings=forceDarkModeEnabled=true'] });
  for (const scheme of ['system', 'light'] as const) {
    const page = await openLine(app, { game: 'four-seasons', deal: 2 }, { scheme });
    const picture = await page.locator('[data-card="3C"]').screenshot();
    const [ink, paper] = await page.evaluate(
      async (bytes) => {
        const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(100, 140).getContext('2d')!;
        canvas.drawImage(bitmap, 0, 0, 100, 140);
        return [51, 15].map((x) => canvas.getImageData(x, 69, 1, 1).data[1]);
      },
      [...picture],
    );
    expect([ink < 60, paper > 220], scheme).toEqual([true, true]);
  }
});

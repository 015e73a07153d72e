import { overlapArea } from '@/lib/board/geometry';
import { TALL_PILES, positionAfter } from '@/tests/cases';
import { expect, pointOf, test } from './support';
import { expectLine, notes, openLine, pile, setSettings } from './support/table';

/** A phone, a laptop at 200% zoom, half a laptop, a laptop and 4K, and the narrowest window for each form of the toolbar. */
const SIZES = [
  [360, 600],
  [683, 340],
  [683, 680],
  [1366, 680],
  [3840, 2160],
  [840, 600],
  [960, 600],
  [1120, 600],
  [1280, 600],
];

const measure = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const boxes = (root, selector) =>
      [...root.querySelectorAll(selector)].map((one) => one.getBoundingClientRect().toJSON());
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      scroll: [scrollWidth, scrollHeight],
      groups: [
        ...[...document.querySelectorAll('.place')].map((place) => boxes(place, '.ground, .card')),
        ...boxes(document, 'header button, header li, aside[aria-label^=Intro] :is(p, button)').map((box) => [
          box,
        ]),
      ],
    };
  });

async function faultsOf(page) {
  const { width, height } = page.viewportSize();
  const { scroll, groups } = await measure(page);
  const outside = groups
    .flat()
    .filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height);
  const overlapping = groups.filter((group, n) =>
    groups
      .slice(0, n)
      .flat()
      .some((other) => group.some((box) => overlapArea(box, other) > 1)),
  );
  return { scroll, outside, overlapping };
}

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
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        expect(await faultsOf(page), `${layout} at ${width}×${height}`).toEqual({
          scroll: [width, height],
          outside: [],
          overlapping: [],
        });
      }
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

    await pile(page, tallest).getByRole('button').focus();
    await expect(spread).toHaveCount(1);
  });
}

test('the toolbar holds its longest title and counts at every width', async ({ app }) => {
  const page = await openLine(
    app,
    { game: 'four-seasons', deal: 2147483647, moves: 'sw' },
    { showVerdict: true },
  );
  await expect(page.locator('[data-verdict=checking]')).toHaveCount(0);
  await page.getByRole('list', { name: 'Progress' }).evaluate((list) => {
    const longest = ['51', '1999', '1:59:59'];
    list.querySelectorAll('b').forEach((count, n) => count.replaceChildren(longest[n]));
  });
  for (const width of [360, 480, 600, 840, 960, 1080, 1120, 1280, 1366]) {
    await page.setViewportSize({ width, height: 720 });
    expect(await faultsOf(page), `${width} wide`).toEqual({
      scroll: [width, 720],
      outside: [],
      overlapping: [],
    });
  }
});

// What only a real browser can show of each kind of input. The rest is in tests/page.
import { words } from '@/tests/cases';
import { expect, play, pointOf, readPiles, test } from './support';
import { button, expectLine, notes, openLine, pile, progress, upTo, shortWinOf, WON } from './support/table';

/** Q♦ Q♣ K♣ 3♣ 4♣ on a base of 2♣. After `de`, the 3 lies on the 4 and both could go up. */
const DEAL = { game: 'four-seasons', deal: 2 } as const;
const after = (moves: string) => ({ ...DEAL, moves });

test.describe('with cards gliding', () => {
  test.use({ appOptions: { reducedMotion: 'no-preference' } });

  test('a double click sends up one card, never the one beneath', async ({ app }) => {
    const page = await openLine(app, after('de'), { oneTap: true });
    const { x, y } = await pointOf(page, 'e');
    await page.mouse.click(x, y, { clickCount: 2 });
    await expectLine(page, after('de ex'));
  });

  test('quick clicks on the stock each draw, and animation drops none', async ({ app }) => {
    const page = await openLine(app, DEAL);
    const { x, y } = await pointOf(page, 's');
    await page.mouse.click(x, y, { clickCount: 5 });
    await expectLine(page, after('sw sw sw sw sw'));
  });

  test('moves, undo and dealing glide, and a resumed game does not', async ({ app }) => {
    await app.context.addInitScript(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...frames) {
        (window.glided ??= new Set()).add(this.dataset.card);
        return animate.apply(this, frames);
      };
    });
    const glided = (tab) => tab.evaluate(() => [window.glided?.size ?? 0, (window.glided = undefined)][0]);
    const page = await openLine(app, after('dx'));
    expect(await glided(page)).toBe(1);
    await button(page, 'Undo').click();
    expect(await glided(page)).toBe(1);

    const resumed = await app.newTab();
    await expect(button(resumed, 'Redo')).toBeEnabled();
    expect(await glided(resumed)).toBe(0);
    await button(resumed, 'New deal').click();
    expect(await glided(resumed)).toBe(6);
    await resumed.emulateMedia({ reducedMotion: 'reduce' });
    await play(resumed, 'sw');
    expect(await glided(resumed)).toBe(0);
  });
});

test('a right click sends a card up, or says why not', async ({ app }) => {
  const page = await openLine(app, DEAL);
  await pile(page, 'e').click({ button: 'right' });
  await expect(notes(page)).toHaveText('The clubs need the 3 next.');
  await pile(page, 'd').click({ button: 'right' });
  await expectLine(page, after('dx'));
});

test('a run is dragged or picked by key, counted as its single moves, and undone as one', async ({ app }) => {
  const page = await openLine(app, after('de ac'));
  const lowest = (await page.locator('[data-card="4C"]').boundingBox())!;
  const space = await pointOf(page, 'a');
  await page.mouse.move(lowest.x + 10, lowest.y + lowest.height / 2);
  await page.mouse.down();
  await page.mouse.move(space.x - lowest.width / 2, space.y, { steps: 2 });
  await expect(page.locator('.dragged')).toHaveCount(2);
  await page.mouse.up();
  await expectLine(page, after('de ac ed ea da'));
  await expect(progress(page)).toContainText('5 moves');
  await button(page, 'Undo').click();
  await expectLine(page, after('de ac'));
  await page.keyboard.type('eed');
  await expectLine(page, after('de ac ea ed ad'));
});

test('a dragged card keeps its grab point, and lands on the legal pile that it overlaps', async ({ app }) => {
  const page = await openLine(app, DEAL, { layout: 'rows' });
  const card = page.locator('[data-card=QD]');
  const [from, illegal] = [(await card.boundingBox())!, (await pile(page, 'b').boundingBox())!];
  await page.mouse.move(from.x + 10, from.y + 20);
  await page.mouse.down();
  const x = Math.round(illegal.x + illegal.width * 0.45);
  await page.mouse.move(x + 10, from.y + 50, { steps: 3 });
  expect(await card.boundingBox()).toEqual({ ...from, x, y: from.y + 30 });
  await expect(pile(page, 'c')).toHaveAttribute('data-target');
  await page.mouse.up();
  await expectLine(page, after('ac'));
});

test('a resize cancels a drag cleanly', async ({ app }) => {
  const page = await openLine(app, DEAL);
  const [start, end] = [await pointOf(page, 'a'), await pointOf(page, 'c')];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await expect(page.locator('.dragged')).toHaveCount(1);
  await page.setViewportSize({ width: 1100, height: 760 });
  await expect(page.locator('.dragged, [data-target], [data-held]')).toHaveCount(0);
  await page.mouse.up();
  await expectLine(page, DEAL);
  expect(await page.locator('[data-card=QD]').boundingBox()).toEqual(await pile(page, 'a').boundingBox());
});

test.describe('by touch', () => {
  test.use({ appOptions: { hasTouch: true, viewport: { width: 375, height: 640 } } });

  test('a game is won', async ({ app }) => {
    const win = shortWinOf('four-leaf-clovers');
    const page = await openLine(app, upTo(win, 0), { oneTap: false });
    const session = await app.context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const [n, [from, to]] of words(win.moves).entries()) {
      const [start, end, before] = [
        await pointOf(page, from),
        await pointOf(page, to),
        await readPiles(page),
      ];
      if (n % 4 === 0) {
        await touch('touchStart', start);
        await touch('touchMove', end);
        await touch('touchEnd');
      } else {
        for (const { x, y } of [start, end]) await page.touchscreen.tap(x, y);
      }
      await expect.poll(() => readPiles(page)).not.toEqual(before);
    }
    await expect(page.getByRole('heading', { name: WON })).toBeVisible();
  });

  test('a thumb that rests on the felt hinders no other finger, and a pinch zooms', async ({ app }) => {
    const page = await openLine(app, DEAL);
    const session = await app.context.newCDPSession(page);
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.3) });
    const thumb = { x: 20, y: 540, id: 0 };
    const finger = async (name) => ({ ...(await pointOf(page, name)), id: 1 });
    await touch('touchStart', thumb);
    await touch('touchStart', thumb, await finger('s'));
    await touch('touchEnd', await finger('s'));
    await expectLine(page, after('sw'));
    await touch('touchStart', thumb, await finger('a'));
    for (const name of 'bc') await touch('touchMove', thumb, await finger(name));
    await touch('touchEnd');
    await expectLine(page, after('sw ac'));
    const zoom = () => page.evaluate(() => visualViewport.scale);
    expect(await zoom()).toBe(1);

    const { x, y } = await pointOf(page, 'c');
    for (let step = 0; step < 8; step++) {
      const fingers = [-1, 1].map((side, id) => ({ x: x + side * (10 + step * 12), y, id }));
      await touch(step === 0 ? 'touchStart' : 'touchMove', ...fingers);
    }
    await touch('touchEnd');
    await expect.poll(zoom).toBeGreaterThan(1.3);
    await expectLine(page, after('sw ac'));
  });

  test('a double tap sends one card up', async ({ app }) => {
    const page = await openLine(app, after('de'));
    const session = await app.context.newCDPSession(page);
    const touchPoints = [await pointOf(page, 'e')];
    const start = Date.now() / 1000;
    for (const [n, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + n * 0.06 });
    }
    await expectLine(page, after('de ex'));
  });
});

test('a pen drags', async ({ app }) => {
  const page = await openLine(app, DEAL);
  const session = await app.context.newCDPSession(page);
  for (const [type, at, buttons] of [
    ['mousePressed', 'a', 1],
    ['mouseMoved', 'c', 1],
    ['mouseReleased', 'c', 0],
  ] as const) {
    const point = await pointOf(page, at);
    await session.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      button: 'left',
      buttons,
      pointerType: 'pen',
    });
  }
  await expectLine(page, after('ac'));
});

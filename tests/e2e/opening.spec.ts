import { drag, expect, test } from './support';
import {
  button,
  expectLine,
  expectSaved,
  openLine,
  setShortcuts,
  tableReady,
  upTo,
  winOf,
} from './support/table';

const LINE = upTo(winOf('four-leaf-clovers'), 20);

/** A new tab that has drawn its first frame, but whose full page is held back until `release`. */
async function openHalfWay(app) {
  const page = await app.context.newPage();
  await page.addInitScript(() => {
    const { replaceWith } = Element.prototype;
    HTMLTemplateElement.prototype.replaceWith = function (...nodes) {
      window.release = () => replaceWith.apply(this, nodes);
    };
  });
  await page.goto(app.url('newtab.html'));
  await page.waitForFunction(() => window.release);
  return { page, release: () => page.evaluate(() => window.release()) };
}

test('the first frame has the final colours and layout, and needs one script', async ({ app }) => {
  await openLine(app, LINE, { season: 'autumn', scheme: 'dark', fourColour: true });
  await expectSaved(app, LINE);
  await setShortcuts(app, 3);
  const { page, release } = await openHalfWay(app);
  const look = () =>
    page
      .locator('[data-card]')
      .evaluateAll((all) =>
        all.map((one) => [
          one.getBoundingClientRect().toJSON(),
          getComputedStyle(one).backgroundColor,
          one.dataset.card && getComputedStyle(one).color,
        ]),
      );
  const first = await look();
  expect(first).toHaveLength(52);
  await expect(page.locator('html')).toHaveAttribute('style', /autumn-night/);
  await expect(page.locator('script, link, img, image')).toHaveCount(1);
  await release();
  await tableReady(page);
  expect(await look()).toEqual(first);
});

test('the scene is right before storage has answered', async ({ app }) => {
  await openLine(app, LINE, { season: 'winter', scheme: 'dark' });
  const page = await app.context.newPage();
  await page.addInitScript(() => (chrome.storage.local.get = () => new Promise(() => undefined)));
  await page.goto(app.url('newtab.html'));
  await expect(page.locator('html')).toHaveAttribute('style', /winter-night/);
});

test('input made before the full page has loaded is played', async ({ app }) => {
  const deal = { game: 'four-seasons', deal: 2 } as const;
  await openLine(app, { ...deal, moves: 'dx' });
  await expectSaved(app, { ...deal, moves: 'dx' });
  const { page, release } = await openHalfWay(app);
  await drag(page, 'ac');
  await page.keyboard.press('s');
  await release();
  await expectLine(page, { ...deal, moves: 'dx ac sw' });
});

test('an idle tab has no timer, frame, animation or worker', async ({ app }) => {
  await openLine(app, LINE);
  await expectSaved(app, LINE);
  const page = await app.context.newPage();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    window.pending = new Set();
    for (const [start, stop] of [
      ['setTimeout', 'clearTimeout'],
      ['setInterval', 'clearInterval'],
      ['requestAnimationFrame', 'cancelAnimationFrame'],
    ]) {
      const [begin, end] = [window[start], window[stop]];
      window[start] = (run, ms) => {
        const id = begin((...given) => {
          if (start !== 'setInterval') window.pending.delete(start + id);
          run(...given);
        }, ms);
        window.pending.add(start + id);
        return id;
      };
      window[stop] = (id) => window.pending.delete(start + id) && end(id);
    }
  });
  const busy = async () =>
    page.workers().length +
    (await page.evaluate(() => window.pending.size + document.getAnimations().length));
  await page.goto(app.url('newtab.html'));
  await tableReady(page);
  await expect.poll(busy).toBe(0);

  await button(page, 'Undo').click();
  expect(await busy()).toBeGreaterThan(0);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(busy).toBe(0);
});

test('Resume waits for a board that is still loading, and opens no second one', async ({ app }) => {
  const first = await openLine(app, LINE);
  await expectSaved(app, LINE);
  await first.close();
  const { page, release } = await openHalfWay(app);
  await button(await app.openPopup(), 'Play').click();
  await expect(page).toHaveURL(/#four-seasons$/);
  await release();
  await expect(page.locator('[data-deal]')).toHaveAttribute('data-deal', /^four-seasons/);
  expect(app.context.pages().filter((each) => each.url().includes('newtab'))).toHaveLength(1);
});

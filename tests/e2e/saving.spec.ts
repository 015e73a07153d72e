import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildOf } from '#setup/project.js';
import { legalMoves } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';
import { positionAfter, words } from '@/tests/cases';
import { expectMoves } from '@/tests/sync/in-browser';
import { expect, play, readDeal, readPiles, test } from './support';
import { button, expectLine, expectSaved, notes, openLine, readStats } from './support/table';
import { tableReady, typeLine, upTo, winOf } from './support/table';

const SEASONS = winOf('four-seasons');
const CLOVERS = winOf('four-leaf-clovers');
const movesOf = (line, from: number, to = from + 1) => words(line.moves).slice(from, to).join(' ');

for (const win of [SEASONS, CLOVERS]) {
  test(`${win.game} is resumed each time the browser is killed in mid-play`, async ({ app }) => {
    let page = await openLine(app, upTo(win, 0));
    for (const played of [8, 16, 24]) {
      await typeLine(page, movesOf(win, played - 8, played));
      await expectSaved(app, upTo(win, played));
      await app.kill();
      await app.launch();
      page = await app.newTab();
      await expectLine(page, upTo(win, played));
      await tableReady(page);
    }
  });

  test(`${win.game} is played across two tabs`, async ({ app }) => {
    const tabs = [await openLine(app, upTo(win, 0)), await app.newTab()];
    for (let n = 0; n < 8; n++) {
      await tabs[n % 2].bringToFront();
      await play(tabs[n % 2], movesOf(win, n));
      for (const tab of tabs) await expectLine(tab, upTo(win, n + 1));
    }
  });
}

test('a stale tab cannot overwrite newer play', async ({ app }) => {
  const fresh = await openLine(app, upTo(SEASONS, 3));
  await expectSaved(app, upTo(SEASONS, 3));
  const stale = await app.context.newPage();
  await stale.addInitScript(() => {
    for (const { onChanged } of [chrome.storage, chrome.storage.local])
      onChanged.addListener = () => undefined;
  });
  await stale.goto(app.url('newtab.html'));
  await tableReady(stale);
  await typeLine(fresh, movesOf(SEASONS, 3, 9));
  await expectSaved(app, upTo(SEASONS, 9));
  await expectLine(stale, upTo(SEASONS, 3));

  await button(stale, 'Undo').click();
  await expect(notes(stale)).toContainText('moved on elsewhere');
  await expectLine(stale, upTo(SEASONS, 9));
  await expectSaved(app, upTo(SEASONS, 9));
});

test('a move survives its tab being closed at once, and goes on to the browser’s sync', async ({ app }) => {
  let page = await openLine(app, upTo(CLOVERS, 0));
  for (let played = 1; played <= 6; played++) {
    await page.evaluate(
      async (keys) => {
        const { id } = await chrome.tabs.getCurrent();
        for (const key of keys) dispatchEvent(new KeyboardEvent('keydown', { key }));
        void chrome.tabs.remove(id);
      },
      movesOf(CLOVERS, played - 1),
    );
    await expect.poll(() => page.isClosed()).toBe(true);
    if (played === 6) break;
    page = await app.newTab();
    await expectLine(page, upTo(CLOVERS, played));
    await tableReady(page);
  }
  await expectMoves(app.sync, 6);
});

test('a move survives a tab that closes while another holds the lock', async ({ app }) => {
  const page = await openLine(app, upTo(CLOVERS, 2));
  await expectSaved(app, upTo(CLOVERS, 2));
  await app.quietPage.evaluate(
    () =>
      new Promise((held) =>
        navigator.locks.request('progress', () => new Promise((free) => held(void (window.free = free)))),
      ),
  );
  await typeLine(page, movesOf(CLOVERS, 2, 5));
  await page.close();
  await app.quietPage.evaluate('free()');
  await expectMoves(app.sync, 5);
  await expectLine(await app.newTab(), upTo(CLOVERS, 5));
});

test('saving goes on while a frozen tab holds the lock', async ({ app }) => {
  const page = await openLine(app, upTo(CLOVERS, 2));
  await expectSaved(app, upTo(CLOVERS, 2));
  const frozen = await app.newTab();
  await frozen.evaluate(
    () =>
      new Promise((held) =>
        navigator.locks
          .request('progress', () => new Promise(() => held(true)))
          .catch(({ name }) => (window.lost = name)),
      ),
  );
  const session = await app.context.newCDPSession(frozen);
  await session.send('Page.setWebLifecycleState', { state: 'frozen' });
  await page.bringToFront();
  await typeLine(page, movesOf(CLOVERS, 2, 5));
  await expectSaved(app, upTo(CLOVERS, 5));
  await expectMoves(app.sync, 5);

  await session.send('Page.setWebLifecycleState', { state: 'active' });
  await expectLine(frozen, upTo(CLOVERS, 5));
  expect(await frozen.evaluate('lost')).toBe('AbortError');
});

test('30 open boards show one game, which counts once', async ({ app }) => {
  const tabs = [await openLine(app, upTo(CLOVERS, 0))];
  // Each tab that opens makes work in all the others, which a few at a time can share.
  while (tabs.length < 30)
    tabs.push(
      ...(await Promise.all(Array.from({ length: Math.min(5, 30 - tabs.length) }, () => app.newTab()))),
    );
  for (const [n, tab] of [tabs[29], tabs[0], tabs[14]].entries()) {
    await expectLine(tab, upTo(CLOVERS, n));
    await tab.bringToFront();
    await play(tab, movesOf(CLOVERS, n));
  }
  for (const tab of tabs) await expectLine(tab, upTo(CLOVERS, 3));
  await button(tabs[7], 'New deal').click();
  await expect(notes(tabs[7])).toContainText('set aside');
  const deal = Number((await readDeal(tabs[7])).split('/')[1]);
  await play(tabs[7], legalMoves(VARIANTS[CLOVERS.game], positionAfter({ game: CLOVERS.game, deal }))[0]);
  expect(await readStats(tabs[7], 'Four Leaf Clovers')).toMatchObject({ Played: '1' });
});

test('opening tabs and the popup starts nothing, and stores nothing that syncs', async ({ app }) => {
  const tabs = await Promise.all([app.newTab(), app.newTab(), app.newTab()]);
  await expect((await app.openPopup()).getByText('A fresh deal is waiting')).toHaveCount(2);
  await expect.poll(async () => new Set(await Promise.all(tabs.map(readDeal))).size).toBe(1);
  expect(await readStats(tabs[0], 'Four Seasons')).toMatchObject({ Played: '0' });
  expect(Object.keys(await app.local.read()).filter((key) => !key.startsWith('local/'))).toEqual([]);
  expect(await app.sync.read()).toEqual({});
});

test('with storage full, play goes on, says so, and is all saved once there is room', async ({ app }) => {
  const page = await openLine(app, upTo(SEASONS, 2));
  await expectSaved(app, upTo(SEASONS, 2));
  // Under the background's locks, so that it writes nothing between the measuring and the filling.
  await app.quietPage.evaluate(() =>
    navigator.locks.request('browser-sync', () =>
      navigator.locks.request('progress', async () => {
        const { local } = chrome.storage;
        const room = local.QUOTA_BYTES - (await local.getBytesInUse(null));
        await local.set({ ballast: 'x'.repeat(room - 'ballast""'.length - 4) });
      }),
    ),
  );
  await typeLine(page, movesOf(SEASONS, 2, 30));
  await expect(notes(page).getByRole('alert')).toContainText(/could not be saved.*quota/i);
  await expectLine(page, upTo(SEASONS, 30));

  await app.local.remove(['ballast']);
  await typeLine(page, movesOf(SEASONS, 30));
  await expectSaved(app, upTo(SEASONS, 31));
  await expect(notes(page)).toHaveText('');
});

test('storage that cannot be read is not taken for empty', async ({ app }) => {
  await (await openLine(app, upTo(SEASONS, 5))).keyboard.press('Escape');
  await expectSaved(app, upTo(SEASONS, 5));
  const page = await app.context.newPage();
  await page.addInitScript(() => {
    chrome.storage.local.get = () => {
      throw new Error('IO error');
    };
  });
  await page.goto(app.url('newtab.html'));
  await expect(notes(page).getByRole('alert')).toContainText('could not be read (IO error)');
  await play(page, 'sw');
  await expectLine(await app.newTab(), upTo(SEASONS, 5));
});

test('garbage under any one key is reported, and the rest still loads', async ({ app }) => {
  await (await openLine(app, upTo(CLOVERS, 6))).keyboard.press('Escape');
  const page = await openLine(app, upTo(SEASONS, 6));
  await expectSaved(app, upTo(SEASONS, 6));
  for (const tab of app.context.pages()) if (tab !== page && tab !== app.quietPage) await tab.close();
  const good = await app.local.read();
  const garbage = ['junk', 17, [[]], { game: { deal: 1, position: 'a:ZZ' }, value: { x: 1 }, stamp: 'soon' }];

  for (const [n, key] of Object.keys(good).entries()) {
    await page.goto(app.url('manifest.json'));
    // Under the lock, so that the background cannot mend the key half-way through.
    await page.evaluate(
      (items) =>
        navigator.locks.request('progress', () =>
          chrome.storage.local.clear().then(() => chrome.storage.local.set(items)),
        ),
      { ...good, [key]: garbage[n % garbage.length] },
    );
    await page.goto(app.url('newtab.html'));
    await tableReady(page);
    if (!key.startsWith('local/')) await expect(notes(page), key).toContainText('damaged');
    const [other, name] = key.endsWith('game/four-seasons')
      ? [CLOVERS, 'Four Leaf Clovers']
      : [SEASONS, 'Four Seasons'];
    await button(page, name).click();
    await expectLine(page, upTo(other, 6));
  }
});

test('an update of the extension under open tabs loses nothing', async ({ launchChromium, newFolder }) => {
  const extension = newFolder();
  cpSync(buildOf('chromium'), extension, { recursive: true });
  const app = await launchChromium({ extension });
  const page = await openLine(app, upTo(SEASONS, 9));
  await app.newTab();
  await expectSaved(app, upTo(SEASONS, 9));
  const before = await readPiles(page);
  const manifest = join(extension, 'manifest.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version: '99.0' }));
  await app.context.newPage();
  const session = await app.context.browser()!.newBrowserCDPSession();
  await session.send('Extensions.loadUnpacked', { path: extension });
  app.quietPage = await app.open(app.url('manifest.json'));
  const after = await app.newTab();
  expect(await after.evaluate(() => chrome.runtime.getManifest().version)).toBe('99.0');
  expect(await readPiles(after)).toEqual(before);
  await play(after, movesOf(SEASONS, 9));
  await expectSaved(app, upTo(SEASONS, 10));
});

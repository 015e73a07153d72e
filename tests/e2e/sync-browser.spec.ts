import { fromMenu } from './support/table';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalMoves } from '@/lib/rules/moves';
import { moveCard } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { after, beginGame, expectMoves, gameIn, LINE, press } from '@/tests/sync/in-browser';
import { expect, expectPosition, play, playLine, test } from './support';
import type { Chromium } from './support/chromium';

/** Closes a browser once its background has written, and Chromium has uploaded, what it holds. */
async function leave(app: Chromium) {
  const { syncFile } = app.options;
  const shared = async () =>
    Object.entries(await app.local.read()).filter(([key]) => !key.startsWith('local/'));
  await expect
    .poll(
      async () => {
        const uploaded = existsSync(syncFile!) ? readFileSync(syncFile!, 'latin1') : '';
        // Chromium writes large whole numbers in a form of its own, so only the text in a record is looked for.
        const texts = (await shared()).flatMap(([key, value]) => [
          key,
          ...(JSON.stringify(value).match(/"[^"]*"/g) ?? []),
        ]);
        const written = await app.sync.read();
        const unwritten = (await shared()).filter(
          ([key, value]) => JSON.stringify(value) !== JSON.stringify(written[key]),
        );
        return [...unwritten, ...texts.filter((text) => !uploaded.includes(text))];
      },
      { intervals: [100] },
    )
    .toEqual([]);
  await app.close();
}

test('Chromium’s own sync carries a game there and back, settles diverging play, and brings a new install in', async ({
  launchChromium,
  newFolder,
}) => {
  const syncFile = join(newFolder(), 'server');
  const work = await launchChromium({ syncFile });
  const otherMove = legalMoves(VARIANTS['four-leaf-clovers'], after(5)).find((move) => move !== LINE[5])!;

  await test.step('a game is begun at work', async () => {
    await (await beginGame(work, 3)).close();
    await leave(work);
  });

  const home = await launchChromium({ syncFile });
  await test.step('a new install at home finds it, with its undo history, and plays on', async () => {
    const board = await home.newTab();
    await expectMoves(home.local, 3);
    await expectPosition(board, after(3));
    await press(board, 'Undo');
    await expectPosition(board, after(2));
    await playLine(board, LINE.slice(2, 5));
    await expectMoves(home.local, 5);
    await board.close();
    await leave(home);
  });

  await test.step('it comes back to work, where it goes on and a setting is changed', async () => {
    const board = await (await work.launch()).newTab();
    await expectPosition(board, after(5));
    await playLine(board, LINE.slice(5, 8));
    await fromMenu(board, 'Settings');
    await board.getByRole('tab', { name: 'Look' }).click();
    await board.getByRole('radio', { name: 'Winter' }).check();
    await expect.poll(work.local.read).toHaveProperty(['v2/setting/season']);
    await board.close();
    await leave(work);
  });

  await test.step('home, offline, has meanwhile played another move', async () => {
    const offline = await launchChromium({ profile: home.options.profile });
    await play(await offline.newTab(), otherMove);
    await expectMoves(offline.local, 6);
    await offline.close();
  });

  await test.step('online again, the game played last stays, and the notice resumes the other', async () => {
    const board = await (await home.launch()).newTab();
    const notice = board.getByRole('complementary', { name: 'Messages' });
    await expect(notice).toContainText(/played last carries on .*6 moves.*is set aside .*8 moves/);
    await expectPosition(board, moveCard(after(5), otherMove));
    await expect(board.locator('html')).toHaveAttribute('data-season', 'winter');
    await press(board, 'Resume');
    await expectPosition(board, after(8));
    await expect(notice).not.toContainText('two places');
    await board.goto(home.url('newtab.html#sync'));
    await expect(board.getByRole('dialog')).toContainText(/last arrived on .* through your browser’s sync/);
  });
});

test('a closed tab’s game is written though its message is lost and the background was stopped', async ({
  app,
}) => {
  await app.context.addInitScript('if (chrome.runtime) chrome.runtime.sendMessage = async () => {}');
  await (await app.newTab()).close();
  const board = await beginGame(app, 2);
  await app.stopBackground();
  await play(board, LINE[2]);
  await expectMoves(app.local, 3);
  // With only the reserve in hand, nothing but noticing that the tab has gone will write in time.
  await app.local.write({ 'local/v1/browser-sync/budget': { credit: 600_000, at: Date.now() } });
  await board.close();
  await expectMoves(app.sync, 3);

  await app.sync.clear();
  await expectMoves(app.sync, 3);
  expect(await gameIn(app.sync)).toEqual(await gameIn(app.local));
});

test('a new game travels though the browser’s sync storage is full to the last byte', async ({ app }) => {
  await app.quietPage.evaluate(async () => {
    const { sync } = chrome.storage;
    // Times take Chromium more room than their JSON does.
    const times = Array(20).fill(1_798_268_408_644);
    await sync.set(Object.fromEntries(Array.from({ length: 245 }, (_, n) => [`v4/filler/${n}`, times])));
    const room = sync.QUOTA_BYTES - (await sync.getBytesInUse(null));
    await sync.set({ 'v4/last': 'x'.repeat(room - 'v4/last""'.length) });
  });
  await (await beginGame(app, 2)).close();
  await expectMoves(app.sync, 2);
  expect(Object.keys(await app.local.read()).filter((key) => key.startsWith('v4/'))).toHaveLength(246);
});

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { fixture } from '@/tests/fixtures';
import { after, beginGame, expectPlayed, openSync, press } from '@/tests/sync/in-browser';
import { expect, expectPosition, readDeal, test } from './support';
import { notes, readStats, tableReady } from './support/table';

const answerOf = (page: Page) => page.getByRole('region', { name: 'Backup' }).getByRole('status');

async function importFile(page: Page, content: string | Buffer) {
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Import backup');
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await (await choosing).setFiles(file);
}

test('a backup is exported, and imported into an emptied profile, with no network request', async ({
  app,
}) => {
  const requests: string[] = [];
  app.context.on('request', (request) => requests.push(request.url()));
  const first = await beginGame(app, 3);
  await openSync(first);
  const downloading = first.waitForEvent('download');
  await press(first, 'Export backup');
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^fourfold-backup-\d{4}-\d\d-\d\d\.json$/);
  const backup = readFileSync(await download.path(), 'utf8');
  await first.close();
  await expect.poll(app.sync.read).toEqual(JSON.parse(backup).records);
  await app.quietPage.evaluate(
    'navigator.locks.request("browser-sync", () => Promise.all([chrome.storage.sync.clear(), chrome.storage.local.clear()]))',
  );

  const board = await app.open(app.url('newtab.html#sync'));
  const said = answerOf(board);
  const choose = (text: string) => importFile(board, text);
  await board.setViewportSize({ width: 360, height: 600 });
  await choose(backup.slice(0, -20));
  await expect(said).toContainText('cut short');
  await expect(said).toBeInViewport({ ratio: 1 });
  await choose(backup);
  await expect(said).toHaveText('Added 1 game in progress.');
  await choose(backup);
  await expect(said).toContainText('Nothing new');
  await press(board, 'Close');
  await expectPosition(board, after(3));

  await openSync(board);
  await choose(fixture('backup-v1.json'));
  await expect(said).toContainText('5 wins');
  await press(board, 'Close');
  await expectPlayed(board, 'Four Seasons', 5);

  expect(requests).toContain(app.url('newtab.html'));
  expect(requests.filter((url) => !/^(chrome(-extension)?|blob|data):/.test(url))).toEqual([]);
});

test('progress is copied in one browser, and pasted on the table or into a field of another', async ({
  launchChromium,
}) => {
  const [work, home] = await Promise.all([launchChromium(), launchChromium()]);
  const atWork = await beginGame(work, 3);
  await openSync(atWork);
  await press(atWork, 'Copy progress');
  await expect(atWork.getByRole('dialog')).toContainText('on the clipboard');
  await atWork.evaluate(() =>
    addEventListener('paste', (event) => (window.copied = event.clipboardData.getData('text'))),
  );
  await atWork.getByLabel('Paste progress here').press('ControlOrMeta+v');
  await expect(atWork.getByRole('dialog')).toContainText('Nothing new');
  const mail = `Hello,\n${(await atWork.evaluate('copied')).replace(/.{1,60}/g, '> $&\n')}Bye`;

  const atHome = await home.newTab();
  await tableReady(atHome);
  async function paste(text: string) {
    await atHome.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await atHome.keyboard.press('ControlOrMeta+v');
  }
  await paste(mail.slice(0, 300));
  await expect(notes(atHome)).toContainText('cut short');
  await paste('milk, eggs');
  await expect(notes(atHome)).toContainText('not Fourfold progress');
  await paste(mail);
  await expect(notes(atHome)).toHaveText('Added 1 game in progress.');
  await expectPosition(atHome, after(3));

  await atHome.goto(home.url('newtab.html#deals'));
  await expect(atHome.getByLabel('Deal number')).toBeFocused();
  await paste('617');
  await expect(atHome.getByLabel('Deal number')).toHaveValue('617');
  await atHome.getByLabel('Deal number').blur();
  await paste('milk, eggs');
  await expect(atHome.getByRole('dialog', { name: 'Deals' })).toBeVisible();
  await paste(mail);
  await expect(atHome.getByRole('dialog')).toContainText(
    /Nothing new[^]*last arrived on .*when you pasted it/,
  );
});

test('a backup opens with any byte-order mark, and one over 5 MB is refused', async ({ app }) => {
  const page = await app.open(app.url('newtab.html#sync'));
  const marked = `\uFEFF${fixture('played-v2/backup.json')}`;
  await importFile(page, Buffer.from(marked, 'utf16le'));
  await expect(answerOf(page)).toContainText('Added');
  for (const file of [Buffer.from(marked, 'utf16le').swap16(), Buffer.from(marked)]) {
    await importFile(page, marked + ' '.repeat(5 * 2 ** 20));
    await expect(answerOf(page)).toContainText('over 5 MB');
    await importFile(page, file);
    await expect(answerOf(page)).toContainText('Nothing new');
  }
  await press(page, 'Close');
  await expect(page.getByRole('link', { name: /Café/ })).toBeVisible();
});

test('a profile played on format 2 opens as it was, and its older backup undoes a reset', async ({ app }) => {
  const { a: shown } = JSON.parse(fixture('played-v2/shown.json'));
  const { played, won } = shown.games['four-seasons'].stats;
  await app.local.write(JSON.parse(fixture('played-v2/local-a.json')));
  const page = await app.newTab();
  await expect.poll(() => readDeal(page)).toBe(shown.newTab);
  await expect(notes(page)).toContainText('Corners deal 10767 was played in two places');
  expect(await readStats(page, 'Four Seasons')).toMatchObject({ Played: played, Won: won });

  await openSync(page);
  await importFile(page, fixture('played-v2/before-reset.json'));
  await expect(answerOf(page)).toContainText('since been reset or removed here');
  await press(page, 'Bring it back');
  await expect(answerOf(page)).toBeFocused();
  await expect(answerOf(page)).toContainText(/^Added.*1 link/);
  await press(page, 'Close');
  await expect(page.getByRole('link', { name: /Old forum/ })).toBeVisible();
  expect(Number((await readStats(page, 'Four Seasons')).Played)).toBeGreaterThan(Number(played));
});

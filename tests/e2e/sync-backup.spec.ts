import { readFileSync } from 'node:fs';
import { fixture } from '@/tests/fixtures';
import { after, beginGame, expectPlayed, openSync, press } from '@/tests/sync/in-browser';
import { expect, expectPosition, test } from './support';
import { notes, tableReady } from './support/table';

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
  const said = board.getByRole('region', { name: 'Backup' }).getByRole('status');
  async function choose(text: string) {
    const choosing = board.waitForEvent('filechooser');
    await press(board, 'Import backup');
    await (
      await choosing
    ).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  }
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
  await expect(atWork.getByRole('dialog')).toContainText('No progress has arrived');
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
  await paste(mail);
  await expect(atHome.getByRole('dialog')).toContainText(
    /last arrived on .*when you pasted it[^]*Nothing new/,
  );
});

import { readFileSync } from 'node:fs';
import { fixture } from '@/tests/fixtures';
import { after, beginGame, expectPlayed, press } from '@/tests/sync/in-browser';
import { expect, expectPosition, test } from './support';

test('a backup is exported, and imported into an emptied profile, with no network request', async ({
  app,
}) => {
  const requests: string[] = [];
  app.context.on('request', (request) => requests.push(request.url()));
  const first = await beginGame(app, 3);
  await press(first, 'Settings');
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

  const board = await app.open(app.url('newtab.html#settings'));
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
  await expect(said).toHaveText('Added 1 game played and 1 game in progress.');
  await choose(backup);
  await expect(said).toHaveText('Nothing new was in that backup.');
  await press(board, 'Close');
  await press(board, 'Four Leaf Clovers');
  await expectPosition(board, after(3));

  await press(board, 'Settings');
  await choose(fixture('backup-v1.json'));
  await expect(said).toContainText('5 wins');
  await press(board, 'Close');
  await expectPlayed(board, 'Four Seasons', 6);

  expect(requests).toContain(app.url('newtab.html'));
  expect(requests.filter((url) => !/^(chrome(-extension)?|blob|data):/.test(url))).toEqual([]);
});

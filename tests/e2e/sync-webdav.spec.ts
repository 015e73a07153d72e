import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { fixture } from '@/tests/fixtures';
import { ADDRESS, after, beginGame, connect, expectMoves, expectPlayed } from '@/tests/sync/in-browser';
import { GAME_KEY, LINE, openSync, press } from '@/tests/sync/in-browser';
import { test as base, expect, expectPosition, inPage, play, playLine, readDeal } from './support';
import type { Chromium } from './support/chromium';
import { setSettings, tableReady } from './support/table';

const LOOPBACK = 'http://127.0.0.1/*';

/** For what rclone cannot be made to do. */
const test = base.extend<{ serve: (listener: RequestListener) => Promise<string> }>({
  serve: async ({}, use) => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use(async (listener) => {
      server.removeAllListeners('request').on('request', listener);
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    });
    server.close().closeAllConnections();
  },
});

// Chromium logs every reply that is not a success, such as the 404 before the first upload.
test.beforeEach(({ errors }) => errors.allow(/^Failed to load resource.*127\.0\.0\.1/));

const syncSection = (page: Page) => page.getByRole('region', { name: 'Your own WebDAV server' });

async function connected(
  app: Chromium,
  page: Page,
  account: Parameters<typeof connect>[1],
  says = 'Last synced',
) {
  await app.allowHost(LOOPBACK);
  await openSync(page);
  await connect(page, account);
  await expect(syncSection(page)).toContainText(says);
  await press(page, 'Close');
}

async function syncNow(page: Page) {
  await openSync(page);
  await press(page, 'Sync now');
  await expect(syncSection(page)).toContainText('Last synced');
  await press(page, 'Close');
}

function movesIn(path: string) {
  try {
    return JSON.parse(readFileSync(path, 'utf8')).records[GAME_KEY].game.cursor;
  } catch {
    // The file is being written.
    return undefined;
  }
}

test('two profiles converge through nginx, and a torn upload heals', async ({
  launchChromium,
  serveWebDav,
}) => {
  const [server, work, home] = await Promise.all([serveWebDav('nginx'), launchChromium(), launchChromium()]);
  const path = join(server.folder, 'Mes jeux d’été', 'fourfold.json');
  const atWork = await beginGame(work, 2);
  await connected(
    work,
    atWork,
    { ...server, url: `${server.url}Mes jeux d’été` },
    'a new one was made, and no progress was found',
  );
  const atHome = await home.openDeal(ADDRESS);
  await connected(
    home,
    atHome,
    { ...server, url: ` ${server.url}Mes%20jeux%20d’été/ ` },
    'Progress was found',
  );
  await expectPosition(atHome, after(2));

  writeFileSync(path, readFileSync(path).subarray(0, 100));
  await playLine(atHome, LINE.slice(2, 4));
  await expectMoves(home.local, 4);
  await atHome.close();
  await expect.poll(() => movesIn(path), { intervals: [50] }).toBe(4);

  await syncNow(atWork);
  await expectPosition(atWork, after(4));
  await expect(atWork.getByRole('complementary', { name: 'Messages' })).toContainText('another device');
  expect(JSON.stringify([await work.sync.read(), readFileSync(path, 'utf8')])).not.toContain(server.password);
});

test('each WebDAV failure says what to do, and play goes on', async ({ app, serveWebDav, serve }) => {
  const server = await serveWebDav();
  const board = await beginGame(app, 1);
  await board.setViewportSize({ width: 1366, height: 680 });
  const alert = syncSection(board).getByRole('alert');
  await app.allowHost(LOOPBACK);
  await openSync(board);
  async function expectFailure(account: object, words: string) {
    await connect(board, { ...server, ...account });
    await expect(alert).toContainText(words);
    await expect(alert).toBeInViewport({ ratio: 1 });
  }
  const answering = async (listener: RequestListener) => ({ url: await serve(listener) });

  await expectFailure({ url: 'http://example.com/dav' }, 'starts with https://');
  await expectFailure({ password: 'wrong' }, 'refused that user or password');
  await expectFailure({ url: `${server.url}no/such/folder` }, 'no WebDAV folder');
  await expectFailure(
    await answering((_, reply) => reply.writeHead(302, { Location: '/login' }).end()),
    'redirects',
  );
  await expectFailure(await answering((_, reply) => reply.end('<h1>Log in</h1>')), 'login page');
  await expectFailure(
    await answering(({ method }, reply) => reply.writeHead(method === 'GET' ? 404 : 507).end()),
    'no room left',
  );
  await expectFailure(await answering((request) => request.destroy()), 'could not be reached');

  // The page's twenty seconds pass at once.
  await board.evaluate(
    'AbortSignal.timeout = ((real) => () => ((AbortSignal.timeout = real), AbortSignal.timeout(50)))(AbortSignal.timeout)',
  );
  await expectFailure(await answering(() => {}), 'took too long');
  await expect(alert).not.toContainText('try again');
  const digest = { 'WWW-Authenticate': 'Digest realm="games", nonce="1"' };
  await expectFailure(await answering((_, reply) => reply.writeHead(401, digest).end()), 'only Digest');
  await expectFailure(
    await answering(({ method }, reply) =>
      reply.writeHead(method === 'GET' ? 302 : 207, { Location: '/file' }).end(),
    ),
    'sends downloads on',
  );

  await press(board, 'Close');
  await openSync(board);
  await expect(board.getByLabel('App password')).toHaveValue(server.password);

  await connect(board, server);
  await expect(syncSection(board)).toContainText('Last synced');
  await board.evaluate(`chrome.permissions.remove({ origins: ['${LOOPBACK}'] })`);
  await press(board, 'Close');
  await play(board, LINE[1]);
  await expectMoves(app.local, 2);
  await board.reload();
  await press(board, 'Fix sync');
  await expect(alert).toContainText('no permission');
  await press(board, 'Allow access');
  await expect.poll(() => movesIn(join(server.folder, 'fourfold.json'))).toBe(2);
  await expect(alert).toBeHidden();

  await press(board, 'Disconnect');
  await expect(board.getByLabel('App password')).toHaveValue('');
  expect(JSON.stringify(await app.local.read())).not.toContain(server.password);
  await expect.poll(() => board.evaluate('chrome.permissions.getAll()')).toMatchObject({ origins: [] });
});

test('a Nextcloud page’s address gets the right one offered, and a refused password shows everywhere', async ({
  app,
  serveWebDav,
}) => {
  const server = await serveWebDav('nginx');
  mkdirSync(join(server.folder, 'remote.php/webdav'), { recursive: true });
  const board = await beginGame(app, 1);
  await app.allowHost(LOOPBACK);
  await openSync(board);
  await connect(board, { ...server, url: `${server.url}index.php/apps/files/?dir=/&fileid=7` });
  await press(board, 'Use this address');
  await expect(syncSection(board)).toContainText(`Connected to ${server.url}remote.php/webdav/Fourfold/`);
  await press(board, 'Close');

  server.setPassword('a new one');
  await play(board, LINE[1]);
  await board.close();
  const [next, popup] = [await app.newTab(), await app.openPopup()];
  await setSettings(app, { covered: true });
  const cover = await app.open('chrome://newtab');
  await expect(cover.getByRole('heading', { name: 'New Tab' })).toBeAttached();
  for (const page of [next, cover, popup])
    await expect(page.getByRole('alert')).toContainText('WebDAV sync has stopped. The server refused');
  await cover.close();
  expect((await popup.getByRole('main').boundingBox())!.height).toBeLessThanOrEqual(600);
  await press(popup, 'Fix sync');
  await expect(next.getByLabel('App password')).toBeFocused();
  await next.keyboard.type('a new one');
  await press(next, 'Connect');
  await expect(syncSection(next)).toContainText('Progress was found');
  await expect(next.getByText('sync has stopped')).toHaveCount(0);
});

test('a background stopped in mid-upload loses nothing, and finishes when it next starts', async ({
  app,
  serve,
}) => {
  let file = '{"fourfold":1,"records":{}}';
  let stalling = false;
  let stalled = false;
  const url = await serve(async (request, reply) => {
    if (request.method === 'PUT') file = Buffer.concat(await request.toArray()).toString();
    if (request.method !== 'PUT' || !stalling) return void reply.end(file);
    [file, stalling, stalled] = [file.slice(0, 50), false, true];
  });
  const board = await beginGame(app, 1);
  await connected(app, board, { url, user: 'me', password: 'secret' });
  stalling = true;
  await play(board, LINE[1]);
  await expectMoves(app.local, 2);
  await board.close();
  await expect.poll(() => stalled).toBe(true);
  await app.stopBackground();

  const next = await app.newTab();
  await expectPosition(next, after(2));
  await tableReady(next);
  await next.close();
  await expect.poll(() => file).toContain('"cursor":2');
});

test('a game and its statistics go from Chromium to Firefox and back', async ({
  app,
  launchFirefox,
  serveWebDav,
}) => {
  const [server, firefox] = await Promise.all([serveWebDav(), launchFirefox()]);
  const { records } = JSON.parse(fixture('backup-v1.json'));
  const isStats = ([key]: [string, unknown]) => /ledger|recent|reset/.test(key);
  await app.local.write(Object.fromEntries(Object.entries(records).filter(isStats)));
  const inChromium = await beginGame(app, 3);
  await connected(app, inChromium, server);

  const settings = await firefox.open(firefox.url('newtab.html#sync'));
  const textOf = (page: typeof settings) => inPage(page, () => document.body.innerText);
  await expect.poll(() => textOf(settings)).toContain('WebDAV server');
  await settings.click('details:has(form) summary');
  const fields = await settings.$$('form[aria-label="WebDAV"] input');
  for (const [n, text] of [server.url, server.user, server.password].entries()) await fields[n].type(text);
  await settings.click('form[aria-label="WebDAV"] button');
  await expect.poll(() => textOf(settings)).toContain('Last synced');
  await settings.close();

  const expectRecord = async (record: string) => {
    const popup = await firefox.openPopup();
    await expect.poll(() => textOf(popup)).toContain(record);
    await popup.close();
  };
  await expectRecord('Won 1 of 2');
  const inFirefox = await firefox.newTab();
  await expectPosition(inFirefox, after(3));
  await playLine(inFirefox, LINE.slice(3, 6));
  await play(await firefox.openDeal('four-seasons/617'), 'sw');
  await expect.poll(firefox.local.read).toHaveProperty(['v3/game/four-seasons']);
  await expectRecord('Won 4 of 6');
  await firefox.quietPage.bringToFront();
  await expect
    .poll(() => readFileSync(join(server.folder, 'fourfold.json'), 'utf8'))
    .toContain('game/four-seasons');

  await syncNow(inChromium);
  await expect.poll(() => readDeal(inChromium)).toBe('four-seasons/617');
  await press(inChromium, 'New deal');
  await play(inChromium, 'sw');
  await expectPlayed(inChromium, 'Four Seasons', 7);
  await press(inChromium, 'Four Leaf Clovers');
  await expectPosition(inChromium, after(6));

  const granted = () => firefox.quietPage.evaluate('browser.permissions.getAll()');
  expect(await granted()).toMatchObject({
    origins: ['http://127.0.0.1/*'],
    data_collection: expect.arrayContaining([
      'authenticationInfo',
      'bookmarksInfo',
      'technicalAndInteraction',
    ]),
  });
  await firefox.quietPage.evaluate('browser.permissions.remove({ data_collection: ["authenticationInfo"] })');
  await expect
    .poll(granted, 'without consent to sign in, the host is given up')
    .toMatchObject({ origins: [] });
});

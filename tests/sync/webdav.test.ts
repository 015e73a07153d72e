import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { stopIn } from '@/lib/sync/stop';
import { parseAddress } from '@/lib/sync/webdav/address';
import { nextcloudAddress } from '@/lib/sync/webdav/nextcloud';
import { WebDavSync } from '@/lib/sync/webdav/sync';
import { describeAddressProblem } from '@/lib/text/sync';
import { startNginx } from '@/tests/e2e/support/nginx';
import { startWebDav, type WebDav } from '@/tests/e2e/support/webdav';
import {
  begin,
  CLOVERS,
  memoryLock,
  move,
  Profile,
  SEASONS,
  settled,
  winOne,
} from '@/tests/progress/support';

async function device(seed = 1, ports = {}) {
  const profile = new Profile(seed);
  const requests: string[] = [];
  const sync = new WebDavSync({
    ...profile,
    fetch(url, init) {
      requests.push(init.method);
      return fetch(url, init);
    },
    timeoutMs: 20_000,
    networkLock: memoryLock(),
    mayReach: async () => true,
    ...ports,
  });
  return Object.assign(profile, { sync, requests, store: await profile.open() });
}

test.each([
  ['https://example.com/dav', 'https://example.com/dav/'],
  [' https://example.com/dav/ \n', 'https://example.com/dav/'],
  ['Example.com:8443//dav//a', 'https://example.com:8443/dav/a/'],
  ['davs://example.com/dav/fourfold.json', 'https://example.com/dav/'],
  ['https://example.com/Mes jeux/été', 'https://example.com/Mes%20jeux/%C3%A9t%C3%A9/'],
  ['https://example.com/Mes%20jeux', 'https://example.com/Mes%20jeux/'],
  ['https://example.com/100% #1?', 'https://example.com/100%25%20%231%3F/'],
  ['http://localhost:8080', 'http://localhost:8080/'],
])('the address %j is %s', (typed, address) => {
  expect(parseAddress(typed)).toEqual({ address });
  expect(parseAddress(address)).toEqual({ address });
});

test.each([
  ['', 'Enter the address'],
  ['my server', 'not a web address'],
  ['ftp://example.com', 'not a web address'],
  ['https://*.example.com', 'not a web address'],
  ['http://example.com', 'https://'],
  ['http://localhost.example.com', 'https://'],
  ['https://me:secret@example.com', 'their own fields'],
])('the address %j is refused', (typed, cause) => {
  expect(describeAddressProblem(parseAddress(typed).problem)).toContain(cause);
});

test.each([
  ['cloud.example.com', 'https://cloud.example.com/remote.php/webdav/Fourfold/'],
  [
    'https://example.com/index.php/apps/files/?dir=/&fileid=7',
    'https://example.com/remote.php/webdav/Fourfold/',
  ],
  [
    'https://example.com/nc/apps/files/files/12?dir=/Mes%20jeux/a',
    'https://example.com/nc/remote.php/webdav/Mes%20jeux/a/',
  ],
  ['https://example.com/remote.php/dav', 'https://example.com/remote.php/webdav/Fourfold/'],
  [
    'https://example.com/remote.php/dav/files/ann@example.com/Games',
    'https://example.com/remote.php/webdav/Games/',
  ],
  ['https://example.com/remote.php/webdav/Games', undefined],
  ['https://example.com/dav', undefined],
])('for %j, the Nextcloud address offered is %s', (typed, offered) => {
  expect(nextcloudAddress(typed)).toBe(offered);
});

describe.each([
  ['rclone', startWebDav],
  ['nginx', startNginx],
])('with %s', (_, start) => {
  let server: WebDav;
  const scratch = mkdtempSync(join(tmpdir(), 'fourfold-'));
  beforeAll(async () => {
    server = await start({ folder: scratch, password: 'trèfle ♣' });
  });
  afterAll(async () => {
    await server.stop();
    rmSync(scratch, { recursive: true });
  });

  const account = (folder) => ({
    ...parseAddress(server.url + folder),
    user: server.user,
    password: server.password,
  });
  const pathIn = (folder) => join(server.folder, folder, 'fourfold.json');

  test('two devices converge in a new folder with spaces and accents, and then only read', async () => {
    const [work, home] = [await device(1), await device(2)];
    await winOne(work.store, CLOVERS);
    await begin(work.store, SEASONS);
    await winOne(home.store, CLOVERS);
    expect(await work.sync.connect(account('Mes jeux d’été'))).toEqual({ found: 'no-folder' });
    expect(await home.sync.connect(account('Mes jeux d’été/'))).toEqual({ found: 'progress' });
    expect(await (await device(3)).sync.connect(account(''))).toEqual({ found: 'empty-folder' });
    await work.sync.syncNow();
    await settled();
    expect(home.store.gameAt(SEASONS)).toEqual(work.store.gameAt(SEASONS));
    expect(work.store.stats('four-leaf-clovers')).toMatchObject({ played: 2, won: 2 });
    expect(work.requests).toEqual(['GET', 'PUT', 'MKCOL', 'PUT', 'GET', 'GET']);
    expect(readFileSync(pathIn('Mes jeux d’été'), 'utf8')).not.toContain('trèfle');
  });

  test('a torn or empty file heals', async () => {
    const { sync, store } = await device();
    await begin(store, SEASONS);
    await sync.connect(account('torn'));
    const whole = readFileSync(pathIn('torn'), 'utf8');
    for (const length of [0, 5, 300]) {
      writeFileSync(pathIn('torn'), whole.slice(0, length));
      await sync.syncNow();
      expect(readFileSync(pathIn('torn'), 'utf8')).toBe(whole);
    }
  });

  test.each([
    ['web-page', '<!doctype html><title>Log in</title>'],
    ['foreign', '{"shopping":["milk"]}'],
    ['foreign', '{"shopping":["mi'],
    ['foreign', `{"fourfold":1,"records":{"v3/deep":${'['.repeat(100_000)}${']'.repeat(100_000)}}}`],
    ['newer', '{"fourfold":2,"records":{}}'],
    ['newer', '{"fourfold":2,"rec'],
  ])('a %s file is never overwritten', async (problem, content) => {
    mkdirSync(join(server.folder, problem), { recursive: true });
    writeFileSync(pathIn(problem), content);
    const { sync } = await device();
    expect(await sync.connect(account(problem))).toEqual({ problem });
    expect([readFileSync(pathIn(problem), 'utf8'), await sync.connection()]).toEqual([content, undefined]);
  });

  test('a wrong password and a wrong address are told apart', async () => {
    const { sync } = await device();
    expect(await sync.connect({ ...account('games'), password: 'wrong' })).toEqual({ problem: 'password' });
    expect(await sync.connect(account('no/such/folder'))).toEqual({ problem: 'address' });
  });

  test('no request is made before connecting, after disconnecting, or without permission', async () => {
    let allowed = true;
    const { sync, requests, storage } = await device(1, { mayReach: async () => allowed });
    await sync.syncIfDue('pause');
    expect(requests).toEqual([]);
    await sync.connect(account('off'));
    requests.length = 0;
    allowed = false;
    await sync.syncIfDue('look');
    expect(await sync.connection()).toMatchObject({ problem: 'permission' });
    allowed = true;
    await sync.disconnect();
    await sync.syncNow();
    expect(requests).toEqual([]);
    expect(JSON.stringify(storage.items)).not.toContain('trèfle');
  });
});

describe('with a server that misbehaves', () => {
  async function serve(listener: RequestListener) {
    const server = createServer(listener).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    return { address: `http://127.0.0.1:${server.address().port}/`, user: 'me', password: 'secret' };
  }

  const refusingUploads = (status) => (request, response) =>
    response.writeHead(request.method === 'GET' ? 404 : status).end();

  const challenging = (ways) => (_, response) => response.writeHead(401, { 'WWW-Authenticate': ways }).end();

  function endless(_, response) {
    const more = () => response.write(Buffer.alloc(1 << 20, 'x'), (error) => error ?? more());
    more();
  }

  test.each([
    ['redirect', (_, response) => response.writeHead(302, { Location: '/login' }).end()],
    [
      'redirected-download',
      ({ method }, response) =>
        response.writeHead(method === 'GET' ? 302 : 207, { Location: '/elsewhere' }).end(),
    ],
    ['digest', challenging('Digest realm="Basic games", nonce="1"')],
    ['password', challenging(['Digest realm="games", nonce="1"', 'Basic realm="games"'])],
    ['busy', ({ method }, response) => response.writeHead({ GET: 404, PUT: 500, MKCOL: 405 }[method]).end()],
    ['full', refusingUploads(507)],
    ['forbidden', refusingUploads(403)],
    ['payment', refusingUploads(402)],
    ['address', refusingUploads(405)],
    ['busy', refusingUploads(503)],
    ['not-kept', refusingUploads(201)],
    ['unreachable', (request) => request.destroy()],
    ['foreign', endless],
  ])('%s', async (problem, listener) => {
    expect(await (await device()).sync.connect(await serve(listener))).toEqual({ problem });
  });

  test('the folder is made when GET says 409', async () => {
    let [hasFolder, file] = [false, undefined];
    const account = await serve(async (request, response) => {
      hasFolder ||= request.method === 'MKCOL';
      if (hasFolder && request.method === 'PUT') file = Buffer.concat(await request.toArray());
      response.writeHead(hasFolder ? 200 : 409).end(file);
    });
    expect(await (await device()).sync.connect(account)).toEqual({ found: 'no-folder' });
  });

  test('a look during the rest says how long is left, and sync goes on once a permission is back', async () => {
    let allowed = true;
    const player = await device(1, { mayReach: async () => allowed });
    await player.sync.connect(await serve((_, response) => response.end('{"fourfold":1,"records":{}}')));
    player.time += 12_000;
    expect([await player.sync.syncIfDue('look'), player.requests]).toEqual([18_000, ['GET']]);
    for (allowed of [false, true]) await player.sync.syncIfDue('look');
    expect([(await player.sync.connection()).problem, player.requests]).toEqual([undefined, ['GET', 'GET']]);
  });

  test('a reply that stalls half-way times out, and play does not wait for it', async () => {
    const { sync, store } = await device(1, { timeoutMs: 200 });
    let ended = false;
    const account = await serve((_, response) => response.write('{"fourfold":1,'));
    const connecting = sync.connect(account).finally(() => (ended = true));
    await begin(store, SEASONS);
    expect(ended).toBe(false);
    expect(await connecting).toEqual({ problem: 'timeout' });
  });

  test.each([
    [402, 'payment', 1],
    [403, 'forbidden', 1],
    [507, 'full', 1],
    [503, 'busy', 24],
  ])(
    'a status of %i is told as %s after %i tries an hour apart, until it passes',
    async (refusal, problem, tries) => {
      let status = 200;
      const player = await device();
      await player.sync.connect(
        await serve((_, response) => response.writeHead(status).end('{"fourfold":1,"records":{}}')),
      );
      const afterAnHour = async () => {
        player.time += 3_600_000;
        await player.sync.syncIfDue('look').then(settled);
        return stopIn(player.store)?.problem;
      };
      status = refusal;
      for (let n = 1; n <= tries; n++) expect(await afterAnHour()).toBe(n < tries ? undefined : problem);
      status = 200;
      expect(await afterAnHour()).toBeUndefined();
    },
  );

  test('failures back off, and a refused password stops until the player acts', async () => {
    let status = 200;
    const account = await serve((_, response) =>
      response.writeHead(status).end('{"fourfold":1,"records":{}}'),
    );
    const player = await device();
    await player.sync.connect(account);
    await begin(player.store, SEASONS);
    async function triesInAnHour() {
      player.requests.length = 0;
      for (let minute = 0; minute < 60; minute++, player.time += 60_000) await player.sync.syncIfDue('pause');
      return player.requests.length;
    }
    const { lastSuccess } = await player.sync.connection();
    status = 500;
    expect(await triesInAnHour()).toBe(6);
    status = 401;
    expect([await triesInAnHour(), await triesInAnHour()]).toEqual([1, 0]);
    await move(player.store, SEASONS);
    await player.sync.syncNow();
    expect(player.requests).toEqual(['GET']);
    expect(await player.sync.connection()).toMatchObject({ problem: 'password', lastSuccess });
  });
});

import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { redo, undo } from '@/lib/game/game';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { exportBackup } from '@/lib/sync/backup';
import { makeCode } from '@/lib/sync/pairing/code';
import { pair, unpair } from '@/lib/sync/pairing/state';
import { visit } from '@/lib/sync/relay/visit';
import { stopIn } from '@/lib/sync/stop';
import {
  begin,
  CLOVERS,
  DAY,
  marathon,
  MINUTE,
  move,
  SEASONS,
  seeded,
  winOne,
} from '@/tests/progress/support';
import { paired, relay } from './paired';
import { tenYears } from './ten-years';

const CODE = makeCode();
const PATIENTLY = { timeout: 30_000 };
const statsOn = ({ store }) => VARIANT_IDS.map((id) => store.stats(id));
const sizesOf = ({ writes }) => writes().map((text) => text.length);
const reading = { connect: (address) => new WebSocket(address), now: Date.now, timeoutMs: 60_000 };

test('three devices come to agree, hear of each other, and then only read', async () => {
  const relays = [await relay(), await relay({ signsIn: true })];
  const devices = await Promise.all([1, 2, 3].map((seed) => paired(seed, CODE, relays)));
  const [work, home, laptop] = devices;
  await winOne(work.store, CLOVERS);
  await begin(work.store, SEASONS);
  await winOne(home.store, CLOVERS, 1000, 1);
  await laptop.store.changeShortcuts({ add: { name: 'News', address: 'https://example.org' } });
  for (const device of [...devices, ...devices]) await device.sync();

  for (const { store } of devices) {
    expect(store.gameAt(SEASONS)).toEqual(work.store.gameAt(SEASONS));
    expect([store.stats('four-leaf-clovers').won, store.shortcuts.shown.length]).toEqual([2, 1]);
  }
  expect(
    Object.values(work.state().others)
      .map(({ title }) => title)
      .sort(),
  ).toEqual(['Device 2', 'Device 3']);
  expect(home.store.arrival.route).toBe('pairing');
  const writes = relays.map(sizesOf);
  for (const device of devices) await device.sync();
  expect(relays.map(sizesOf)).toEqual(writes);
  await expect.poll(() => relays.map((each) => each.openSockets()), PATIENTLY).toEqual([0, 0]);
});

test('nothing readable reaches a relay, and the code is in no backup', async () => {
  const server = await relay();
  const device = await paired(1, CODE, [server]);
  await begin(device.store, SEASONS);
  await device.store.changeShortcuts({ add: { name: 'Secret', address: 'https://secret.example' } });
  await device.sync();
  const [{ content }] = await server.events();
  const bytes = Buffer.from(content, 'base64');
  expect(server.heard.join() + bytes.toString('latin1')).not.toMatch(/fourfold|seasons|secret|Device/i);
  for (const skipped of [0, 12]) expect(() => gunzipSync(bytes.subarray(skipped))).toThrow();
  for (const text of [server.heard.join(), await exportBackup(device)])
    expect(text).not.toContain(CODE.slice(0, 9));
});

test('nothing is loaded or sent before pairing, after it, or without consent, and a new code shuts out the old', async () => {
  const server = await relay();
  let [loads, consent] = [0, false];
  const own = await paired(1, undefined, [server], {
    loadVisit: async () => (loads++, visit),
    hasConsent: async () => consent,
  });
  await own.sync();
  await pair(own, CODE);
  await own.sync();
  expect([loads, server.visits, stopIn(own.store)]).toEqual([0, 0, { route: 'pairing', problem: 'consent' }]);

  consent = true;
  const old = await paired(2, CODE, [server]);
  await own.sync();
  expect(stopIn(own.store)).toBeUndefined();
  await pair(own, makeCode());
  await begin(own.store, SEASONS);
  await begin(old.store, CLOVERS);
  for (const device of [own, old, own]) await device.sync();
  expect([old.store.gameAt(SEASONS), own.store.gameAt(CLOVERS)]).toEqual([undefined, undefined]);

  await unpair(own);
  const { visits } = server;
  await own.sync();
  expect([server.visits, own.state()]).toEqual([visits, null]);
});

test('the largest progress goes in parts of under 30 kB, and a game after it is one small write', async () => {
  const server = await relay();
  const [full, empty] = [await paired(1, CODE, [server]), await paired(2, CODE, [server])];
  // Simulated results pack well, so a newer version's records bring the rest of the weight.
  const random = seeded(1);
  const noise = () => Array.from({ length: 1000 }, () => random().toString(36).slice(2, 10)).join('');
  const newer = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`v4/noise/${n}`, noise()]));
  full.storage.put({ ...tenYears(), ...newer });
  await full.store.play(marathon(5000));
  await full.sync();
  expect(sizesOf(server).length).toBeGreaterThan(2);
  expect(Math.max(...sizesOf(server))).toBeLessThan(30_000);
  await empty.sync();
  expect([statsOn(empty), empty.store.gameAt(CLOVERS)]).toEqual([statsOn(full), full.store.gameAt(CLOVERS)]);
  expect(empty.storage.items).toMatchObject(newer);

  const before = sizesOf(server).length;
  await winOne(full.store, SEASONS);
  await full.sync('leave');
  expect(sizesOf(server).slice(before)).toEqual([expect.toSatisfy((size) => size < 7000)]);
  await empty.sync('look');
  expect(statsOn(empty)).toEqual(statsOn(full));
});

test('results that follow a lost part wait for it, and then all count', async () => {
  const server = await relay();
  const [full, other] = [await paired(1, CODE, [server]), await paired(2, CODE, [server])];
  full.storage.put(tenYears(1));
  await full.sync();
  await winOne(full.store, SEASONS);
  await full.sync();
  server.forget((await server.events()).find(({ tags }) => tags[0][1].endsWith('/1')).id);
  await other.sync();
  expect(statsOn(other)).not.toEqual(statsOn(full));
  for (const device of [full, other]) await device.sync();
  expect(statsOn(other)).toEqual(statsOn(full));
});

test('a wiped relay is filled again, and old records that it replays roll nothing back', async () => {
  const server = await relay();
  const [work, home] = [await paired(1, CODE, [server]), await paired(2, CODE, [server])];
  await begin(work.store, SEASONS);
  await work.sync();
  const old = await server.events();
  for (let n = 0; n < 40; n++) {
    await begin(work.store, SEASONS, n % 3);
    await exportBackup(work);
  }
  await work.sync();
  server.forget();
  await work.sync('look');
  await work.sync('leave');
  await home.sync();
  const game = work.store.gameAt(SEASONS);
  expect(home.store.gameAt(SEASONS)).toEqual(game);

  server.meddle = ([type, id], reply) =>
    type === 'REQ' && [old.map((event) => reply('EVENT', id, event)), reply('EOSE', id)];
  for (const device of [work, home]) {
    await device.sync('look');
    expect([device.store.gameAt(SEASONS), device.store.displaced]).toEqual([game, []]);
  }
});

describe('a light guest', () => {
  async function playing() {
    const server = await relay();
    const device = await paired(1, CODE, [server]);
    await begin(device.store, SEASONS);
    await device.sync();
    const times: number[] = [];
    server.meddle = ([type]) => void (type === 'EVENT' && times.push(device.time));
    const act = () =>
      ((game) => device.store.play(game.cursor > 0 ? undo(game) : redo(game)))(device.store.gameAt(SEASONS));
    return { server, device, times, act };
  }

  test('writes about once for each of 50 tabs in a day, and once in an idle day', async () => {
    const { server, device, times, act } = await playing();
    for (let tab = 0; tab < 50; tab++) {
      await device.sync('look');
      await act();
      await device.sync('pause');
      await (tab % 5 ? act() : winOne(device.store, CLOVERS));
      await device.sync('leave');
      await device.pass((tab % 20 === 19 ? 120 : 8) * MINUTE);
    }
    expect(times).toHaveLength(52);
    expect(Math.max(...sizesOf(server))).toBeLessThan(3000);

    const { visits } = server;
    for (let alarm = 0; alarm < 288; alarm++) await device.call('leave').then(() => device.pass(5 * MINUTE));
    expect([times.length - 52, server.visits - visits]).toEqual([1, 24]);
  });

  test('never writes in a burst, and the last move still goes', async () => {
    const { server, device, times, act } = await playing();
    for (let tab = 0; tab < 31; tab++) {
      await act();
      await device.call('leave');
      await device.pass(2000);
    }
    await device.pass(25_000);
    expect(times.slice(1).every((time, n) => time - times[n] >= 4000)).toBe(true);
    expect(times.slice(3).every((time, n) => time - times[n] >= 32_000)).toBe(true);
    const other = await paired(2, CODE, [server]);
    await other.sync('look');
    expect(other.store.gameAt(SEASONS)).toEqual(device.store.gameAt(SEASONS));
  });

  test('slows down after 60 writes, however many tabs are played', async () => {
    const { device, times, act } = await playing();
    for (let tab = 0; tab < 120; tab++) await act().then(() => device.sync('leave'));
    expect(times.length).toSatisfy((count) => count >= 60 && count <= 66);
  });
});

describe('with a relay that misbehaves', () => {
  const refusing =
    (reason: string) =>
    ([type, event], reply) =>
      type === 'EVENT' && [reply('OK', event.id, false, reason)];
  function endless(_, __, socket) {
    const more = () => socket.send('["NOTICE","and more"]', (error) => error ?? setImmediate(more));
    return [more()];
  }

  test.each([
    ['unreachable', (_, __, socket) => [socket.terminate()]],
    ['busy', refusing('rate-limited: slow down')],
    ['busy', (_, reply) => [reply('NOTICE', 'rate limit exceeded')]],
    ['refused', refusing('blocked: unknown key')],
    ['sign-in', refusing('auth-required: members only')],
    ['clock', refusing('invalid: created_at too late')],
    ['not-kept', ([type, event], reply) => type === 'EVENT' && [reply('OK', event.id, true, '')]],
    ['junk', endless],
    ['junk', (_, __, socket) => [socket.send(Buffer.alloc(10))]],
  ])('it is found %s, and one good relay is enough', async (problem, meddle) => {
    const relays = [Object.assign(await relay(), { meddle }), await relay()];
    const [work, home] = [await paired(1, CODE, relays), await paired(2, CODE, relays)];
    await begin(work.store, SEASONS);
    for (const device of [work, home]) await device.sync();
    expect([work.problems(), stopIn(work.store)]).toEqual([[problem, undefined], undefined]);
    expect(home.store.gameAt(SEASONS)).toEqual(work.store.gameAt(SEASONS));
    await expect.poll(() => relays[0].openSockets(), PATIENTLY).toBe(0);
  });

  test('a slow one holds up no other, and is given up', async () => {
    const [slow, good] = [Object.assign(await relay(), { meddle: () => true }), await relay()];
    const device = await paired(1, CODE, [slow, good]);
    let isOver = false;
    const syncing = device.call('now').finally(() => (isOver = true));
    await expect.poll(() => device.state().relays[good.url]?.holds, PATIENTLY).toBeDefined();
    expect(isOver).toBe(false);
    const hasty = await paired(2, CODE, [slow], { timeoutMs: 100 });
    await hasty.sync();
    expect(hasty.problems()).toEqual(['timeout']);
    await slow.stop();
    await syncing;
  });

  test.each([
    ['refuses', (id) => ['CLOSED', id, 'auth-required: sign in first']],
    ['shows nothing to', (id) => ['EOSE', id]],
  ])('one that %s a stranger is signed in to', async (_, answer) => {
    const server = await relay({ signsIn: true });
    server.meddle = ([type, about], reply, socket) =>
      !server.isSignedIn(socket) &&
      type !== 'AUTH' && [
        reply(...(type === 'EVENT' ? ['OK', about.id, false, 'auth-required: no'] : answer(about))),
      ];
    const [work, home] = [await paired(1, CODE, [server]), await paired(2, CODE, [server])];
    await begin(work.store, SEASONS);
    for (const device of [work, home]) await device.sync();
    expect([home.problems(), home.store.gameAt(SEASONS)]).toEqual([[undefined], work.store.gameAt(SEASONS)]);
  });

  test('events that are altered, foreign, oversized or unpack without end are passed over', async () => {
    const server = await relay();
    const [work, stranger, home] = [
      await paired(1, CODE, [server]),
      await paired(2, makeCode(), [server]),
      await paired(3, CODE, [server]),
    ];
    await begin(work.store, SEASONS);
    await begin(stranger.store, CLOVERS);
    await work.sync();
    const [own] = await server.events();
    await stranger.sync();
    const bodies = [
      Buffer.alloc(20_000_000),
      '[]',
      JSON.stringify({
        title: 'Odd',
        entries: [
          ['v3/game/czarina', 7],
          ['v3/results/czarina', [0, '?']],
        ],
      }),
    ];
    await visit(reading, { address: server.url, code: CODE }, async (mailbox) => {
      for (const [n, body] of bodies.entries())
        await mailbox.write({ name: `0123abcd/${n}`, at: Date.now(), bytes: gzipSync(body) });
    });
    const forged = [
      { ...own, created_at: own.created_at + 1 },
      { ...own, sig: [...own.sig].reverse().join('') },
      { ...own, padding: 'x'.repeat(80_000) },
      ...(await server.events()).filter(({ id }) => id !== own.id),
      ...[null, 'text', {}],
    ];
    server.meddle = ([type, id], reply) =>
      type === 'REQ' && [forged.map((event) => reply('EVENT', id, event)), reply('EOSE', id)];
    await home.sync('look');
    expect(Object.keys(home.storage.items).filter((key) => key.startsWith('v'))).toEqual([]);
    expect(Object.values(home.state().others).map(({ title }) => title)).toEqual(['Odd']);
  });

  test('a wrong clock is named, and does no harm once it is put right', async () => {
    const [strict, lax] = [await relay(), await relay()];
    strict.meddle = ([type, event], reply) =>
      type === 'EVENT' &&
      event.created_at > Date.now() / 1000 + 900 && [
        reply('OK', event.id, false, 'invalid: created_at too late'),
      ];
    for (const server of [strict, lax]) {
      const [wrong, other] = [await paired(1, CODE, [server]), await paired(2, CODE, [server])];
      wrong.time += 365 * DAY;
      await begin(wrong.store, SEASONS);
      await wrong.sync();
      expect(stopIn(wrong.store)?.problem).toBe(server === strict ? 'clock' : undefined);
      wrong.time = Date.now();
      await move(wrong.store, SEASONS);
      await wrong.sync('leave');
      await other.sync('look');
      expect([stopIn(wrong.store), other.store.gameAt(SEASONS)]).toEqual([
        undefined,
        wrong.store.gameAt(SEASONS),
      ]);
    }
  });

  test('one that reads but drops every write stays failed, and a look does not put off its next try', async () => {
    const server = Object.assign(await relay(), {
      meddle: ([type], _, socket) => type === 'EVENT' && [socket.terminate()],
    });
    const device = await paired(1, CODE, [server]);
    await device.sync();
    await device.call('look');
    expect(device.problems()).toEqual(['unreachable']);
    server.meddle = undefined;
    await device.call('leave');
    expect(device.problems()).toEqual([undefined]);
  });

  test('failures back off, and are told only after a day of them', async () => {
    const server = Object.assign(await relay(), { meddle: refusing('rate-limited: slow down') });
    const device = await paired(1, CODE, [server]);
    const passHours = async (hours: number) => {
      for (let n = 0; n < hours * 12; n++) await device.call('leave').then(() => device.pass(5 * MINUTE));
    };
    await passHours(23);
    expect([stopIn(device.store), server.writes().length < 32]).toEqual([undefined, true]);
    await passHours(2);
    await device.sync('look');
    expect(stopIn(device.store)).toEqual({ route: 'pairing', problem: 'no-relay' });
    server.meddle = undefined;
    await passHours(2);
    expect(stopIn(device.store)).toBeUndefined();
  });
});

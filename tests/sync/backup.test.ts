import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeGame, SLOTS } from '@/lib/progress/games';
import { exportBackup, importBackup } from '@/lib/sync/backup';
import { describeImport } from '@/lib/text/imports';
import { fixture } from '@/tests/fixtures';
import { devices, send } from '@/tests/progress/devices';
import { begin, draws, move, playOn, Profile, SEASONS, settled, win, winOne } from '@/tests/progress/support';

const BACKUP = fixture('backup-v1.json');
const { records: RECORDS } = JSON.parse(BACKUP);
const INDENTED = JSON.stringify(JSON.parse(BACKUP), null, '\t');

const fileOf = (records) => JSON.stringify({ fourfold: 1, records });

async function imported(content, profile = new Profile()) {
  const outcome = await importBackup(profile, content);
  return { profile, ...describeImport(outcome) };
}

test('an import says what it added, and a second adds nothing', async () => {
  const { profile, text } = await imported(BACKUP);
  expect(text).toBe(
    'Added 6 games played, 5 wins, 2 daily challenges and 2 games in progress. Updated 11 settings.',
  );
  const writes = profile.storage.writes.length;
  expect(await imported(BACKUP, profile)).toMatchObject({
    ok: true,
    text: expect.stringContaining('Nothing new'),
  });
  expect(profile.storage.writes).toHaveLength(writes);
});

test('a backup offers what was reset or removed since, and brings it back on every device', async () => {
  const { all, sync } = await devices();
  const [{ store }, other] = all;
  for (const nth of [0, 1]) await winOne(store, SEASONS, 1000, nth);
  await store.changeShortcuts({ add: { name: 'A', address: 'https://a.example' } });
  const read = (of) => [of.stats('four-seasons'), of.shortcuts];
  const [backup, before] = [await exportBackup(all[0]), read(store)];
  await store.resetStats();
  await store.changeShortcuts({ remove: store.shortcuts.shown[0] });
  await sync();
  const offer = await imported(backup, all[0]);
  expect(offer.text).toBe(
    'Some of that progress has since been reset or removed here: 2 games played and 1 link.',
  );
  expect(describeImport(await offer.restore())).toEqual({
    ok: true,
    text: 'Added 2 games played, 2 wins and 1 link.',
  });
  await sync();
  expect([read(store), read(other.store)]).toEqual([before, before]);
  expect(await imported(backup, all[0])).toMatchObject({
    text: expect.stringContaining('Nothing new'),
    restore: undefined,
  });
});

test('an import tells a game that was played on from a new one, and another device’s own reset from a loss', async () => {
  const [one, two] = (await devices()).all;
  await winOne(two.store, SEASONS);
  await winOne(one.store, SEASONS, 1000, 1);
  await one.store.resetStats();
  await playOn(one.store, draws(7, 1));
  expect(describeImport(await send(one, two)).text).toBe(
    'Added 1 game in progress and the moves of 1 finished game.',
  );
  await move(one.store, SEASONS);
  expect(describeImport(await send(one, two)).text).toBe('Updated 1 game in progress.');
});

test('an old backup does not reverse a reset unasked, and one that carries a reset says so', async () => {
  const { profile } = await imported(BACKUP);
  const other = (await imported(BACKUP)).profile;
  const store = await profile.open();
  await store.resetStats();
  await imported(BACKUP, profile);
  await settled();
  expect(store.stats('four-seasons').played).toBe(0);
  expect((await imported(await exportBackup(profile), other)).text).toContain('carried a reset');
});

test('a backup holds set-aside games and history, and brings back none that has moved on since', async () => {
  const profile = new Profile();
  const store = await profile.open();
  await begin(store, SEASONS);
  await playOn(store, draws(7, 3));
  await playOn(store, draws(8, 1));
  const backup = await exportBackup(profile);
  const copy = await imported(backup, new Profile(2));
  expect(copy.text).toBe(
    'Added 2 games played, 1 game in progress, 2 set-aside games and the moves of 2 finished games.',
  );
  const spoilt = JSON.parse(backup);
  spoilt.finished[0].game.position = 'junk';
  expect((await imported(JSON.stringify(spoilt))).text).toContain('Skipped 1 damaged record');
  const other = await copy.profile.open();
  expect([other.setAside.map(({ game }) => game), other.history]).toEqual([
    store.setAside.map(({ game }) => game),
    store.history,
  ]);

  await store.resume(store.setAside[1]);
  await win(store, SEASONS);
  await store.resume(store.setAside[1]);
  await move(store, SEASONS);
  expect((await imported(backup, profile)).text).toContain('Nothing new');
});

test('what belongs to this device is neither exported nor imported', async () => {
  const profile = new Profile();
  const local = {
    'local/v1/webdav': { password: 'secret' },
    'local/v1/setting/covered': { stamp: 1, value: true },
  };
  expect((await imported(fileOf(local))).profile.storage.writes).toEqual([]);
  profile.storage.put(local);
  expect(await exportBackup(profile)).toBe('{"fourfold":1,"asides":[],"finished":[],"records":{}}\n');
});

test.each([
  ['a byte-order mark', `\uFEFF${BACKUP}`],
  ['indentation and CRLF', `\r\n${INDENTED.replaceAll('\n', '\r\n')}\r\n`],
  ['its fields in another order', JSON.stringify({ records: RECORDS, fourfold: 1 })],
  ['its long line wrapped', BACKUP.replace(/.{76}/g, '$&\r\n')],
])('a backup saved with %s imports like a clean one', async (_, content) => {
  const [clean, saved] = [await imported(BACKUP), await imported(content)];
  expect([saved.text, saved.profile.storage.items]).toEqual([clean.text, clean.profile.storage.items]);
});

test.each([
  ['nothing', ' \n', 'is empty'],
  ['half a backup', BACKUP.slice(0, 900), 'cut short'],
  ['half an indented backup', INDENTED.slice(0, 450), 'cut short'],
  ['other JSON', '{"name":"fourfold","records":{}}', 'not a Fourfold backup'],
  ['a backup under a comment', `// mine\n${BACKUP}`, 'has been edited'],
  ['a list', '[1]', 'not a Fourfold backup'],
  ['null', 'null', 'not a Fourfold backup'],
  ['a web page', '<!doctype html>', 'not a Fourfold backup'],
  ['a later format', '{"fourfold":2}', 'newer version'],
  ['over 5 MB', BACKUP.padEnd(5_000_001), 'over 5 MB'],
  ['thousands of records', fileOf({ ...Array(2001).fill(0) }), 'far more records'],
])('a file of %s is refused with the cause', async (_, content, cause) => {
  const { ok, text, profile } = await imported(content);
  expect([ok, text, profile.storage.writes]).toEqual([false, expect.stringContaining(cause), []]);
});

test('a failed write is reported', async () => {
  const profile = new Profile();
  profile.storage.failing.set = true;
  expect(await imported(BACKUP, profile)).toMatchObject({
    ok: false,
    text: expect.stringContaining('disk is full'),
  });
});

describe('records that cannot be used', () => {
  const GAME = 'v1/game/four-seasons';
  const PAGE = Object.keys(RECORDS).find((key) => key.includes('ledger'));
  const game = (fields) => ({ ...RECORDS[GAME], game: { ...RECORDS[GAME].game, ...fields } });

  test.each([
    ['a billion games', PAGE, { ...RECORDS[PAGE], started: 1e9 }],
    ['a million wins', PAGE, { ...RECORDS[PAGE], won: '_'.repeat(1e6) }],
    ['a stowaway field', PAGE, { ...RECORDS[PAGE], constructor: 'x'.repeat(1e5) }],
    ['a million turns', GAME, game({ turns: '--'.repeat(1e6) })],
    ['markup for a date', GAME, game({ daily: '<img src=x>' })],
    ['a day that never was', GAME, game({ daily: '2026-02-31' })],
    ['an endless clock', GAME, game({ elapsed: 1e300 })],
    ['a long list', 'v1/recent/four-seasons', Array(1e5).fill([1, 1, 'aaaaaaaa.1'])],
  ])('one with %s is skipped, and the rest imports', async (_, key, value) => {
    const { text, profile } = await imported(fileOf({ ...RECORDS, [key]: value }));
    const { [key]: skipped, ...rest } = RECORDS;
    expect(text).toContain('Skipped 1 damaged record.');
    expect(skipped).toBeDefined();
    expect(profile.storage.items).toEqual((await imported(fileOf(rest))).profile.storage.items);
  });

  test('deep nesting is skipped, and newer records are kept', async () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    const { text } = await imported(
      `{"fourfold":1,"records":{"v4/game":1,"v1/setting/season":{"stamp":1,"value":${deep}}}}`,
    );
    expect(text).toContain('Skipped 1 damaged record. Kept 1 record from a newer version');
  });
});

describe('arbitrary and mutated files', () => {
  /** Refused whole, or merged so that everything stored is sound and play goes on. */
  async function expectHarmless(content) {
    const { ok, text, profile } = await imported(content);
    expect(text).not.toContain('could not be added');
    if (!ok) return void expect(profile.storage.writes).toEqual([]);
    const store = await profile.open();
    for (const slot of SLOTS)
      expect(
        Object.values(store.gameAt(slot)?.position ?? [Array(52)]).flatMap((pile) => [...pile]),
      ).toHaveLength(52);
    await begin(store, SEASONS);
    const before = store.stats('four-seasons');
    await win(store, SEASONS);
    expect(() => store.history.forEach(({ game }) => decodeGame(game))).not.toThrow();
    const reopened = await profile.open();
    await settled();
    expect(reopened.notices).not.toContain('damaged');
    expect(reopened.stats('four-seasons')).toMatchObject({ played: before.played + 1, won: before.won + 1 });
  }

  const check = (content, numRuns) =>
    fc.assert(fc.asyncProperty(content, expectHarmless), { seed: 6, numRuns });

  // The marathon would take most of the time.
  const SMALL = { ...RECORDS, 'v1/game/four-leaf-clovers': undefined };

  function pathsIn(value, path = []) {
    const children = typeof value === 'object' ? Object.keys(value) : [];
    return [path, ...children.flatMap((child) => pathsIn(value[child], [...path, child]))];
  }

  test('any text, and any JSON', () => {
    const records = fc.dictionary(fc.constantFrom(...Object.keys(RECORDS), '__proto__'), fc.jsonValue());
    return check(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), records.map(fileOf)), 90);
  });

  test('a backup with characters replaced', () => {
    const text = fileOf(SMALL);
    const edit = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(3), fc.stringMatching(/^[\w"]{0,2}$/));
    return check(
      edit.map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut)),
      80,
    );
  });

  test.each([2, 3])('a backup of format %i with one value replaced', async (format) => {
    const old = fixture('backup-v2.json');
    const file = JSON.parse(format === 2 ? old : await exportBackup((await imported(old)).profile));
    const extreme = fc.constantFrom(0, -1, 8.64e15, '', 'zzzzzzzzzzzz', ',,,,zzzzzzzz', true, null, [], {});
    const edit = fc.tuple(fc.noBias(fc.constantFrom(...pathsIn(file).slice(2))), extreme);
    const content = edit.map(([path, value]) => {
      const copy = structuredClone(file);
      path.slice(0, -1).reduce((parent, child) => parent[child], copy)[path.at(-1)] = value;
      return JSON.stringify(copy);
    });
    return check(content, 150);
  });

  test('a backup with one value replaced', () => {
    const extreme = fc.constantFrom(0, -1, 0.5, 4096, 8.64e15, 2 ** 53, '', true, null, [], {});
    const edit = fc.tuple(
      fc.noBias(fc.constantFrom(...pathsIn(SMALL).slice(1))),
      fc.oneof(extreme, fc.nat()),
    );
    const content = edit.map(([path, value]) => {
      const records = structuredClone(SMALL);
      path.slice(0, -1).reduce((parent, child) => parent[child], records)[path.at(-1)] = value;
      return fileOf(records);
    });
    return check(content, 100);
  });
});

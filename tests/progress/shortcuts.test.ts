import { describe, expect, test } from 'vitest';
import { monogramOf } from '@/components/shortcuts/monogram';
import { readTypedLink } from '@/components/shortcuts/typed-link';
import { peek } from '@/lib/progress/peek';
import { hrefOf, parseLink } from '@/lib/progress/shortcuts';
import { exportBackup } from '@/lib/sync/backup';
import { describeImport } from '@/lib/text/imports';
import { devices, restore, send } from './devices';

describe('an address as people type it', () => {
  test.each([
    [' Example.org/news ', 'https://example.org/news'],
    ['HTTPS://Example.org', 'https://example.org/'],
    ['http://example.org/a b?q=1#top', 'http://example.org/a%20b?q=1#top'],
    ['https:example.org', 'https://example.org/'],
    ['https//example.org', 'https://example.org/'],
    ['https://http://example.org', 'http://example.org/'],
    ['//example.org', 'https://example.org/'],
    ['example.org:8443/x', 'https://example.org:8443/x'],
    ['café.fr/été', 'https://xn--caf-dma.fr/%C3%A9t%C3%A9'],
    ['ｅｘａｍｐｌｅ。org', 'https://example.org/'],
    ['\u200b“example.org”\u00a0\n', 'https://example.org/'],
    ['example.org/?next=https://example.com', 'https://example.org/?next=https://example.com'],
    ['medium.com/@someone', 'https://medium.com/@someone'],
    ['localhost', 'http://localhost/'],
    ['localhost:3000', 'http://localhost:3000/'],
    ['192.168.1.1', 'http://192.168.1.1/'],
    ['[::1]:8080', 'http://[::1]:8080/'],
    ['nas/', 'http://nas/'],
    ['printer.local', 'http://printer.local/'],
    ['nas.home.arpa', 'http://nas.home.arpa/'],
    ['fritz.box', 'http://fritz.box/'],
    ['ｅｘａｍｐｌｅ．ｏｒｇ', 'https://example.org/'],
    ['ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｏｒｇ／ｎｅｗｓ', 'https://example.org/news'],
    ['example.org/（ａ）', 'https://example.org/%EF%BC%88%EF%BD%81%EF%BC%89'],
    ['https://example.org/news).', 'https://example.org/news'],
    ['(example.org/news),', 'https://example.org/news'],
    ['「https://example.org/news」。', 'https://example.org/news'],
    ['https://example.org/Patience_(game)).', 'https://example.org/Patience_(game)'],
    ['http://[::1]', 'http://[::1]/'],
  ])('%j leads to %s', (address, href) => {
    const link = readTypedLink({ name: 'A site', address });
    expect(hrefOf(link)).toBe(href);
    expect(parseLink(link)).toEqual(link);
  });

  test.each([
    [' \u200b', 'missing'],
    ['news', 'not-an-address'],
    ['my news.org', 'not-an-address'],
    ['https://', 'not-an-address'],
    ['...', 'not-an-address'],
    ['www.', 'not-an-address'],
    ['https://www.', 'not-an-address'],
    ['example..org', 'not-an-address'],
    ['/home/me/page.html', 'not-an-address'],
    ['example.org:99999', 'not-an-address'],
    ['javascript:alert(1)', 'not-web'],
    [' Java\tScript:alert(1)', 'not-web'],
    ['data:text/html,hello', 'not-web'],
    ['file:///notes.txt', 'not-web'],
    ['chrome://settings', 'not-web'],
    ['mailto:me@example.org', 'not-web'],
    ['https://me:secret@example.org', 'holds-password'],
    [`example.org/${'a'.repeat(2000)}`, 'long-address'],
  ])('%j is refused', (address, problem) => {
    expect(readTypedLink({ name: 'A site', address })).toEqual({ problem });
  });

  test('a site is named in its own script, and an address that was stored keeps its last mark', () => {
    expect(readTypedLink({ name: '', address: 'https://xn--e1afmkfd.xn--p1ai/' }).name).toBe('пример.рф');
    const stored = { name: 'Firm', address: 'https://example.org/Firm_Inc.' };
    expect([parseLink(stored), readTypedLink(stored, stored.address)]).toEqual([stored, stored]);
  });

  test('a name is tidied, measured in characters, and taken from the site if there is none', () => {
    const named = (name: string) => parseLink({ name, address: 'www.café.fr/menu' });
    expect(named('  The\n menu ').name).toBe('The menu');
    expect(named(' \u200b').name).toBe('café.fr');
    expect(named('🍀'.repeat(60)).name).toBe('🍀'.repeat(60));
    expect(named('a'.repeat(61))).toEqual({ problem: 'long-name' });
  });
});

test.each([
  ['GitHub', 'G'],
  ['Google Drive – shared', 'GD'],
  ['en.wikipedia.org', 'W'],
  ['192.168.1.1', '1'],
  ['🎵 Music', '🎵'],
  ['🏳️‍🌈 Club', '🏳️‍🌈'],
  ['👩🏽‍🚀Space', '👩🏽‍🚀'],
  ['🇩🇪 Post', '🇩🇪'],
  ['Site 2', 'S'],
  ['« école »', 'É'],
  ['...', '♠'],
])('the tile of %j shows %s', (name, monogram) => {
  expect(monogramOf(name)).toBe(monogram);
});

const link = (name: string) => ({ name, address: `https://${name}.example` });
const names = ({ store }) => store.shortcuts.shown.map(({ name }) => name).join(' ');
const find = ({ store }, name: string) => store.shortcuts.shown.find((each) => each.name === name);
const change = ({ store }, what) => store.changeShortcuts(what);
async function add(device, list: string) {
  for (const name of list.split(' ')) await change(device, { add: link(name) });
}
const TWELVE = 'a b c d e f g h i j k l';

test('shortcuts are added, edited, moved, removed and put back, and the first frame knows of them', async () => {
  const [one] = (await devices(1)).all;
  const hasRoom = () => peek(one.storage.items).hasShortcuts;
  expect(hasRoom()).toBe(false);
  await add(one, 'a b c');
  await change(one, { move: find(one, 'c'), to: 0 });
  await change(one, { edit: find(one, 'a'), to: link('z') });
  await change(one, { edit: find(one, 'b'), to: { ...link('b'), name: 'y' } });
  expect([names(one), hasRoom()]).toEqual(['c z y', true]);
  const removed = find(one, 'z');
  await change(one, { remove: removed });
  expect(names(one)).toBe('c y');
  await change(one, { add: removed, place: removed.place });
  await add(one, 'c');
  expect(names({ store: await one.open() })).toBe('c z y c');
  for (const each of one.store.shortcuts.shown) await change(one, { remove: each });
  expect(hasRoom()).toBe(false);
});

test('edits on two devices both survive, and a site added on both is there once', async () => {
  const { all, sync } = await devices();
  const [one, two] = all;
  await add(one, 'a b c');
  await sync();
  await change(one, { edit: find(one, 'a'), to: { ...link('a'), name: 'first' } });
  await change(one, { remove: find(one, 'b') });
  await add(one, 'd both');
  await change(two, { move: find(two, 'a'), to: 2 });
  await add(two, 'e both');
  await sync();
  expect(all.map(names)).toEqual(['c first d e both', 'c first d e both']);
});

test('a removal takes only what its device knew of', async () => {
  const { all, sync } = await devices(3);
  const [one, two, three] = all;
  await add(two, 'a');
  await add(one, 'a');
  await change(one, { remove: find(one, 'a') });
  await send(one, two);
  expect(names(two)).toBe('a');
  await add(three, 'a');
  await send(three, two);
  await change(three, { remove: find(three, 'a') });
  await sync();
  expect(all.map(names)).toEqual(['a', 'a', 'a']);

  await change(one, { remove: find(one, 'a') });
  expect(describeImport(await send(one, two)).text).toBe('Removed 1 link, as on the other device.');
});

test('an import says that it renamed or moved shortcuts', async () => {
  const [one, two] = (await devices()).all;
  await add(one, 'a b c');
  await send(one, two);
  await change(one, { edit: find(one, 'a'), to: { ...link('a'), name: 'first' } });
  await change(one, { move: find(one, 'c'), to: 1 });
  expect(describeImport(await send(one, two)).text).toBe('Updated 3 links.');
});

test('an old backup does not bring back a removed shortcut unasked', async () => {
  const [one, two] = (await devices()).all;
  await add(one, 'a b');
  const backup = await exportBackup(one);
  expect(describeImport(await restore(two, backup)).text).toBe('Added 2 links.');
  await change(two, { remove: find(two, 'a') });
  await restore(two, backup);
  expect(names(two)).toBe('b');
});

test('a thirteenth from sync displaces nothing, is named with its cause, and shows when there is room', async () => {
  const { all, sync } = await devices();
  const [one, two] = all;
  await add(two, 'early');
  await add(one, TWELVE);
  await sync();
  expect(all.map(names)).toEqual([TWELVE, 'early a b c d e f g h i j k']);
  expect(one.store.notices).toEqual(['shortcuts']);
  expect(one.store.shortcuts.leftOut).toMatchObject([{ name: 'early', problem: 'full' }]);

  await one.store.dismissNotice('shortcuts');
  await sync();
  expect(one.store.notices).toEqual([]);

  const removed = find(one, 'c');
  await change(one, { remove: removed });
  expect(names(one)).toBe('early a b d e f g h i j k l');
  await change(one, { add: removed, place: removed.place });
  expect(names(one)).toBe(TWELVE);
});

test('a thirteenth from a file is named in the answer', async () => {
  const [one, two] = (await devices()).all;
  await add(two, 'early');
  await add(one, TWELVE);
  expect(describeImport(await send(two, one)).text).toBe(
    '1 link was left out. There is room for only 12 links. Remove one to make room.',
  );
  expect(names(one)).toBe(TWELVE);
});

test.each([
  ['"https://a.example"', '"javascript:alert(1)"', 'A link can lead only to an http or https address.'],
  ['"https://a.example"', '7', 'A link needs an address.'],
  ['"https://a.example"', `"https://a.example/${'x'.repeat(9000)}"`, 'at most 2,000 characters'],
  ['"name":"a"', `"name":"${'x'.repeat(61)}"`, 'A name can be at most 60 characters long.'],
])('a bad link in a file is refused with the cause, and replaces nothing (%#)', async (good, bad, cause) => {
  const [one, two] = (await devices()).all;
  await add(one, 'a b');
  const backup = (await exportBackup(one)).replace(good, bad);
  for (const device of [one, two])
    expect(describeImport(await restore(device, backup)).text).toContain(cause);
  expect([one, two].map(names)).toEqual(['a b', 'b']);
  expect(await exportBackup(two)).not.toContain(`:${bad},`);
});

test('a bad link from sync is never shown, and is reported', async () => {
  const { all, cloud, sync } = await devices(1);
  const value = { name: 'Bad', address: 'javascript:alert(1)' };
  cloud.put({ 'v2/shortcut/bad': { at: 1, seen: [['00000000', 1]], value } });
  await sync();
  expect(all[0].store.shortcuts).toMatchObject({ shown: [], leftOut: [{ problem: 'not-web' }] });
  expect(all[0].store.notices).toEqual(['shortcuts']);
  expect(peek(all[0].storage.items).hasShortcuts).toBe(false);
});

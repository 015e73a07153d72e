import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { whatWasPasted } from '@/lib/page/paste';
import { exportBackup, exportText, importBackup, importText } from '@/lib/sync/backup';
import { unpack } from '@/lib/sync/streams';
import { describeImport } from '@/lib/text/imports';
import { begin, CLOVERS, dealt, Profile, SEASONS, settled, win, winOne } from '@/tests/progress/support';

const source = new Profile();
const store = await source.open();
await winOne(store, CLOVERS);
for (const nth of [0, 1]) await begin(store, SEASONS, nth);
const [TEXT, BACKUP] = [await exportText(source), await exportBackup(source)];

const wrapped = (width, before = '') =>
  TEXT.match(new RegExp(`.{1,${width}}`, 'g'))
    .map((line) => before + line)
    .join('\r\n');

async function pasted(text) {
  const profile = new Profile(2);
  return { profile, ...describeImport(await importText(profile, text)) };
}

test.each([
  ['as it was copied', TEXT],
  ['wrapped', wrapped(72)],
  ['wrapped through its markers', wrapped(7)],
  ['quoted twice', `On Friday I wrote:\n${wrapped(70, '> > ')}\nThanks`],
  ['quoted with initials', wrapped(70, ' JS> ')],
  ['in a fence', `\`\`\`text\n${wrapped(80)}\n\`\`\``],
  ['with words around it', `Here is my Fourfold: “${TEXT}”. Have fun: END`],
  ['with invisible breaks', TEXT.replace(/.{30}/g, '$&\u200b\u00ad\u00a0')],
  ['below a quoted scrap of itself', `> ${TEXT.slice(0, 60)}…\n\n${TEXT}`],
  ['as the contents of a backup', BACKUP],
])('progress pasted %s merges as a backup does', async (_, text) => {
  const expected = new Profile(2);
  await importBackup(expected, BACKUP);
  const { ok, profile } = await pasted(text);
  expect([ok, await exportBackup(profile)]).toEqual([true, await exportBackup(expected)]);
  expect((await profile.open()).arrival.route).toBe('paste');
});

test('a pasted game comes to the table, in front of any that was played later', async () => {
  const profile = new Profile(2);
  const own = await profile.open();
  profile.time += 60_000;
  await begin(own, CLOVERS);
  await own.deal(dealt(SEASONS, 5));
  expect((await importText(profile, TEXT)).slot).toEqual(SEASONS);
  await settled();
  expect(own.gameAt(own.openingSlot)).toEqual(store.gameAt(SEASONS));
  await begin(own, SEASONS, 2);
  const later = own.gameAt(SEASONS);
  await importText(profile, TEXT);
  await settled();
  expect([own.gameAt(SEASONS), own.setAside[0].game]).toEqual([store.gameAt(SEASONS), later]);
  await win(own, SEASONS);
  expect((await importText(profile, TEXT)).slot, 'but not once it has been won').toBeUndefined();
});

const packed = (content) => `FOURFOLD1:${gzipSync(content).toString('base64')}:ENDFOURFOLD`;

test.each([
  ['its end cut off', TEXT.slice(0, -40), 'cut short'],
  ['its start cut off', TEXT.slice(40), 'cut short'],
  ['a line missing', TEXT.slice(0, 200) + TEXT.slice(272), 'missing or was changed'],
  [
    'a letter changed',
    TEXT.slice(0, 200) + (TEXT[200] === 'A' ? 'B' : 'A') + TEXT.slice(201),
    'missing or was changed',
  ],
  ['nothing between its markers', 'FOURFOLD1::ENDFOURFOLD', 'missing or was changed'],
  ['a shopping list', 'milk, eggs', 'not Fourfold progress'],
  ['a later format', TEXT.replace('FOURFOLD1', 'FOURFOLD2'), 'newer version'],
  ['something else packed', packed('{"shopping":1}'), 'not a Fourfold backup'],
  ['far too much in it', `${TEXT} ${'and so on '.repeat(600_000)}`, 'over 5 MB'],
  ['too many copies in it', Array.from({ length: 21 }, (_, n) => packed(String(n))).join(), 'over 20 copies'],
  ['far too much packed', packed(Buffer.alloc(50_000_000)), 'over 5 MB'],
])('a text with %s is refused with the cause, and changes nothing', async (_, text, cause) => {
  const { ok, text: said, profile } = await pasted(text);
  expect([ok, said, profile.storage.writes]).toEqual([false, expect.stringContaining(cause), []]);
});

test('a mail that holds two texts merges both', async () => {
  const other = new Profile(3);
  await winOne(await other.open(), CLOVERS, 1000, 1);
  const { profile, text } = await pasted(`${TEXT}\n\nOn Friday I wrote:\n> ${await exportText(other)}`);
  expect([(await profile.open()).stats('four-leaf-clovers').won, text]).toEqual([
    2,
    expect.stringContaining('2 wins'),
  ]);
});

test('a mail whose newest text is cut says so, and a quoted scrap of a whole one does not', async () => {
  const cut = packed(String(Math.PI).repeat(3)).slice(0, -20);
  expect((await pasted(`${cut}\n> ${TEXT}`)).text).toContain('could not be read');
  expect((await pasted(`${TEXT}\n> ${TEXT.slice(0, 60)}…`)).text).not.toContain('could not be read');
});

test('a text is unpacked in slices, and no further than its limit needs', async () => {
  const bytes = new Uint8Array(gzipSync(Buffer.alloc(50_000_000)));
  const slices: number[] = [];
  const watched = {
    length: bytes.length,
    slice: (from, to) => (slices.push(to - from), bytes.slice(from, to)),
  };
  expect((await unpack(watched, 1000)).length).toSatisfy((length) => length > 1000 && length < 3_000_000);
  expect(new Set(slices)).toEqual(new Set([2048]));
});

test.each([
  ['other', 'a number', '617'],
  ['other', 'an address', 'https://example.com/Fourfold'],
  ['other', 'the name on every line', 'Fourfold\n'.repeat(55_000)],
  ['result', 'a result', 'Fourfold: I won. Deal four-seasons/1'],
  ['progress', 'a scrap of progress', TEXT.slice(0, 30)],
  ['progress', 'a backup', BACKUP],
])('a paste is of the kind %s if it is %s', (kind, _, text) => {
  expect(whatWasPasted(text).kind).toBe(kind);
});

import { expect, test } from 'vitest';
import { transact } from '@/lib/progress/exchange';
import { gameKey } from '@/lib/progress/games';
import { CLOSING_NOTE_KEY } from '@/lib/progress/leftovers';
import { exportBackup } from '@/lib/sync/backup';
import { restore } from './devices';
import { begin, CLOVERS, deal, dealt, move, Profile, SEASONS, settled, win } from './support';

/** A tab, one move and 100 ms into a game, does something and closes before it can save. Then another opens. */
async function afterClosing(act, { livesToSave = false } = {}) {
  const profile = new Profile();
  let isAlive = true;
  const lock = (task) => (isAlive ? profile.lock(task) : new Promise(() => undefined));
  const tab = await Object.assign(Object.create(profile), { lock }).open();
  await begin(tab, SEASONS);
  await tab.spend(SEASONS, 100);
  isAlive = livesToSave;
  act(tab);
  const [note, shown] = [JSON.parse(JSON.stringify(tab.closingNote())), tab.gameAt(SEASONS)];
  await settled();
  return { profile, note, shown, next: await profile.open() };
}

function timeAndMoves(tab) {
  void tab.spend(SEASONS, 250);
  void move(tab, SEASONS);
  void move(tab, SEASONS);
}

test.each([false, true])(
  'a closed tab’s moves and time count once (it lived to save: %s)',
  async (livesToSave) => {
    const { note, shown, next } = await afterClosing(timeAndMoves, { livesToSave });
    expect(next.gameAt(SEASONS).moves).toBe(livesToSave ? 3 : 1);
    for (let times = 0; times < 2; times++) {
      await next.applyClosingNote(note);
      expect(next.gameAt(SEASONS)).toEqual(shown);
    }
    expect([shown.elapsed, next.setAside, next.closingNote()]).toEqual([350, [], []]);
  },
);

test.each([
  ['a win', (tab) => void win(tab, SEASONS), { played: 1, won: 1 }, 0],
  [
    'a move in a new deal',
    (tab) => [deal(tab, dealt(SEASONS)), move(tab, SEASONS)],
    { played: 1, won: 0 },
    1,
  ],
])('%s is left behind too, and counts once', async (_, act, stats, asides) => {
  const { note, shown, next } = await afterClosing(act);
  await next.applyClosingNote(note);
  await next.applyClosingNote(note);
  expect(next.gameAt(SEASONS)).toEqual(shown);
  expect(next.stats('four-seasons')).toMatchObject(stats);
  expect([next.setAside.length, next.history.length]).toEqual([asides, 1]);
});

test('another device gets the moves, though no page opens here again', async () => {
  const { profile, note, shown } = await afterClosing(timeAndMoves);
  profile.storage.put({ [CLOSING_NOTE_KEY]: note });
  const other = new Profile(2);
  await restore(other, await exportBackup(profile));
  expect((await other.open()).gameAt(SEASONS)).toEqual(shown);
});

test('a note that is found after later play does not undo it', async () => {
  const { profile, note, shown, next } = await afterClosing(timeAndMoves);
  profile.time += 5000;
  await begin(next, SEASONS, 1);
  await begin(next, CLOVERS);
  const later = next.gameAt(SEASONS);
  await next.applyClosingNote(note);
  expect([next.gameAt(SEASONS), next.openingSlot]).toEqual([later, CLOVERS]);
  expect(next.setAside.map(({ game }) => game)).toContainEqual(shown);
});

test('a damaged note changes nothing', async () => {
  const { profile, note, next } = await afterClosing(timeAndMoves);
  const before = profile.storage.items;
  const spoilt = note.map(([key, was]) => [key, was, { game: 'junk' }]);
  for (const damaged of [null, 'junk', [[]], spoilt, [['local/v1/webdav', null, {}]]])
    await next.applyClosingNote(damaged);
  expect(profile.storage.items).toEqual(before);
});

test('a damaged game that the background replaces from a note is kept aside, and reported', async () => {
  const { profile, note, shown } = await afterClosing(timeAndMoves);
  const { storage, lock, now } = new Profile();
  storage.put({ ...profile.storage.items, [gameKey(SEASONS)]: 'junk', [CLOSING_NOTE_KEY]: note });
  await transact({ storage, lock, now }, () => undefined);
  expect(storage.items).toMatchObject({
    [gameKey(SEASONS)]: { game: { cursor: shown.cursor } },
    [`damaged/${gameKey(SEASONS)}/1`]: 'junk',
    'local/v2/notices': { damaged: 'told' },
  });
});

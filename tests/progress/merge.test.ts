import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { play } from '@/lib/game/game';
import { afterMove, encodeGame, gameKey, LAST_PLAYED_KEY } from '@/lib/progress/games';
import { isShared, kindOf } from '@/lib/progress/kinds';
import { mergeRecords } from '@/lib/progress/merge';
import {
  addResult,
  fold,
  originsOf,
  resetResults,
  restoreResults,
  resultsIn,
  resultsKey,
  saveResults,
} from '@/lib/progress/results';
import { isValid, Records } from '@/lib/progress/storage/records';
import { choose, INSTALL_KEY } from '@/lib/progress/storage/version';
import { MANUAL } from '@/lib/rules/automatic';
import { begin, DAILY, draws, Profile, SEASONS, START, win, winOne } from './support';

const GAME = 'four-seasons';
const blank = () => new Records(kindOf, new Map());

function merged(key: string, ...copies) {
  const records = blank();
  for (const copy of copies.filter(Boolean)) mergeRecords(records, { [key]: structuredClone(copy) }, START);
  return records.get(key);
}

const choosing = (key: string) => (records, choice, moment) => choose(records, key, choice % 3, moment);

/** For each kind of synced record: a key, and what a device may do to it. */
const KINDS: Record<string, (records: Records, choice: number, moment, earlier: Records) => void> = {
  'v2/setting/season': choosing('v2/setting/season'),
  'v2/shortcut/a/place': choosing('v2/shortcut/a/place'),
  [LAST_PLAYED_KEY]: choosing(LAST_PLAYED_KEY),
  'v2/shortcut/a': (records, choice, moment) =>
    choose(
      records,
      'v2/shortcut/a',
      choice % 2 && records.get('v2/shortcut/a') ? null : { name: choice },
      moment,
    ),
  [gameKey(SEASONS)](records, choice, { now }) {
    const game = encodeGame(play(draws(1 + (choice % 2), choice % 3), 'sw', MANUAL));
    const origin = records.get(INSTALL_KEY).origin;
    records.set(
      gameKey(SEASONS),
      afterMove(records.get(gameKey(SEASONS)), { id: choice % 2, game }, origin, now),
    );
  },
  'v1/daily/four-seasons/2026'(records, choice) {
    const key = 'v1/daily/four-seasons/2026';
    mergeRecords(
      records,
      { [key]: { won: 'ABCE_'.slice(choice % 5), onTheDay: 'AB'.repeat(choice % 3) } },
      START,
    );
  },
  [resultsKey(GAME)](records, choice, moment, earlier) {
    const results = resultsIn(records, GAME);
    const oldest = results.whole.filter((each) => each.origin === originsOf(results)[choice % 2]).slice(0, 2);
    const fields = {
      deal: 1,
      group: 'easy',
      helped: false,
      replayed: false,
      again: false,
      seconds: choice,
      moves: 9,
    };
    if (choice === 0) resetResults(records);
    else if (choice === 1) restoreResults(records, earlier);
    else if (choice < 4)
      saveResults(records, GAME, fold(results, new Map(oldest.map((each) => [each.origin, each.stamp]))));
    else
      addResult(records, GAME, { ...fields, at: moment.now, game: choice % 4, won: choice % 3 > 0 }, moment);
  },
};

/** What three devices hold after each has changed a record, and heard from the others, now and then. */
const copiesOf = (key: string) =>
  fc.array(fc.tuple(fc.nat(2), fc.noBias(fc.nat(14))), { maxLength: 16, size: 'max' }).map((steps) => {
    const devices = ['a', 'b', 'c'].map(
      (letter) => new Records(kindOf, new Map([[INSTALL_KEY, { origin: letter.repeat(8) }]])),
    );
    const backups = devices.map((each) => each.copy());
    for (const [n, [who, choice]] of steps.entries()) {
      const heard = devices[choice % 3].get(key);
      if (choice < 10) KINDS[key](devices[who], choice, { now: START + n, random: 0 }, backups[who]);
      else if (heard) mergeRecords(devices[who], { [key]: heard }, START);
      if (choice % 5 === 4) backups[who] = devices[who].copy();
    }
    return devices.map((each) => each.get(key));
  });

describe.each(Object.keys(KINDS))('merging %s', (key) => {
  const holds = (law) => fc.assert(fc.property(copiesOf(key), law), { seed: 4, numRuns: 150 });

  test('is commutative and idempotent, and gives a valid record', () =>
    holds(([a, b]) => {
      const both = merged(key, a, b);
      expect(merged(key, b, a)).toEqual(both);
      expect(merged(key, both, b, a, both)).toEqual(both);
      if (both) expect(kindOf(key).accepts(structuredClone(both))).toBe(true);
    }));

  test('brings devices to agree, whichever two meet first', () =>
    holds(([a, b, c]) => {
      const [one, other] = [merged(key, a, b, c), merged(key, c, b, a)];
      const agreed = merged(key, one, other);
      expect(merged(key, agreed, a, b, c, one, other)).toEqual(agreed);
    }));
});

// A link that two devices added outlives the removal of either, so it matters whether the two removals meet first.
test.each(Object.keys(KINDS).filter((key) => key !== 'v2/shortcut/a'))('merging %s is associative', (key) => {
  const law = ([a, b, c]) =>
    void expect(merged(key, merged(key, a, b), c)).toEqual(merged(key, a, merged(key, b, c)));
  fc.assert(fc.property(copiesOf(key), law), { seed: 4, numRuns: 150 });
});

test('the laws above are held for every kind of record that syncs', async () => {
  const profile = new Profile();
  const store = await profile.open();
  await winOne(store, SEASONS);
  await begin(store, DAILY, 0, '2026-06-15');
  await win(store, DAILY);
  await store.set('season', 'winter');
  await store.changeShortcuts({ add: { name: 'A', address: 'https://a.example' } });
  const family = (key: string) => `${key.split('/', 2)}${key.endsWith('/place')}`;
  const synced = Object.keys(profile.storage.items).filter(isShared);
  expect(new Set(synced.map(family))).toEqual(new Set(Object.keys(KINDS).map(family)));
});

test('two copies of a setting come to one value, whichever device merges them and whatever its clock', () => {
  const { merge } = kindOf('v2/setting/season');
  const mark = fc.tuple(fc.constantFrom('aaaaaaaa', 'bbbbbbbb', 'cccccccc'), fc.nat(4));
  const time = fc.constantFrom(1, 2, 9e9);
  const setting = fc.record({
    at: time,
    seen: fc.uniqueArray(mark, { minLength: 1, selector: ([origin]) => origin }),
    value: fc.nat(4),
  });
  const property = fc.property(setting, setting, time, time, (a, b, here, there) => {
    expect(merge(a, b, here)).toEqual(merge(b, a, here));
    const [first, second] = [merge(a, b, here), merge(b, a, there)];
    expect(merge(first, second, here)).toEqual(merge(second, first, there));
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test('a value that has passed as a setting does not pass as a game', () => {
  const setting = { at: 1, seen: [['aaaaaaaa', 1]], value: 'winter' };
  const keys = ['v2/setting/season', gameKey(SEASONS), 'v2/setting/season'];
  expect(keys.map((key) => isValid(kindOf(key), setting))).toEqual([true, false, true]);
});

import { expect, test } from 'vitest';
import { difficultyOf } from '@/lib/progress/settings';
import { RELATIVE_IDS } from '@/lib/rules/variants';
import { exportBackup } from '@/lib/sync/backup';
import { syncWithBrowser } from '@/lib/sync/browser-sync';
import { exchange } from '@/lib/sync/webdav/exchange';
import { devices, restore } from '@/tests/progress/devices';
import { begin, SEASONS, winOne } from '@/tests/progress/support';

const NEWER = { 'v4/anything': { shape: 1 }, 'v2/game/klondike': { shape: 2 } };
const version = { at: 1, seen: [['aaaaaaaa', 1]] };

test('a newer version’s records pass between browser sync and WebDAV, and into backups', async () => {
  const {
    all: [bridge, other],
    cloud,
  } = await devices();
  let file = { fourfold: 1, records: { 'v4/from-the-server': [1] } };
  async function syncBoth() {
    await syncWithBrowser(bridge, cloud, 'pause');
    await exchange(bridge, {
      download: async () => JSON.stringify(file),
      upload: async (text) => void (file = JSON.parse(text)),
    });
    await syncWithBrowser(bridge, cloud, 'pause');
  }
  cloud.put(NEWER);
  await syncBoth();
  const all = { ...NEWER, 'v4/from-the-server': [1] };
  expect([cloud.items, file.records]).toEqual([all, all]);

  const backup = await exportBackup(bridge);
  cloud.put({ 'v4/anything': { shape: 3 } });
  file.records['v4/from-the-server'] = [2];
  await syncBoth();
  await restore(bridge, backup);
  await syncBoth();
  const changed = { ...all, 'v4/anything': { shape: 3 }, 'v4/from-the-server': [2] };
  expect([cloud.items, file.records]).toEqual([changed, changed]);

  await restore(other, backup);
  expect(JSON.parse(await exportBackup(other)).records).toEqual(all);
});

test('new settings, values, shortcuts and fields under today’s keys are kept as they are', async () => {
  const {
    all: [newer, older],
    cloud,
    sync,
  } = await devices();
  await begin(newer.store, SEASONS);
  await sync(newer);
  const current = cloud.items['v3/game/four-seasons'];
  const items = {
    'v3/game/four-seasons': { ...current, mood: 'new', game: { ...current.game, hints: 2 } },
    'v2/setting/season': { ...version, value: 'monsoon' },
    'v3/last-played': { ...cloud.items['v3/last-played'], value: 'klondike' },
    'v2/setting/sound': { ...version, value: true },
    'v2/shortcut/abc': { ...version, value: { name: 'News' } },
  };
  cloud.put(items);
  const writes = cloud.writes.length;
  await sync(older, older);
  expect([cloud.writes.length, older.store.settings.season]).toEqual([writes, 'calendar']);
  expect(older.store.gameAt(SEASONS).moves).toBe(1);
  expect(JSON.parse(await exportBackup(older)).records).toEqual(items);
});

test.each(RELATIVE_IDS)(
  '%s travels whole, and only under keys that older releases leave alone, or can read',
  async (variant) => {
    const {
      all: [one, other],
      cloud,
      sync,
    } = await devices();
    const slot = { variant, mode: 'full' };
    await one.store.set(difficultyOf(variant), 'medium');
    await winOne(one.store, slot);
    await one.store.resetStats();
    await winOne(one.store, slot, 60_000, 1);
    await begin(one.store, slot, 2);
    await sync(one, other);
    expect(other.store.gameAt(other.store.openingSlot)).toEqual(one.store.gameAt(slot));
    expect(other.store.stats(variant)).toMatchObject({ played: 1, won: 1 });
    expect(Object.keys(cloud.items).filter((key) => !/^v3\/|^v2\/setting\/difficulty\//.test(key))).toEqual(
      [],
    );
  },
);

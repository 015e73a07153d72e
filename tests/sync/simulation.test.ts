import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEASONS as THEMES } from '@/lib/progress/records/settings';
import { SLOTS } from '@/lib/progress/records/slots';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { CLOVERS, CZARINA, DAILY, SEASONS } from '@/tests/progress/support';
import type { Device } from './device';
import { NEWER, World } from './world';

const RUNS = Number(process.env.FOURFOLD_HISTORIES ?? 80);

interface Step {
  world: World;
  device: Device;
  n: number;
  slot: typeof SEASONS;
  choice: number;
}

const acting =
  (action: string) =>
  ({ world, device, slot, choice }: Step) =>
    world.act(device, slot, action, choice);

/** What can happen, and how often. */
const EVENTS: Record<string, [number, (step: Step) => unknown]> = {
  move: [14, acting('move')],
  undo: [3, acting('undo')],
  redo: [1, acting('redo')],
  restart: [1, acting('restart')],
  win: [4, acting('win')],
  deal: [4, acting('deal')],
  resume: [3, acting('resume')],
  openTab: [2, ({ world, device, slot, choice }) => world.openTab(device, slot, choice)],
  closeAfterMove: [2, ({ world, device, slot, choice }) => world.closeAfterMove(device, slot, choice)],
  saveProfile: [2, ({ world, device }) => world.saveProfile(device)],
  restoreProfile: [2, ({ world, device, choice }) => world.restoreProfile(device, choice)],
  fullCloud: [1, ({ world, device }) => world.syncWhenFull(device)],
  setTheme: [2, ({ world, device, choice }) => world.setTheme(device, choice)],
  reset: [1, ({ world, device }) => world.reset(device)],
  skewClock: [1, ({ world, device, choice }) => world.skewClock(device, choice)],
  browserSync: [
    8,
    async ({ world, device, choice }) => {
      world.carry(device.cloud, device.replica.texts, choice % 2 ? choice : undefined);
      await world.browserSync(device);
      world.carry(device.replica.texts, device.cloud, choice % 3 ? undefined : choice);
    },
  ],
  stoppedBrowserSync: [2, ({ world, device, choice }) => world.browserSync(device, 1 + (choice % 14))],
  serverWins: [2, ({ world, device, choice }) => world.carry(device.cloud, device.replica.texts, choice)],
  webDav: [8, ({ world, device }) => world.webDav(device)],
  stoppedWebDav: [2, ({ world, device, choice }) => world.webDav(device, 1 + (choice % 10))],
  tornUpload: [1, ({ world, device, choice }) => world.webDav(device, Infinity, choice)],
  wipeCloud: [1, ({ device }) => [device.cloud, device.replica.texts].forEach((copy) => copy.clear())],
  wipeFile: [1, ({ world }) => (world.file = undefined)],
  reinstall: [1, ({ world, n }) => world.reinstall(n)],
  newerFormat: [1, ({ world, device }) => world.plant(device, NEWER)],
  damage: [
    1,
    ({ world, device, choice }) => {
      const keys = ['v1/reset', ...Object.keys(device.shared)];
      world.plant(device, { [keys[choice % keys.length]]: { stamp: 'garbage' } });
    },
  ],
  export: [1, ({ world, device }) => world.export(device)],
  import: [
    2,
    ({ world, device, choice }) =>
      world.backups.length > 0 && world.import(device, world.backups[choice % world.backups.length]),
  ],
};

const event = fc.record({
  name: fc.noBias(
    fc.constantFrom(...Object.entries(EVENTS).flatMap(([name, [weight]]) => Array(weight).fill(name))),
  ),
  n: fc.noBias(fc.nat(3)),
  // Mostly one slot, so that devices collide.
  slot: fc.constantFrom(SEASONS, SEASONS, SEASONS, SEASONS, CLOVERS, DAILY, CZARINA),
  choice: fc.nat(5000),
});

const seenOn = ({ tab }: Device) => ({
  games: SLOTS.map((slot) => (tab.gameAt(slot)?.started ? tab.gameAt(slot) : tab.wonAt(slot))),
  stats: VARIANT_IDS.map((variant) => tab.stats(variant)),
  settings: tab.settings,
  newer: tab.stored(Object.keys(NEWER)[0]),
});

function expectEachGameCountedOnce(world: World) {
  for (const variant of VARIANT_IDS) {
    const games = [...world.games.values()].filter(({ slot }) => slot.variant === variant);
    // A game may go either way if it ended both before and after a reset, or in a ledger that two profiles share.
    const sure = games.filter(({ endings }) =>
      endings.every(({ cleared, origin }) => !cleared && !(world.wasReset && world.forked.has(origin))),
    );
    const possible = games.filter(
      ({ endings }) => endings.length === 0 || endings.some(({ cleared }) => !cleared),
    );
    const { played, won } = world.devices[0].tab.stats(variant);
    const wins = (some: typeof games) => some.filter((game) => game.won).length;
    expect(played).toBeGreaterThanOrEqual(sure.length);
    expect(played).toBeLessThanOrEqual(possible.length);
    expect(won).toBeGreaterThanOrEqual(wins(sure));
    expect(won).toBeLessThanOrEqual(wins(possible));
  }
}

test(
  'whatever happens, nothing is lost, each game counts once, and all devices come to agree',
  async () => {
    const history = fc.array(event, { minLength: 1, maxLength: 90, size: 'max' });
    const property = fc.asyncProperty(history, async (events) => {
      const world = await World.create();
      for (const { name, ...step } of events) {
        for (const device of world.devices) device.time += 1000;
        await EVENTS[name][1]({ ...step, world, device: world.devices[step.n] });
      }
      for (const backup of world.backups) await world.import(world.devices[3], backup);
      await world.converge();

      // Even the slowest clock can change a setting.
      const slowest = world.devices.reduce((a, b) => (a.time < b.time ? a : b));
      const theme = THEMES.find((each) => each !== slowest.tab.settings.season)!;
      await slowest.tab.set('season', theme);
      await world.converge();

      const [first, ...others] = world.devices;
      expect(first.tab.settings.season).toBe(theme);
      for (const device of others) {
        expect(device.shared).toEqual(first.shared);
        expect(seenOn(device)).toEqual(seenOn(first));
      }
      expectEachGameCountedOnce(world);
      const kept = world.devices.flatMap((device) => [...device.storage.texts.keys()]);
      expect(kept.filter((key) => key.startsWith('damaged/'))).toEqual([]);
    });
    await fc.assert(property, { seed: 20261225, numRuns: RUNS });
  },
  RUNS * 1500,
);

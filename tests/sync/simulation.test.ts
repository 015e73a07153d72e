import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEASONS as THEMES } from '@/lib/progress/settings';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { CLOVERS, CZARINA, DAILY, QUICK, SEASONS } from '@/tests/progress/support';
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

const playing =
  (action: string) =>
  ({ world, device, slot, choice }: Step) =>
    world.play(device, slot, action, choice);

const looking =
  (action: string) =>
  ({ world, device, slot, choice }: Step) =>
    world.look(device, slot, action, choice);

const importing =
  (restores: boolean) =>
  ({ world, device, choice }: Step) =>
    world.backups.length > 0 &&
    world.import(device, world.backups[choice % world.backups.length], { restores });

/** What can happen, and how often. */
const EVENTS: Record<string, [number, (step: Step) => unknown]> = {
  move: [16, playing('move')],
  undo: [3, playing('undo')],
  redo: [1, playing('redo')],
  restart: [1, playing('restart')],
  win: [7, playing('win')],
  tryAgain: [2, playing('tryAgain')],
  deal: [6, looking('deal')],
  takeBack: [2, looking('takeBack')],
  resume: [3, looking('resume')],
  hint: [2, looking('hint')],
  shortcut: [4, ({ world, device, choice }) => world.toggleShortcut(device, choice)],
  freeze: [1, ({ world, device, slot, choice }) => world.freezeWhileSaving(device, slot, choice)],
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
  pairing: [8, ({ world, device, choice }) => world.pairing(device, world.relays[choice % 2])],
  stoppedPairing: [
    2,
    ({ world, device, choice }) => world.pairing(device, world.relays[0], 1 + (choice % 8)),
  ],
  replay: [1, ({ world, n, choice }) => world.replay(world.relays[n % 2], choice)],
  wipeRelay: [1, ({ world, n }) => world.relays[n % 2].clear()],
  wipeCloud: [1, ({ device }) => [device.cloud, device.replica.texts].forEach((copy) => copy.clear())],
  wipeFile: [1, ({ world }) => (world.file = undefined)],
  reinstall: [1, ({ world, n }) => world.reinstall(n)],
  newerFormat: [1, ({ world, device }) => world.plant(device, NEWER)],
  damage: [
    1,
    ({ world, device, choice }) => {
      const keys = ['v1/reset', 'v2/game/four-seasons', ...Object.keys(device.shared)];
      world.plant(device, { [keys[choice % keys.length]]: { stamp: 'garbage' } });
    },
  ],
  export: [1, ({ world, device }) => world.export(device)],
  import: [2, importing(false)],
  restore: [1, importing(true)],
};

const event = fc.record({
  name: fc.noBias(
    fc.constantFrom(...Object.entries(EVENTS).flatMap(([name, [weight]]) => Array(weight).fill(name))),
  ),
  n: fc.noBias(fc.nat(3)),
  // Mostly one slot, so that devices collide.
  slot: fc.constantFrom(SEASONS, SEASONS, SEASONS, SEASONS, QUICK, QUICK, CLOVERS, DAILY, CZARINA),
  choice: fc.nat(5000),
});

const seenOn = ({ tab }: Device) => ({
  stats: VARIANT_IDS.map((variant) => tab.stats(variant)),
  level: tab.quickHands('four-seasons').level,
  settings: tab.settings,
  shortcuts: tab.shortcuts,
  newer: tab.stored(Object.keys(NEWER)[0]),
});

test(
  'whatever happens, nothing is lost, each game counts once, and all devices come to agree',
  async () => {
    const history = fc.array(event, { minLength: 1, maxLength: 90, size: 'max' });
    const property = fc.asyncProperty(
      history,
      fc.constantFrom('webDav', 'pairing'),
      async (events, route) => {
        const world = await World.create();
        for (const { name, ...step } of events) {
          world.pass(1000);
          await EVENTS[name][1]({ ...step, world, device: world.devices[step.n] });
        }
        for (const backup of world.backups) await world.import(world.devices[3], backup);
        await world.converge(route);

        // Even the slowest clock can change a setting.
        const slowest = world.devices.reduce((a, b) => (a.time < b.time ? a : b));
        const theme = THEMES.find((each) => each !== slowest.tab.settings.season)!;
        await slowest.tab.set('season', theme);
        await world.converge(route);

        const [first, ...others] = world.devices;
        expect(first.tab.settings.season).toBe(theme);
        for (const device of others) {
          expect(device.shared).toEqual(first.shared);
          expect(seenOn(device)).toEqual(seenOn(first));
        }
        world.witness.expectAgreement(world.devices);
        const kept = world.devices.flatMap((device) => [...device.storage.texts.keys()]);
        expect(kept.filter((key) => key.startsWith('damaged/'))).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 20261225, numRuns: RUNS });
  },
  RUNS * 1500,
);

// Devices that share one real time, and pass progress to each other.
import { exportBackup, importBackup } from '@/lib/sync/backup';
import { syncWithBrowser } from '@/lib/sync/browser-sync';
import { MemoryArea, MINUTE, Profile, settled, START } from './support';

export async function devices(count = 2) {
  const clock = { time: START };
  const cloud = new MemoryArea();
  const all = [];
  for (let n = 1; n <= count; n++) {
    // Each reading takes a moment, as it does for a player. `ahead` is how wrong this device's clock is.
    const profile = Object.assign(new Profile(n), {
      ahead: 0,
      now: () => (clock.time += 10) + profile.ahead,
    });
    all.push(Object.assign(profile, { store: await profile.open() }));
  }

  /** Syncs some devices in turn, or all of them until they agree. */
  async function sync(...some) {
    for (const device of some.length > 0 ? some : [...all, ...all]) {
      clock.time += 2 * MINUTE;
      await syncWithBrowser(device, cloud, 'pause');
      await settled();
    }
  }
  return { all, clock, cloud, sync };
}

export async function restore(device, backup: string) {
  const outcome = await importBackup(device, backup);
  await settled();
  return outcome;
}

export const send = async (from, to) => restore(to, await exportBackup(from));

/** Puts local storage back as it was, as a system restore does. */
export async function rollBack(device, snapshot: Map<string, string>) {
  device.storage.listeners = [];
  device.storage.texts = new Map(snapshot);
  device.store = await device.open();
}

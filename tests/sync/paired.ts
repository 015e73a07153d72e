// A paired device with real sockets and keys, on a clock and timers that a test moves.
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { RELAYS_KEY } from '@/lib/sync/pairing/relays';
import { pair, PAIRING_KEY } from '@/lib/sync/pairing/state';
import { PairingSync } from '@/lib/sync/pairing/sync';
import { visit } from '@/lib/sync/relay/visit';
import { startRelay } from '@/tests/e2e/support/relay';
import { Profile, settled } from '@/tests/progress/support';

export async function relay(options?) {
  const started = await startRelay(options);
  onTestFinished(() => started.stop());
  return started;
}

export async function paired(seed: number, code: string | undefined, relays: { url: string }[], ports = {}) {
  const profile = new Profile(seed);
  // A real relay judges expiry and sign-in by the real time.
  profile.time = Date.now();
  profile.storage.put({ [RELAYS_KEY]: relays.map(({ url }) => url).join('\n') });
  if (code) await pair(profile, code);
  const timers = new Map<string, { at: number; task: () => Promise<void> }>();
  const pairing = new PairingSync({
    ...profile,
    connect: (address) => new WebSocket(address),
    timeoutMs: 60_000,
    loadVisit: async () => visit,
    hasConsent: async () => true,
    title: `Device ${seed}`,
    later: (name, ms, task) => timers.set(name, { at: profile.time + ms, task }),
    ...ports,
  });

  async function pass(ms: number) {
    const end = profile.time + ms;
    for (;;) {
      const [name, timer] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
      if (!timer || timer.at > end) break;
      timers.delete(name);
      profile.time = Math.max(profile.time, timer.at);
      await timer.task();
    }
    profile.time = end;
    await settled();
  }

  return Object.assign(profile, {
    store: await profile.open(),
    pass,
    /** Makes a call, and lets a minute pass for whatever follows from it. */
    sync: (call = 'now') => pairing.sync(call).then(() => pass(60_000)),
    call: (call) => pairing.sync(call),
    state: () => profile.storage.items[PAIRING_KEY],
    problems: () => relays.map(({ url }) => profile.storage.items[PAIRING_KEY].relays[url].failing?.problem),
  });
}

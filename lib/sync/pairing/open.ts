import { CONSENT } from '@/lib/platform/consent';
import { deviceTitle } from '@/lib/platform/device';
import { loadRelayScript } from '@/lib/platform/relay-script';
import { PORTS } from '@/lib/platform/storage';
import type { Visit } from '@/lib/sync/relay/mailbox';
import { PairingSync } from './sync';

export function openPairing(): PairingSync {
  const timers = new Map<string, ReturnType<typeof setTimeout>>();
  return new PairingSync({
    ...PORTS,
    connect: (address) => new WebSocket(address),
    timeoutMs: 15_000,
    loadVisit: loadRelayScript<Visit>,
    hasConsent: CONSENT.has,
    title: deviceTitle(),
    later(name, ms, task) {
      clearTimeout(timers.get(name));
      // Only storage can fail here. Pages report that, and the next occasion tries again.
      timers.set(
        name,
        setTimeout(() => void task().catch(() => undefined), ms),
      );
    },
  });
}

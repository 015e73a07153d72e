// What a paired device keeps. It stays in local storage, and is never synced or exported.
import * as v from 'valibot';
import { Count, type Ports } from '@/lib/progress';
import { RELAY_PROBLEMS } from '@/lib/sync/relay/mailbox';

export const PAIRING_KEY = 'local/v3/pairing';

const Failing = v.object({
  problem: v.picklist([...RELAY_PROBLEMS, 'consent']),
  /** The first and the last of `count` failures in a row. */
  since: Count,
  at: Count,
  count: Count,
  /** Reading well does not show that a relay takes writes again. */
  isOfWrite: v.boolean(),
});
export type Failing = v.InferOutput<typeof Failing>;

const RelayState = v.object({
  lastTry: Count,
  /** The times of the last few writes, the latest first. */
  writes: v.array(Count),
  /** How much of the allowance of writes had been used at the last, in milliseconds of refill. */
  spent: Count,
  /** The fingerprint of this device's records, when the relay was last seen to hold them all. */
  holds: v.optional(v.number()),
  failing: v.optional(Failing),
});
export type RelayState = v.InferOutput<typeof RelayState>;

const Pairing = v.object({
  code: v.string(),
  /** A random name for this device, under this code. */
  device: v.string(),
  /** By address. One that has not been tried is absent. */
  relays: v.record(v.string(), v.optional(RelayState)),
  /** The other devices, with what each calls itself and when it last wrote. */
  others: v.record(v.string(), v.optional(v.object({ title: v.string(), at: Count }))),
});
export type Pairing = v.InferOutput<typeof Pairing>;

export const pairingFrom = (stored: unknown): Pairing | undefined =>
  v.is(Pairing, stored) ? stored : undefined;

export function updatePairing(
  { lock, storage }: Ports,
  change: (pairing: Pairing | undefined) => Pairing | undefined,
): Promise<void> {
  return lock(async (confirm) => {
    const stored = await storage.get([PAIRING_KEY]);
    await confirm();
    await storage.set({ [PAIRING_KEY]: change(pairingFrom(stored[PAIRING_KEY])) ?? null });
  });
}

export const pair = (ports: Ports, code: string): Promise<void> =>
  updatePairing(ports, () => ({ code, device: crypto.randomUUID().slice(0, 8), relays: {}, others: {} }));

export const unpair = (ports: Ports): Promise<void> => updatePairing(ports, () => undefined);

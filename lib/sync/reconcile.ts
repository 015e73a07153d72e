import { mergeInto, sharedIn } from '@/lib/progress/merge/merge';
import type { Items, Ports } from '@/lib/progress/records/ports';
import { Records } from '@/lib/progress/records/records';
import { isSame } from '@/lib/progress/records/values';

/** An unreliable copy of the shared records: it may be old, partial, damaged or wiped. */
export interface Transport {
  /** Rejects if it cannot tell what is there. */
  read(): Promise<Items>;
  /** Puts `changes`, which may be none, over the `copy` just read, and leaves the rest of it alone. */
  write(changes: Items, copy: Items): Promise<void>;
}

/** Runs `change` over all of this device's records under the lock, and saves what it did in one write. */
export function transact<Result>(
  { storage, lock }: Ports,
  change: (records: Records) => Result,
): Promise<Result> {
  return lock(async () => {
    const records = new Records(new Map(Object.entries(await storage.get(null))));
    const result = change(records);
    if (records.changes.size > 0) await storage.set(Object.fromEntries(records.changes));
    return result;
  });
}

/**
 * Reads a copy, merges it into this device, and writes back whatever differs from what is really there. Nothing is
 * remembered between calls and nothing is deleted, so it may be stopped at any point and simply run again.
 */
export async function reconcile(ports: Ports, transport: Transport): Promise<void> {
  const copy = await transport.read();
  const merged = await transact(ports, (records) => {
    mergeInto(records, copy, ports.now());
    return sharedIn(records);
  });
  const changes = Object.entries(merged).filter(([key, value]) => !isSame(value, copy[key]));
  await transport.write(Object.fromEntries(changes), copy);
}

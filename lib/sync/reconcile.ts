import { isSame, type Items, type Ports } from '@/lib/progress';
import { mergeInto, newerIn, notePassed, offer, transact } from '@/lib/progress/exchange';

/** An unreliable copy of the shared records: it may be old, partial, damaged or wiped. */
export interface Transport {
  route: 'browser' | 'webdav';
  /** Rejects if it cannot tell what is there. */
  read(): Promise<Items>;
  /** Puts `changes`, which may be none, over the `copy` just read, and resolves to those that went. */
  write(changes: Items, copy: Items): Promise<Items>;
}

/**
 * Reads a copy, merges it into this device, and writes back whatever differs from what is really there. It may be
 * stopped at any point and simply run again.
 */
export async function reconcile(ports: Ports, transport: Transport): Promise<void> {
  const copy = await transport.read();
  const merged = await transact(ports, (records) => {
    mergeInto(records, copy, transport.route, ports.now());
    return offer(records);
  });
  const changes = Object.entries(merged).filter(([key, value]) => !isSame(value, copy[key]));
  const passed = newerIn(await transport.write(Object.fromEntries(changes), copy));
  if (Object.keys(passed).length > 0)
    await transact(ports, (records) => notePassed(records, transport.route, passed));
}

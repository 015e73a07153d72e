import { isSame, type Items, type Ports } from '@/lib/progress';
import { mergeInto, newerIn, notePassed, offer, transact } from '@/lib/progress/exchange';

/** A place for unreliable copies of the shared records: they may be old, partial, damaged or wiped. */
export interface Transport {
  route: 'browser' | 'webdav' | 'pairing';
  /** Rejects if it cannot tell what is there. */
  read(): Promise<Items[]>;
  /** Writes `changes`, the records of `offered` that no copy holds, and resolves to those that went. There may be none. */
  write(changes: Items, offered: Items): Promise<Items>;
}

/** The records that no copy holds just as they are. */
export const missingFrom = (copies: Items[], records: Items): [key: string, value: unknown][] =>
  Object.entries(records).filter(([key, value]) => !copies.some((copy) => isSame(value, copy[key])));

/**
 * Reads the copies, merges them into this device, and writes back whatever differs from what is really there. It may be
 * stopped at any point and simply run again.
 */
export async function reconcile(ports: Ports, transport: Transport): Promise<void> {
  const copies = await transport.read();
  const offered = await transact(ports, (records) => {
    for (const copy of copies) mergeInto(records, copy, transport.route, ports.now());
    return offer(records);
  });
  const changes = Object.fromEntries(missingFrom(copies, offered));
  const passed = newerIn(await transport.write(changes, offered));
  if (Object.keys(passed).length > 0)
    await transact(ports, (records) => notePassed(records, transport.route, passed));
}

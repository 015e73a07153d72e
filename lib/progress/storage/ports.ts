export type Items = Record<string, unknown>;

/**
 * A storage key that knows the type of its record. It begins with the format in which that record took its present
 * shape, such as `v3/`, and with `local/` before that if it never leaves this device.
 */
export type Key<Value> = string & { readonly holds?: Value };

/** One area of extension storage. */
export interface StorageArea {
  /** With null, everything. */
  get(keys: string[] | null): Promise<Items>;
  /** All or nothing. */
  set(items: Items): Promise<void>;
  /** A writer hears its own changes too. A removed key has no value. Returns a way to stop listening. */
  onChanged(listener: (changes: Items) => void): () => void;
}

/** The browser's own sync storage, in which room sometimes has to be made. */
export interface SyncArea extends StorageArea {
  remove(keys: string[]): Promise<void>;
}

/**
 * Runs a task while no other page, nor the background, is running one. A page that freezes loses the lock, so a task
 * awaits `confirm` before it writes. If the lock has gone, that rejects, and the task is run again.
 */
export type Lock = <Result>(task: (confirm: () => Promise<void>) => Promise<Result>) => Promise<Result>;

/** All that progress needs from the world outside. */
export interface Ports {
  storage: StorageArea;
  lock: Lock;
  now: () => number;
  random: () => number;
}

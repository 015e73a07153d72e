import type { CurrentGame } from './current-game';
import type { Field } from './settings';
import { slotName, type Slot } from './slots';
import type { StoredGame } from './stored-game';

/** A storage key that knows the type of its record. */
export type Key<Value> = string & { readonly holds?: Value };

/** Records that sync begin with their format's version. A change of shape takes a new key. */
export const SHARED = 'v1/';
/** Records that never leave this device. */
export const LOCAL = 'local/v1/';

// Only the keys that first paint reads are here. The others stand beside their records.

export const gameKey = (slot: Slot): Key<CurrentGame> => `${SHARED}game/${slotName(slot)}`;

export const waitingKey = (slot: Slot): Key<StoredGame> => `${LOCAL}waiting/${slotName(slot)}`;

export const settingKey = (field: Field): Key<{ stamp: number; value: unknown }> =>
  `${field === 'covered' || field === 'introduced' ? LOCAL : SHARED}setting/${field}`;

import type { CurrentGame } from './current-game';
import { LOCAL, SHARED, type Key } from './key';
import type { Field } from './settings';
import { slotName, type Slot } from './slots';
import type { StoredGame } from './stored-game';

// Only the keys that first paint reads are here. The others stand beside their records.

export const gameKey = (slot: Slot): Key<CurrentGame> => `${SHARED}game/${slotName(slot)}`;

export const waitingKey = (slot: Slot): Key<StoredGame> => `${LOCAL}waiting/${slotName(slot)}`;

export const settingKey = (field: Field): Key<{ stamp: number; value: unknown }> =>
  `${field === 'covered' || field === 'introduced' ? LOCAL : SHARED}setting/${field}`;

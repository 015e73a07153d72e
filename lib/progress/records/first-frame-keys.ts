import type { Difficulty } from '@/lib/rules/grades';
import type { CurrentGame } from './current-game';
import { LOCAL, SHARED, type Key } from './key';
import { LOCAL_FIELDS, type Field } from './settings';
import { slotName, type Slot } from './slots';
import type { StoredGame } from './stored-game';
import type { Choice } from './version';

// Only the keys that first paint reads are here. The others stand beside their records.

export const gameKey = (slot: Slot): Key<CurrentGame> => `${SHARED}game/${slotName(slot)}`;

/** An untouched deal. One that the player did not name waits only as long as the difficulty stays `dealtFor`. */
export const waitingKey = (slot: Slot): Key<{ game: StoredGame; dealtFor?: Difficulty }> =>
  `${LOCAL}waiting/${slotName(slot)}`;

export const settingKey = (field: Field): Key<Choice> =>
  `${LOCAL_FIELDS.includes(field) ? LOCAL : SHARED}setting/${field}`;

/** The ids of the shortcuts that this device shows. It is absent while there are none. */
export const ROW_KEY: Key<string[]> = `${LOCAL}shortcut-row`;

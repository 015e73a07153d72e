import { GAME_KINDS } from './games';
import { OLDER_KINDS } from './migrate';
import { QUICK_KINDS } from './quick';
import { CALENDAR_KINDS, RESULT_KINDS } from './results';
import { SETTING_KINDS } from './settings';
import { SHORTCUT_KINDS } from './shortcuts';
import { INSTALL_KINDS, NOTICE_KINDS, PASSED_KINDS, type Kind } from './storage';

const KINDS = [
  ...[INSTALL_KINDS, NOTICE_KINDS, PASSED_KINDS],
  ...[GAME_KINDS, RESULT_KINDS, CALENDAR_KINDS, QUICK_KINDS, SETTING_KINDS, SHORTCUT_KINDS, OLDER_KINDS],
].flat();

const NAMED = new Map(KINDS);
const PATTERNS = KINDS.filter((entry): entry is [RegExp, Kind] => entry[0] instanceof RegExp);

export const kindOf = (key: string): Kind | undefined =>
  NAMED.get(key) ?? PATTERNS.find(([pattern]) => pattern.test(key))?.[1];

/** Whether some version of Fourfold syncs this key. */
export const isVersioned = (key: string): boolean => /^v\d+\//.test(key);

export const isOlder = (key: string): boolean => kindOf(key)?.isOlder ?? false;

/** A later format, or a game that this version does not have. */
export const isNewer = (key: string): boolean => isVersioned(key) && !kindOf(key);

/** Whether this version writes it to other devices. */
export const isShared = (key: string): boolean => isVersioned(key) && !isNewer(key) && !isOlder(key);

// The door for pages and modes. Sync has `exchange`, and the first frame `peek`.
export { decodeGame, fullSlot, isSameSlot, quickSlot, slotBehind, slotName, slotOf } from './games';
export type { ModeId, Score, Slot } from './games';
export { CLOSING_NOTE_KEY } from './leftovers';
export { addTry } from './quick';
export { addDailyWin, addResult, averageTime, dailyResultIn, GROUPS } from './results';
export type { Best, Group, Stats } from './results';
export { difficultyOf, levelChoiceOf, newTabPageOf, verdictChoiceOf } from './settings';
export { LEVEL_CHOICES, NEW_TAB_PAGES, SCHEMES, SEASON_CHOICES, VERDICT_CHOICES } from './settings';
export type { Field, NewTabPage, Season, Settings, VerdictChoice } from './settings';
export {
  cutToFit,
  hrefOf,
  LONGEST,
  MOST_SHORTCUTS,
  parseLink,
  parseUrl,
  shortened,
  siteNameOf,
} from './shortcuts';
export type { Link, Shortcut, ShortcutProblem } from './shortcuts';
export { canonical, causeOf, Count, fingerprint, isLiveRoute, isSame, isShallow, sum } from './storage';
export type { Arrival, Failure, Items, Lock, Notice, Ports, SyncArea } from './storage';
export { Store, type Change } from './store';
export type { ProgressView, SetAsideGame } from './view';

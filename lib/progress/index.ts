// The door for pages and modes. Sync has `exchange`, and the first frame `peek`.
export { decodeGame, fullSlot, isSameSlot, slotBehind, slotOf } from './games';
export type { ModeId, Score, Slot } from './games';
export { CLOSING_NOTE_KEY } from './leftovers';
export { addDailyWin, addResult, averageTime, dailyResultIn, GROUPS } from './results';
export type { Best, Group, Stats } from './results';
export { difficultyOf, newTabPageOf, verdictChoiceOf } from './settings';
export { NEW_TAB_PAGES, SCHEMES, SEASON_CHOICES, VERDICT_CHOICES } from './settings';
export type { Field, NewTabPage, Season, Settings, VerdictChoice } from './settings';
export { cutToFit, hrefOf, LONGEST, MOST_SHORTCUTS, parseLink, shortened, siteNameOf } from './shortcuts';
export type { Link, Shortcut, ShortcutProblem } from './shortcuts';
export type { Failure } from './storage/journal';
export { Count } from './storage/kind';
export { isLiveRoute, type Arrival, type Notice } from './storage/notices';
export type { Items, Lock, Ports, SyncArea } from './storage/ports';
export { canonical, causeOf, fingerprint, isSame, isShallow, sum } from './storage/values';
export { Store, type Change } from './store';
export type { ProgressView, SetAsideGame } from './view';

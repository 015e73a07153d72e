import * as v from 'valibot';
import { DIFFICULTIES } from '@/lib/rules/grades';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import type { VariantId } from '@/lib/rules/variants';
import { CurrentGame, GameId } from './current-game';
import { LOCAL, LOCAL_V1, type Key } from './key';
import { isSlot, slotName, type Slot } from './slots';
import { StoredGame } from './stored-game';
import { ResultText } from './stored-ledger';
import { Count, listOf, wholeNumber } from './values';
import { Origin } from './version';

/** A key each, so that damage to one spares the rest, and one can be saved without the others. */
const places = (name: string, length: number): string[] =>
  Array.from({ length }, (_, n) => `${LOCAL}${name}/${n}`);

export const Install = v.strictObject({ origin: Origin });
export const INSTALL_KEY: Key<v.InferOutput<typeof Install>> = `${LOCAL}install`;

export const Waiting = v.strictObject({ game: StoredGame, dealtFor: v.optional(v.picklist(DIFFICULTIES)) });
export type Waiting = v.InferOutput<typeof Waiting>;

export const DEALS_REMEMBERED = 500;
export const Deals = listOf(wholeNumber(1, LAST_DEAL), DEALS_REMEMBERED);
export const dealsKey = (variant: VariantId): Key<number[]> => `${LOCAL_V1}deals/${variant}`;

export const TRIES_REMEMBERED = 2000;
const Tries = listOf(wholeNumber(1, LAST_DEAL), TRIES_REMEMBERED);
/** The deals that were played on this device, and those that had help. */
export const Tried = v.strictObject({ played: Tries, helped: Tries });
export const triedKey = (variant: VariantId): Key<v.InferOutput<typeof Tried>> => `${LOCAL}tried/${variant}`;

export const OWN_RESULTS_KEPT = 500;
/** Results of games both begun and ended here. They outlast the tail, to catch a second ending that arrives late. */
export const OwnResults = listOf(ResultText, OWN_RESULTS_KEPT);
export const ownResultsKey = (variant: VariantId): Key<string[]> => `${LOCAL}own-results/${variant}`;

export const OWN_STAMPS_KEPT = 100;
/** This install's stamps in a slot that may have left the device. Any other in its name comes from a copy of it. */
export const OwnStamps = listOf(Count, OWN_STAMPS_KEPT);
export const ownStampsKey = (slot: Slot): Key<number[]> => `${LOCAL}own-stamps/${slotName(slot)}`;

export const Aside = v.object({
  stamp: Count,
  slot: v.custom<Slot>(isSlot),
  current: CurrentGame,
  /** Until the player has dismissed its notice. */
  announced: v.boolean(),
});
export type Aside = v.InferOutput<typeof Aside>;
export const ASIDE_KEYS: readonly Key<Aside>[] = places('aside', 40);

/** A game as it was when it was won or left. */
export const Finished = v.object({ stamp: Count, at: Count, id: GameId, won: v.boolean(), game: StoredGame });
export type Finished = v.InferOutput<typeof Finished>;
export const HISTORY_KEYS: readonly Key<Finished>[] = places('history', 200);

export const MOST_SHORTCUTS = 12;
export const ShortcutRow = listOf(v.string(), MOST_SHORTCUTS);

const Told = v.optional(v.picklist(['told', 'dismissed']));
export const Notices = v.strictObject({ damaged: Told, newer: Told, shortcuts: Told });
export const NOTICES_KEY: Key<v.InferOutput<typeof Notices>> = `${LOCAL}notices`;

const ROUTES = ['browser', 'webdav', 'paste', 'backup'] as const;
export type Route = (typeof ROUTES)[number];

/** Whether a route syncs by itself, rather than bringing a copy of any age. */
export const isLiveRoute = (route: Route | undefined): boolean => route === 'browser' || route === 'webdav';

/** The last merge that brought anything. Its stamp always rises, which is how a page tells sync from another tab. */
export const Arrival = v.strictObject({ stamp: Count, at: Count, route: v.picklist(ROUTES) });
export type Arrival = v.InferOutput<typeof Arrival>;
export const ARRIVAL_KEY: Key<Arrival> = `${LOCAL}arrival`;

/** A fingerprint of each record from a newer version, as a route last held it. */
export const Passed = v.record(v.string(), v.number());
export const passedKey = (route: Route): Key<Record<string, number>> => `${LOCAL}passed/${route}`;

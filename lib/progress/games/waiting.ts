// Only moving cards is play. So a new deal, or a game that is resumed, waits on this device alone, in front of its
// slot's game. Its first move makes it the slot's game, and until then nothing has happened that needs taking back.
import * as v from 'valibot';
import type { Game } from '@/lib/game/game';
import { handsKey } from '@/lib/progress/quick/keys';
import { settingsIn } from '@/lib/progress/settings';
import { listOf, type Key, type Records } from '@/lib/progress/storage';
import { CurrentGame, gameKey, inProgressAt, isCopyOf } from './current-game';
import { asidesIn, dismissAside } from './set-aside';
import * as slots from './slots';
import type { Slot } from './slots';
import { amended, DealNumber, encodeGame, StoredGame } from './stored-game';
import { asTriedBefore, wasHelped } from './tried';

export const Waiting = v.strictObject({
  game: StoredGame,
  over: v.optional(v.string()),
  /** What it was drawn for, unless the player named it. */
  dealtFor: v.optional(v.string()),
  /** Whether its first move counts the game behind it as left. */
  leaves: v.optional(v.boolean()),
  /** The set-aside game that it is, which stays set aside until that move. */
  resumed: v.optional(CurrentGame),
});
export type Waiting = v.InferOutput<typeof Waiting>;

export const waitingKey = (slot: Slot): Key<Waiting> => slots.WAITING_PREFIX + slots.slotName(slot);

const DEALS_REMEMBERED = 500;
export const Deals = listOf(DealNumber, DEALS_REMEMBERED);
/** The numbers last dealt. Quick hands have numbers of their own. */
export const dealsKey = (slot: Slot): Key<number[]> =>
  `local/v1/deals/${slot.mode === 'quick' ? slots.slotName(slot) : slot.variant}`;

const purposeOf = (records: Records, { variant, quick }: Game | StoredGame): string =>
  slots.purposeOf(variant, settingsIn(records), quick?.number, quick && records.get(handsKey(variant))?.met);

/** What is in front of a slot's game, unless that has been played on since. */
export function waitingAt(records: Records, slot: Slot): Waiting | undefined {
  const [waiting, current] = [records.get(waitingKey(slot)), inProgressAt(records, slot)];
  return !current || slots.liesOver(waiting, current) ? waiting : undefined;
}

export function showingAt(records: Records, slot: Slot): StoredGame | undefined {
  const waiting = waitingAt(records, slot);
  if (!waiting) return inProgressAt(records, slot)?.game;
  const isWanted = !waiting.dealtFor || waiting.dealtFor === purposeOf(records, waiting.game);
  return isWanted ? waiting.game : undefined;
}

export const openingSlot = (records: Records): Slot =>
  slots.slotToOpen(
    records.get(slots.LAST_PLAYED_KEY),
    records.get(slots.LOOKED_AT_KEY),
    settingsIn(records),
    (slot) => showingAt(records, slot) !== undefined,
  );

/** Has this device's next tab open on a slot, unless cards are moved somewhere first. */
export function lookAt(records: Records, slot: Slot): void {
  const over = slots.changeOf(records.get(slots.LAST_PLAYED_KEY));
  if (!slots.isSameSlot(openingSlot(records), slot))
    records.set(slots.LOOKED_AT_KEY, { slot: slots.slotName(slot), over });
}

function putInFront(records: Records, waiting: Waiting): void {
  const slot = slots.slotOf(waiting.game);
  const current = inProgressAt(records, slot);
  // What becomes of the game behind was decided when it was first covered.
  const leaves = current && (waitingAt(records, slot) ?? waiting).leaves;
  const over = slots.changeOf(records.get(gameKey(slot)));
  records.set(waitingKey(slot), { ...waiting, over, leaves: leaves ?? false });
}

export interface Dealing {
  /** The deal was drawn for the game's difficulty or level, and goes if that changes. */
  byDifficulty?: boolean;
  /** Playing it gives up the game that is in progress. */
  leaves?: boolean;
}

export function deal(records: Records, game: Game, { byDifficulty, leaves }: Dealing): void {
  const [key, number] = [dealsKey(slots.slotOf(game)), game.quick?.number ?? game.deal];
  const dealtFor = byDifficulty && { dealtFor: purposeOf(records, game) };
  putInFront(records, { game: encodeGame(asTriedBefore(records, game)), leaves, ...dealtFor });
  if (game.lesson) return;
  const others = (records.get(key) ?? []).filter((other) => other !== number);
  records.set(key, [...others, number].slice(-DEALS_REMEMBERED));
}

/** Shows a game that was played before. If it is the slot's own, that only uncovers it. */
export function resume(records: Records, resumed: CurrentGame): void {
  const slot = slots.slotOf(resumed.game);
  const game = amended(resumed.game, { assisted: wasHelped(records, resumed.game) });
  dismissAside(records, resumed);
  if (isCopyOf(inProgressAt(records, slot), resumed)) records.set(waitingKey(slot), undefined);
  else putInFront(records, { game, resumed });
}

/** Shows again what a slot showed before: a game as it was last kept, or else an untouched deal. */
export function bringBack(records: Records, slot: Slot, played?: CurrentGame, untouched?: Waiting): void {
  const kept = [inProgressAt(records, slot) ?? [], asidesIn(records).map(({ current }) => current)].flat();
  if (played) return resume(records, kept.find((each) => isCopyOf(each, played)) ?? played);
  if (!untouched) return;
  const game = amended(untouched.game, { assisted: wasHelped(records, untouched.game) });
  putInFront(records, { ...untouched, game });
}

/** A game that was given up before a reset must not count after it. */
export function forgiveLeavings(records: Records): void {
  for (const slot of slots.SLOTS) {
    const waiting = records.get(waitingKey(slot));
    if (waiting) records.set(waitingKey(slot), { ...waiting, leaves: false });
  }
}

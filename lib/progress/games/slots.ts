// The first frame reads this file, so it imports no schema.
import type { Deal } from '@/lib/game/game';
import { difficultyOf, levelChoiceOf, type Settings } from '@/lib/progress/settings/settings';
import type { Choice, Key, Version } from '@/lib/progress/storage';
import { MAIN_IDS, mainGameOf, VARIANT_IDS, type VariantId } from '@/lib/rules/variants';

/** The ways to play, and the variants that have each. `lib/modes` says how they behave. */
const MODES = { full: VARIANT_IDS, daily: MAIN_IDS, quick: MAIN_IDS, lesson: MAIN_IDS } satisfies Record<
  string,
  readonly VariantId[]
>;
export type ModeId = keyof typeof MODES;

/** A place for one game in progress. Each mode has its own, so that none displaces another's game. */
export interface Slot {
  readonly variant: VariantId;
  readonly mode: ModeId;
}

export const SLOTS: readonly Slot[] = (Object.keys(MODES) as ModeId[]).flatMap((mode) =>
  MODES[mode].map((variant) => ({ variant, mode })),
);

export const fullSlot = (variant: VariantId): Slot => ({ variant, mode: 'full' });

export const quickSlot = (variant: VariantId): Slot => ({ variant, mode: 'quick' });

export const slotOf = ({
  variant,
  daily,
  quick,
  lesson,
}: Pick<Deal, 'variant' | 'daily' | 'quick' | 'lesson'>): Slot => ({
  variant,
  mode: quick ? 'quick' : lesson ? 'lesson' : daily ? 'daily' : 'full',
});

export const slotName = ({ variant, mode }: Slot): string =>
  mode === 'full' ? variant : `${variant}/${mode}`;

const slotNamed = (name: unknown): Slot | undefined => SLOTS.find((slot) => slotName(slot) === name);

/** Played from the deal, and so kept in the history and among the games set aside. */
export const isWholeGame = ({ mode }: Slot): boolean => mode === 'full' || mode === 'daily';

/** It has no next deal, and so leads back to what it interrupted. */
const isOneOff = ({ mode }: Slot): boolean => mode === 'daily' || mode === 'lesson';

export const isSameSlot = (a: Slot, b: Slot): boolean => a.variant === b.variant && a.mode === b.mode;

export const GAME_PREFIX = 'v3/game/';
export const WAITING_PREFIX = 'local/v3/waiting/';

/** Its value names the slot in which cards were last moved, on any device. */
export const LAST_PLAYED_KEY: Key<Choice> = 'v3/last-played';

/** What was only put on this device's table lies `over` a record, and gives way as soon as that is played on. */
export interface Over {
  over?: string;
}

export const LOOKED_AT_KEY: Key<Over & { slot: string }> = 'local/v3/looked-at';

/** Names the change that made a record. The first frame may hand it anything. */
export const changeOf = (record: Partial<Version> | undefined): string => String(record?.seen?.[0] ?? '');

export const liesOver = (look: Over | undefined, record: Partial<Version> | undefined): boolean =>
  look?.over === changeOf(record);

/**
 * What a deal was drawn for. It is dropped if that changes before its first move: a difficulty, or for a quick hand its
 * level, and what `met` knows of the hand, since it may be played on another device meanwhile.
 */
export function purposeOf(variant: VariantId, settings: Settings, hand?: number, met = ''): string {
  if (!hand) return settings[difficultyOf(variant)];
  return `${settings[levelChoiceOf(mainGameOf(variant))]} ${met[hand - 1] ?? 'A'}`;
}

/** Where a slot with nothing to show leads. */
export const slotBehind = (slot: Slot, { interrupted }: Settings): Slot =>
  (isOneOff(slot) && slotNamed(interrupted)) || fullSlot(slot.variant);

/** Where a new tab opens: the slot last played, or looked at here since, unless that has nothing left to show. */
export function slotToOpen(
  lastPlayed: Partial<Choice> | undefined,
  lookedAt: (Over & { slot?: unknown }) | undefined,
  settings: Settings,
  hasGame: (slot: Slot) => boolean,
): Slot {
  const name = liesOver(lookedAt, lastPlayed) ? lookedAt!.slot : lastPlayed?.value;
  const slot = slotNamed(name) ?? SLOTS[0];
  return !isOneOff(slot) || hasGame(slot) ? slot : slotBehind(slot, settings);
}

import { difficultyOf, type Settings } from './settings';
import { ordinary, type Slot } from './slots';

/** Where a daily challenge leads back to. */
export const slotBehind = ({ variant }: Slot, { interrupted }: Settings): Slot =>
  ordinary(interrupted ?? variant);

/** Where a new tab opens: the slot last played, unless that is a daily with nothing left to show. */
export function slotToOpen(settings: Settings, hasGame: (slot: Slot) => boolean): Slot {
  const { lastPlayed } = settings;
  return lastPlayed.daily && !hasGame(lastPlayed) ? slotBehind(lastPlayed, settings) : lastPlayed;
}

/** A deal that waits for its first move is dropped if the difficulty has changed since. */
export const isStillWanted = (dealtFor: unknown, { variant }: Slot, settings: Settings): boolean =>
  dealtFor === undefined || dealtFor === settings[difficultyOf(variant)];

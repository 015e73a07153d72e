import type { CurrentGame } from '@/lib/progress/records/current-game';
import { ASIDE_KEYS, type Aside } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';
import type { Slot } from '@/lib/progress/records/slots';
import { decodeGame, isSamePlay } from '@/lib/progress/records/stored-game';
import { stampAfter } from '@/lib/progress/records/values';
import { legalMoves } from '@/lib/rules/moves';
import { VARIANTS } from '@/lib/rules/variants';
import { notify } from './notices';

const BARELY_STARTED = 5;

/** A free place is taken first, then that of a dead game, then that of one barely started. */
function worth(aside: Aside | undefined): number {
  if (!aside) return 0;
  const { variant, position, turns } = decodeGame(aside.current.game)!;
  if (legalMoves(VARIANTS[variant], position).length === 0) return 1;
  return turns.length < BARELY_STARTED ? 2 : 3;
}

/** Keeps an unfinished game on this device. False if it was kept already. */
export function setAside(records: Records, slot: Slot, current: CurrentGame, now: number): boolean {
  const places = ASIDE_KEYS.map((key) => {
    const aside = records.get(key);
    return { key, kept: aside?.current, at: aside?.at ?? 0, worth: worth(aside) };
  });
  if (places.some(({ kept }) => kept?.id === current.id && isSamePlay(kept.game, current.game))) return false;
  const at = stampAfter(Math.max(...places.map((place) => place.at)), now);
  const [{ key }] = places.sort((a, b) => a.worth - b.worth || a.at - b.at);
  records.set(key, { at, slot: { variant: slot.variant, daily: slot.daily }, current });
  return true;
}

/** For a game that the player did not choose to leave. */
export function setAsideAndTell(records: Records, slot: Slot, current: CurrentGame, now: number): void {
  if (!setAside(records, slot, current, now)) return;
  notify(records, { kind: 'set-aside', variant: slot.variant, deal: current.game.deal });
}

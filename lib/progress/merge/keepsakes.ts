import { isPartOf } from '@/lib/progress/records/current-game';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import { ASIDE_KEYS, HISTORY_KEYS, type Aside, type Finished } from '@/lib/progress/records/local-records';
import { isValid, type Records } from '@/lib/progress/records/records';
import { decodeGame } from '@/lib/progress/records/stored-game';
import { wasWon } from '@/lib/progress/stats/results';
import { addToHistory, historyIn } from './history';
import { asidesIn, setAside } from './set-aside';

/** The games that do not sync, but do go into a backup. Those of a backup may be anything. */
export interface Keepsakes {
  setAside: unknown[];
  history: unknown[];
}

export const keepsakesIn = (records: Records): Keepsakes => ({
  setAside: asidesIn(records),
  history: historyIn(records),
});

/** Whether this device has the same game as far on, or has won it since. */
function isOutdated(records: Records, { slot, current }: Aside, history: Finished[]): boolean {
  const inSlot = records.get(gameKey(slot));
  const kept = [
    ...(inSlot && !inSlot.left ? [inSlot] : []),
    ...asidesIn(records).map((aside) => aside.current),
  ];
  return (
    kept.some((other) => isPartOf(current, other)) ||
    history.some(({ id, won }) => won && id === current.id) ||
    wasWon(records, slot.variant, current.id)
  );
}

/** Says how many were damaged. */
export function mergeKeepsakes(records: Records, copy: Keepsakes): number {
  const finished = copy.history.filter(
    (each): each is Finished =>
      isValid(HISTORY_KEYS[0], each) && decodeGame((each as Finished).game) !== undefined,
  );
  const asides = copy.setAside.filter((each): each is Aside => isValid(ASIDE_KEYS[0], each));
  for (const each of finished) addToHistory(records, each);
  const history = historyIn(records);
  // All are judged first, so that two copies of one game in a backup both arrive.
  const wanted = asides.filter((aside) => !isOutdated(records, aside, history));
  for (const aside of wanted) setAside(records, { ...aside, announced: false });
  return copy.history.length + copy.setAside.length - finished.length - asides.length;
}

import type { Failure, Notice, SetAsideGame, ShortcutProblem, Store } from '@/lib/progress';
import type { LeftCard } from '@/lib/rules/automatic';
import { stopIn, type Stop } from '@/lib/sync/stop';
import type { Advisor } from '@/lib/table/advisor.svelte';
import type { Report } from '@/lib/text/imports';
import type { Note } from './announcer.svelte';

export type Message =
  | { kind: 'pasted'; report: Report }
  | { kind: 'note'; note: Note }
  | { kind: 'advice' }
  | { kind: 'failure'; failure: Failure }
  | { kind: 'displaced'; aside: SetAsideGame }
  | { kind: 'notice'; notice: Exclude<Notice, 'shortcuts'> }
  | { kind: 'left-out'; problems: ShortcutProblem[] }
  | { kind: 'stop'; stop: Stop }
  | { kind: 'loss' }
  | { kind: 'pin' }
  | { kind: 'unloaded' }
  | { kind: 'safe'; card: LeftCard }
  | { kind: Teaching };

/** A game's goal, in a first tab, or the rule of a lesson. */
type Teaching = 'goal' | 'lesson';

interface Sources {
  store: Store;
  note: Note | undefined;
  advisor: Pick<Advisor, 'advice' | 'prospect'>;
  /** In a short hand, the way back stays in sight while the player tries other moves. */
  isShortHand: boolean;
  teaching: Teaching | undefined;
  pasted: Report | undefined;
  dismissedStop: Stop | undefined;
  tellsOfPin: boolean;
  hasFailedToLoad: boolean;
  leftBySafe: LeftCard | undefined;
}

/** One message shows at a time: an answer to what the player has just done, then trouble, then the state of the game. */
export function messageToShow({
  store,
  note,
  advisor: { advice, prospect },
  isShortHand,
  teaching,
  pasted,
  dismissedStop,
  tellsOfPin,
  hasFailedToLoad,
  leftBySafe,
}: Sources): Message | undefined {
  if (hasFailedToLoad) return { kind: 'unloaded' };
  const isLost = prospect.kind === 'lost' && !prospect.isDismissed;
  if (note && (note.lasting || !(isLost && isShortHand))) return { kind: 'note', note };
  if (advice.kind !== 'idle') return { kind: 'advice' };
  if (pasted) return { kind: 'pasted', report: pasted };
  if (store.saveFailure) return { kind: 'failure', failure: store.saveFailure };
  if (store.displaced.length > 0) return { kind: 'displaced', aside: store.displaced[0] };
  if (isLost) return { kind: 'loss' };
  const [notice] = store.notices;
  if (notice && notice !== 'shortcuts') return { kind: 'notice', notice };
  const problems = notice ? store.shortcuts.leftOut.map(({ problem }) => problem) : [];
  if (problems.length > 0) return { kind: 'left-out', problems };
  const stop = stopIn(store);
  if (stop && stop.problem !== dismissedStop?.problem) return { kind: 'stop', stop };
  if (tellsOfPin) return { kind: 'pin' };
  if (teaching) return { kind: teaching };
  return isShortHand ? undefined : leftBySafe && { kind: 'safe', card: leftBySafe };
}

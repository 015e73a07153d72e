import type { Lesson } from '@/lib/board/guide';
import type { Notice } from '@/lib/progress/merge/notices';
import type { ShortcutProblem } from '@/lib/progress/shortcuts/row';
import type { Failure } from '@/lib/progress/store/journal';
import type { SetAsideGame } from '@/lib/progress/store/view';
import { stopIn, type Stop } from '@/lib/sync/webdav/connection';
import type { Advisor } from '@/lib/table/advice/advisor.svelte';
import type { Note } from '@/lib/table/announcer.svelte';
import type { Guide } from '@/lib/table/guide.svelte';
import type { Table } from '@/lib/table/table.svelte';
import type { Report } from '@/lib/text/imports';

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
  | { kind: 'lesson'; lesson: Lesson };

interface Sources {
  table: Table;
  advisor: Advisor;
  guide: Guide;
  pasted: Report | undefined;
  dismissedStop: Stop | undefined;
  tellsOfPin: boolean;
}

/** One message shows at a time: an answer to what the player has just done, then trouble, then the state of the game. */
export function messageToShow({
  table: { store, announcer },
  advisor: { advice },
  guide: { lesson },
  pasted,
  dismissedStop,
  tellsOfPin,
}: Sources): Message | undefined {
  if (announcer.current) return { kind: 'note', note: announcer.current };
  if (advice.thinking || advice.demo || advice.hint) return { kind: 'advice' };
  if (pasted) return { kind: 'pasted', report: pasted };
  if (store.saveFailure) return { kind: 'failure', failure: store.saveFailure };
  if (store.displaced.length > 0) return { kind: 'displaced', aside: store.displaced[0] };
  if (advice.verdict === 'lost' && !advice.isLossDismissed) return { kind: 'loss' };
  const [notice] = store.notices;
  if (notice && notice !== 'shortcuts') return { kind: 'notice', notice };
  const problems = notice ? store.shortcuts.leftOut.map(({ problem }) => problem) : [];
  if (problems.length > 0) return { kind: 'left-out', problems };
  const stop = stopIn(store);
  if (stop && stop !== dismissedStop) return { kind: 'stop', stop };
  if (tellsOfPin) return { kind: 'pin' };
  return lesson && { kind: 'lesson', lesson };
}

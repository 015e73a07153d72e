// What keeps sync from working, where the player should be told without having to look.
import type { ProgressView } from '@/lib/progress';
import { PAIRING_KEY, pairingFrom, type Pairing } from './pairing/state';
import { CONNECTION_KEY, connectionFrom, type Connection } from './webdav/connection';
import type { Problem } from './webdav/problems';

const DAY_MS = 86_400_000;
/** These usually pass by themselves. */
const PASSING: Problem[] = ['timeout', 'unreachable', 'busy', 'not-kept'];
/** So that the first tries after days asleep are no cause for a notice. */
const FAILURES_TO_TELL = 10;

type PairingStop = 'no-relay' | 'clock' | 'consent';
export type Stop = { route: 'webdav'; problem: Problem } | { route: 'pairing'; problem: PairingStop };

function webDavStop({ problem, failures, lastTry, lastSuccess }: Connection): Stop | undefined {
  const hasLasted = failures >= FAILURES_TO_TELL && lastTry - lastSuccess >= DAY_MS;
  return problem && (hasLasted || !PASSING.includes(problem)) ? { route: 'webdav', problem } : undefined;
}

/** One relay that works is enough. */
export function pairingStop({ relays }: Pairing): Stop | undefined {
  const states = Object.values(relays).filter((state) => state !== undefined);
  if (states.length === 0 || states.some(({ failing }) => !failing)) return undefined;
  const hasLasted = states.every(
    ({ failing }) => failing!.count >= FAILURES_TO_TELL && failing!.at - failing!.since >= DAY_MS,
  );
  const isSaid = (problem: string): boolean => states.some(({ failing }) => failing!.problem === problem);
  const problem = (['consent', 'clock'] as const).find(isSaid) ?? (hasLasted && 'no-relay');
  return problem ? { route: 'pairing', problem } : undefined;
}

export function stopIn(progress: ProgressView): Stop | undefined {
  const [connection, pairing] = [
    connectionFrom(progress.stored(CONNECTION_KEY)),
    pairingFrom(progress.stored(PAIRING_KEY)),
  ];
  return (connection && webDavStop(connection)) ?? (pairing && pairingStop(pairing));
}

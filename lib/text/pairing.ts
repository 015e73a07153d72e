import type { CodeProblem } from '@/lib/sync/pairing/code';
import { MOST_RELAYS, type RelaysProblem } from '@/lib/sync/pairing/relays';
import type { Pairing, RelayState } from '@/lib/sync/pairing/state';
import { pairingStop } from '@/lib/sync/stop';
import { sentences, t } from './catalogue';
import { describeStop } from './notices';
import type { Report } from './imports';

export const describeCodeProblem = (problem: CodeProblem): string => t(`pairing.code-problem.${problem}`);

export function describeRelaysProblem({ code, text }: RelaysProblem): string {
  if (code === 'missing') return t('relays.problem.missing');
  return code === 'too-many'
    ? t('relays.problem.too-many', { most: MOST_RELAYS })
    : t(`relays.problem.${code}`, { text });
}

export function describeRelay(state: RelayState | undefined): string {
  if (!state?.lastTry) return t('relays.state.untried');
  const problem = state.failing?.problem;
  return t(`relays.state.${problem === 'consent' ? 'untried' : (problem ?? 'working')}`);
}

/** How pairing stands. `began` says whether the player has just made a code or entered one. */
export function describePairing(
  pairing: Pairing,
  relays: string[],
  began: 'made' | 'joined' | undefined,
): Report | undefined {
  const stop = pairingStop(pairing);
  if (stop) return { ok: false, text: describeStop(stop) };
  const tried = relays.flatMap((address) =>
    pairing.relays[address]?.lastTry ? pairing.relays[address] : [],
  );
  const [works, isDone] = [tried.some(({ failing }) => !failing), tried.length === relays.length];
  if (isDone && !works) return { ok: false, text: t('pairing.no-relay') };
  if (Object.keys(pairing.others).length > 0)
    return { ok: true, text: sentences(t('pairing.paired'), began === 'joined' && t('pairing.found')) };
  if (!(began === 'joined' ? isDone : works)) return { ok: true, text: t('webdav.working') };
  return { ok: true, text: t(began === 'joined' ? 'pairing.found-none' : 'pairing.waiting') };
}

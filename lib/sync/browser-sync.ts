import * as v from 'valibot';
import { causeOf, isSame, type Items, type Ports, type SyncArea } from '@/lib/progress';
import { recordsOf } from './parts';
import { withinQuota } from './quota';
import { reconcile } from './reconcile';
import { afterWrite, Budget, type Occasion } from './write-budget';

const BUDGET_KEY = 'local/v1/browser-sync/budget';

/** Why the last write failed or fell short. The cause is in the browser's words. */
const BrowserProblem = v.variant('code', [
  v.object({ code: v.literal('full') }),
  v.object({ code: v.literal('refused'), cause: v.string() }),
]);
export type BrowserProblem = v.InferOutput<typeof BrowserProblem>;
export const BROWSER_PROBLEM_KEY = 'local/v1/browser-sync/problem';

export const browserProblemFrom = (stored: unknown): BrowserProblem | undefined =>
  v.is(BrowserProblem, stored) ? stored : undefined;

/** Reconciles with the browser's own sync storage, writing only if the budget allows. Never run two at once. */
export function syncWithBrowser(ports: Ports, area: SyncArea, occasion: Occasion): Promise<void> {
  let items: Items;
  async function write(changes: Items): Promise<Items> {
    const stored = await ports.storage.get([BUDGET_KEY, BROWSER_PROBLEM_KEY]);
    const { set, remove, fitting } = withinQuota(changes, items);
    const count = Object.keys(fitting).length;
    let problem: BrowserProblem | null = count < Object.keys(changes).length ? { code: 'full' } : null;
    if (count > 0) {
      const previous = stored[BUDGET_KEY];
      const budget = afterWrite(v.is(Budget, previous) ? previous : undefined, occasion, ports.now());
      if (!budget) return {};
      // Paid for first, so that a background stopped in between errs on the safe side.
      await ports.storage.set({ [BUDGET_KEY]: budget });
      try {
        if (remove.length > 0) await area.remove(remove);
        await area.set(set);
      } catch (error) {
        problem = { code: 'refused', cause: causeOf(error) };
      }
    }
    if (!isSame(problem, stored[BROWSER_PROBLEM_KEY] ?? null))
      await ports.storage.set({ [BROWSER_PROBLEM_KEY]: problem });
    return problem?.code === 'refused' ? {} : fitting;
  }
  return reconcile(ports, {
    route: 'browser',
    read: async () => [recordsOf((items = await area.get(null)))],
    write,
  });
}

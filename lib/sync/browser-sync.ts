import * as v from 'valibot';
import { LOCAL } from '@/lib/progress/records/key';
import type { Items, Ports, StorageArea } from '@/lib/progress/records/ports';
import { causeOf, isSame } from '@/lib/progress/records/values';
import { reconcile } from './reconcile';
import { afterWrite, Budget, type Occasion } from './write-budget';

const MOST_BYTES = 102_400;
const MOST_ITEMS = 512;

const BUDGET_KEY = `${LOCAL}browser-sync/budget`;

/** Why the last write failed or fell short. The cause is in the browser's words. */
export const BrowserProblem = v.variant('code', [
  v.object({ code: v.literal('full') }),
  v.object({ code: v.literal('refused'), cause: v.string() }),
]);
export type BrowserProblem = v.InferOutput<typeof BrowserProblem>;
export const BROWSER_PROBLEM_KEY = `${LOCAL}browser-sync/problem`;

const sizeOf = (key: string, value: unknown): number =>
  value === undefined ? 0 : new TextEncoder().encode(key + JSON.stringify(value)).length;

/** One item too many fails a whole write. If there is not room for all, the ledger waits, so that games still go. */
function thoseThatFit(changes: Items, copy: Items): Items {
  let items = Object.keys(copy).length;
  let bytes = Object.entries(copy).reduce((sum, [key, value]) => sum + sizeOf(key, value), 0);
  const rank = (key: string): number => Number(key.includes('/ledger/'));
  const fitting: Items = {};
  for (const key of Object.keys(changes).sort((a, b) => rank(a) - rank(b))) {
    const moreItems = key in copy ? 0 : 1;
    const moreBytes = sizeOf(key, changes[key]) - sizeOf(key, copy[key]);
    if (items + moreItems > MOST_ITEMS || bytes + moreBytes > MOST_BYTES) continue;
    items += moreItems;
    bytes += moreBytes;
    fitting[key] = changes[key];
  }
  return fitting;
}

/** Reconciles with the browser's own sync storage, writing only if the budget allows. Never run two at once. */
export function syncWithBrowser(ports: Ports, area: StorageArea, occasion: Occasion): Promise<void> {
  async function write(changes: Items, copy: Items): Promise<void> {
    const stored = await ports.storage.get([BUDGET_KEY, BROWSER_PROBLEM_KEY]);
    const fitting = thoseThatFit(changes, copy);
    const count = Object.keys(fitting).length;
    let problem: BrowserProblem | null = count < Object.keys(changes).length ? { code: 'full' } : null;
    if (count > 0) {
      const previous = stored[BUDGET_KEY];
      const budget = afterWrite(v.is(Budget, previous) ? previous : undefined, occasion, ports.now());
      if (!budget) return;
      // Paid for first, so that a background stopped in between errs on the safe side.
      await ports.storage.set({ [BUDGET_KEY]: budget });
      await area
        .set(fitting)
        .catch((error: unknown) => (problem = { code: 'refused', cause: causeOf(error) }));
    }
    if (!isSame(problem, stored[BROWSER_PROBLEM_KEY] ?? null))
      await ports.storage.set({ [BROWSER_PROBLEM_KEY]: problem });
  }
  return reconcile(ports, { read: () => area.get(null), write });
}

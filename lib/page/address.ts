import {
  parseDealAddress,
  type DealAddress,
  type DealProblem,
  type HandAddress,
} from '@/lib/rules/deal-address';
import { isMain, isVariantId, type MainId, type VariantId } from '@/lib/rules/variants';

/** Those that have an address. */
const DIALOGS = ['deals', 'daily', 'stats', 'help', 'keys', 'settings', 'sync', 'shortcuts'] as const;
export type DialogName = (typeof DIALOGS)[number] | 'waste' | 'review';

export type Route =
  | { to: 'table' }
  | { to: 'dialog'; dialog: DialogName }
  | { to: 'game' | 'daily'; variant: VariantId }
  | { to: 'lessons'; variant: MainId }
  | { to: 'deal'; deal: DealAddress | HandAddress }
  | { to: 'nowhere'; problem: DealProblem };

/** Reads what follows the `#`. A bare number is a deal of `current`. */
export function routeOf(address: string, current: VariantId): Route {
  const dialog = DIALOGS.find((name) => name === (address === 'history' ? 'stats' : address));
  if (dialog) return { to: 'dialog', dialog };
  if (address === 'table') return { to: 'table' };
  if (isVariantId(address)) return { to: 'game', variant: address };
  const [variant, mode] = address.split('/');
  if (isVariantId(variant) && mode === 'daily') return { to: mode, variant };
  if (isVariantId(variant) && isMain(variant) && mode === 'lessons') return { to: mode, variant };
  const parsed = parseDealAddress(address, current);
  return 'problem' in parsed ? { to: 'nowhere', ...parsed } : { to: 'deal', deal: parsed };
}

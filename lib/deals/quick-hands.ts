// Players know a hand by its number, so the lists in quick-hands/ may never change.
import { VARIANTS, type MainId } from '@/lib/rules/variants';
import { endingFromText, type Ending } from './hand-text';

const LISTS: Record<MainId, () => Promise<{ default: string[] }>> = {
  'four-seasons': () => import('./quick-hands/four-seasons.json'),
  'four-leaf-clovers': () => import('./quick-hands/four-leaf-clovers.json'),
};

const loaded: Partial<Record<MainId, string[]>> = {};

/** Nothing if the game's list is loaded already. */
export const loadHands = (variant: MainId): Promise<unknown> | undefined =>
  loaded[variant] ? undefined : LISTS[variant]().then((list) => (loaded[variant] = list.default));

/** The game's list must have been loaded. */
export const quickHand = (variant: MainId, number: number): Ending =>
  endingFromText(VARIANTS[variant], loaded[variant]![number - 1]);

import { DECK, type Card } from './cards';

export const LAST_DEAL = 2_147_483_647;

/** The classic numbered FreeCell shuffle. A number deals the same deck for good, so this never changes. */
export function shuffle(deal: number): Card[] {
  const pool = [...DECK];
  const deck: Card[] = [];
  let state = deal;
  while (pool.length > 0) {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    const index = (state >>> 16) % pool.length;
    deck.push(pool[index]);
    pool[index] = pool[pool.length - 1];
    pool.pop();
  }
  return deck;
}

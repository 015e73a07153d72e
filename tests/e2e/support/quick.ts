// Plays quick hands from what the page shows, as a player would.
import { expect, type Page } from '@playwright/test';
import { dealDeck } from '@/lib/rules/dealing';
import { DECK } from '@/lib/rules/cards';
import { VARIANTS, type MainId } from '@/lib/rules/variants';
import { ParSearch } from '@/lib/solver/par';
import { play, readDeal, readPiles } from './board';

export const result = (page: Page) => page.locator('[data-result]');

export async function readHand(page: Page) {
  const variant = (await readDeal(page))!.split('/')[0] as MainId;
  const empty = Object.keys(dealDeck(VARIANTS[variant], DECK)).map((pile) => [pile, []]);
  return { variant, position: { ...Object.fromEntries(empty), ...(await readPiles(page)) } };
}

/** Plays on in the fewest moves, by dragging, or by any other way to make a move. */
export async function clearHand(page: Page, move = (each: string) => play(page, each)) {
  for (;;) {
    const { variant, position } = await readHand(page);
    const [next] = new ParSearch(variant).shortest(position, 12)!;
    if (!next) return expect(result(page)).toBeVisible();
    await move(next);
  }
}

import * as v from 'valibot';
import type { Game } from '@/lib/game/game';
import { resultsIn } from '@/lib/progress/results';
import { listOf, type Key, type Records } from '@/lib/progress/storage';
import type { VariantId } from '@/lib/rules/variants';
import { DealNumber, type StoredGame } from './stored-game';

const TRIES_REMEMBERED = 2000;
const Tries = listOf(DealNumber, TRIES_REMEMBERED);

/** The deals that were played on this device, and those that had help. A position of its own is no try of its deal. */
export const Tried = v.strictObject({ played: Tries, helped: Tries });
export const triedKey = (variant: VariantId): Key<v.InferOutput<typeof Tried>> => `local/v2/tried/${variant}`;

export function rememberTry(records: Records, game: Game | StoredGame): void {
  const { variant, deal, start, started, assisted } = game;
  if (start || (!started && !assisted)) return;
  const { played = [], helped = [] } = records.get(triedKey(variant)) ?? {};
  const noted = (deals: number[], applies: boolean): number[] =>
    applies && !deals.includes(deal) ? [...deals, deal].slice(-TRIES_REMEMBERED) : deals;
  records.set(triedKey(variant), { played: noted(played, started), helped: noted(helped, assisted) });
}

/** Help belongs to the deal, so it stays with every copy of a game. */
export const wasHelped = (records: Records, { variant, deal, start, assisted }: Game | StoredGame): boolean =>
  assisted || (!start && (records.get(triedKey(variant))?.helped.includes(deal) ?? false));

/** A fresh deal, marked with what the player has already seen of it, here or on another device. */
export function asTriedBefore(records: Records, game: Game): Game {
  if (game.start) return game;
  const results = resultsIn(records, game.variant).whole.filter(({ deal }) => deal === game.deal);
  const replayed =
    results.length > 0 || (records.get(triedKey(game.variant))?.played.includes(game.deal) ?? false);
  const assisted = results.some(({ helped }) => helped) || wasHelped(records, game);
  return replayed || assisted ? { ...game, replayed, assisted } : game;
}

import type { Game } from '@/lib/game/game';
import { TRIES_REMEMBERED, triedKey } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';

type Try = Pick<Game, 'variant' | 'deal' | 'started' | 'assisted'>;

export function rememberTry(records: Records, { variant, deal, started, assisted }: Try): void {
  if (!started && !assisted) return;
  const { played = [], helped = [] } = records.get(triedKey(variant)) ?? {};
  const noted = (deals: number[], applies: boolean): number[] =>
    applies && !deals.includes(deal) ? [...deals, deal].slice(-TRIES_REMEMBERED) : deals;
  records.set(triedKey(variant), { played: noted(played, started), helped: noted(helped, assisted) });
}

/** A fresh deal, marked with what the player has already seen of it. */
export function asTriedBefore(records: Records, game: Game): Game {
  const { played = [], helped = [] } = records.get(triedKey(game.variant)) ?? {};
  const [replayed, assisted] = [played, helped].map((deals) => deals.includes(game.deal));
  return replayed || assisted ? { ...game, replayed, assisted } : game;
}

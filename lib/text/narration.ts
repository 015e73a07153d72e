import { counted, describeAutomatic, describeMove, thePile } from './piles';
import { isFinished, movesOf, type Game } from '@/lib/game/game';
import { RESTART, type Turn } from '@/lib/game/turns';
import { cardName, rankName, rankOf } from '@/lib/rules/cards';
import { BASE_MARKER } from '@/lib/board/layout';
import { FOUNDATION, STOCK } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { cardsOnFoundations } from './format';

// What a screen reader says of each change to the game.

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

const wentUp = (game: Game, { automatic }: Turn): string | false =>
  automatic.length > 0 && describeAutomatic(game.position[FOUNDATION].slice(-automatic.length));

export function narrateGame(game: Game): string {
  const { name, arrangements } = VARIANTS[game.variant];
  const hasBase = arrangements[0].grid.join('').includes(BASE_MARKER);
  return sentences(
    `${name}, deal ${game.deal}.`,
    hasBase && `Base rank ${rankName(rankOf(game.position[FOUNDATION][0]))}.`,
    !game.started && game.cursor > 0 && wentUp(game, game.turns[0]),
    `${cardsOnFoundations(game)} of 52 cards home.`,
  );
}

/** A turn that has just been played or redone. */
export function narrateTurn(before: Game, after: Game): string {
  const turn = after.turns[after.cursor - 1];
  return sentences(
    turn.action === RESTART ? 'Restarted.' : turn.action && describeMove(before.position, turn.action),
    wentUp(after, turn),
    isFinished(after) && `You won, in ${counted(after.moves, 'move')}.`,
  );
}

export function narrateUndo(after: Game): string {
  const turn = after.turns[after.cursor];
  if (turn.action === RESTART) return 'Undid the restart.';
  const [[from]] = movesOf(turn);
  const card = after.position[from].at(-1)!;
  const others = movesOf(turn).length - 1;
  return sentences(
    `Undone. ${from === STOCK ? 'The card' : cardName(card)} is back on ${thePile(from)}.`,
    others > 0 && `${counted(others, 'card')} came back down.`,
  );
}

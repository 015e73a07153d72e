import { newGame, play } from '@/lib/game/game';
import { MANUAL } from '@/lib/rules/automatic';
import { words } from '@/tests/cases';

export const gameAfter = ({ game: variant, deal, moves = '' }) =>
  words(moves).reduce((game, move) => play(game, move, MANUAL), newGame({ variant, deal }, MANUAL));

const SHUTTLE = ['ab', 'hb', 'bh'];

/** Four Leaf Clovers deal 4 lets one card shuttle for ever, after a first move. */
export const shuttle = (count: number) =>
  Array.from({ length: count }, (_, n) => (n === 0 ? SHUTTLE[0] : SHUTTLE[2 - (n % 2)]));

export const marathon = (count: number) =>
  gameAfter({ game: 'four-leaf-clovers', deal: 4, moves: shuttle(count).join(' ') });

import { movesMade, type Game } from '@/lib/game/game';
import { movesUsed } from '@/lib/game/par';
import { FOUNDATION, STOCK, topCard, WASTE, type Move, type Position } from '@/lib/rules/position';
import type { Reason } from '@/lib/solver/coach/reasons';
import type { Answer } from '@/lib/solver/solve';
import type { Hint } from '@/lib/table/advice/hints';
import type { Demo } from '@/lib/table/demo.svelte';
import { sentences, t } from './catalogue';

/** Tells a move by its cards, but never names a card of the stock. */
function wordsFor(
  form: 'advice' | 'move' | 'played',
  position: Position,
  [from, to]: Move,
  number = 0,
): string {
  if (from === STOCK) return t(`${form}.${to === WASTE ? 'draw' : 'fill'}`, { number });
  const facts = { number, card: topCard(position, from)! };
  if (to === FOUNDATION) return t(`${form}.to-foundation`, facts);
  const onto = topCard(position, to);
  return onto ? t(`${form}.onto-card`, { ...facts, onto }) : t(`${form}.into-space`, facts);
}

/** "the 5 of clubs onto the 6 of hearts". */
export const moveLabel = (position: Position, move: Move): string => wordsFor('move', position, move);

/** "Move 12 put the 5 of clubs on the 6 of hearts." */
export const describeMove = (position: Position, move: Move, number: number): string =>
  wordsFor('played', position, move, number);

function describeReason(reason: Reason): string {
  // Each test tells the types which values this message takes.
  if ('rank' in reason) return t(`reason.${reason.code}`, reason);
  if ('next' in reason) return t(`reason.${reason.code}`, reason);
  return 'card' in reason ? t(`reason.${reason.code}`, reason) : t(`reason.${reason.code}`);
}

interface Advised {
  move: Move;
  reason: Reason;
  basis?: Hint['basis'];
}

export const describeHint = (position: Position, { move, reason, basis = 'fair' }: Advised): string =>
  sentences(
    wordsFor('advice', position, move),
    // Such a draw is made for the card that it brings, so only what it buries needs a word.
    (basis !== 'peeked' || move[0] !== STOCK || reason.code === 'let-bury') && describeReason(reason),
    reason.covers && t('reason.covers', { card: reason.covers }),
    basis !== 'fair' && t(`advice.${basis}`),
  );

/** With the piles' letters, for a player who cannot see the arrow. */
export function narrateHint(position: Position, hint: Advised): string {
  const [from, to] = hint.move;
  return sentences(
    describeHint(position, hint),
    hint.move !== STOCK + WASTE && t('advice.piles', { from, to }),
  );
}

export function describeWayBack(
  lost: Game,
  back: Game,
  { undone, wasSound }: { undone: Move; wasSound: boolean },
): string {
  const moves = movesMade(lost) - movesMade(back);
  return sentences(
    t('advice.went-back', { moves, number: back.moves + 1, move: moveLabel(back.position, undone) }),
    wasSound && t('advice.no-fault'),
  );
}

/** A quick hand's solution counts its moves as par does. */
export function describeDemo({ game, isOver, played, moves }: Demo): string {
  if (isOver) return t('demo.over');
  return game.quick
    ? t('demo.solution', { played: movesUsed(game), moves: game.quick.par })
    : t('demo.progress', { played, moves: moves.length });
}

export const describeLoss = ({ start }: Game, isStuck: boolean): string =>
  t(start ? 'quick.lost' : isStuck ? 'advice.no-moves' : 'advice.lost');

export const verdictName = (verdict: Answer['verdict'] | 'checking'): string => t(`verdict.${verdict}`);

/** For a lost game: whether its deal could have been won. */
export const describeDeal = (verdict: Answer['verdict']): string => t(`loss.deal.${verdict}`);

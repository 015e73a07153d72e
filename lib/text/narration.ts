// What a screen reader says of each change to the game.
import { isFinished, type Game } from '@/lib/game/game';
import { movesOf } from '@/lib/game/turns';
import { baseRank, foundationCount } from '@/lib/rules/foundations';
import { destinations } from '@/lib/rules/moves';
import { applyMove, FOUNDATION, reversed, STOCK, topCard, WASTE } from '@/lib/rules/position';
import type { Move, Pile, Position } from '@/lib/rules/position';
import { VARIANTS } from '@/lib/rules/variants';
import { listOf, sentences, t } from './catalogue';
import { cardName, gameName, pileInSentence, pileTitle, rankName } from './names';

/** More cards than this are counted, not named. */
const MOST_NAMED = 6;

export function narrateMove(position: Position, move: Move): string {
  const [from, to] = move;
  const card = cardName(topCard(position, from)!);
  if (to === WASTE) return t('spoken.drew', { card });
  const moved = t('spoken.moved', { card, pile: pileInSentence(to) });
  if (from === STOCK) return moved;
  const [pile, uncovered] = [pileTitle(from), position[from].at(-2)];
  return sentences(
    moved,
    uncovered ? t('spoken.uncovered', { pile, card: cardName(uncovered) }) : t('spoken.emptied', { pile }),
  );
}

function narrateToFoundations({ variant, position }: Game, count: number): string | false {
  if (count === 0) return false;
  const foundations = foundationCount(VARIANTS[variant]);
  if (count > MOST_NAMED) return t('spoken.automatic-many', { count, foundations });
  return t('spoken.automatic', {
    count,
    foundations,
    cards: listOf(position[FOUNDATION].slice(-count).map(cardName)),
  });
}

/** The moves of the last turn played: each in order, but for automatic ones to a foundation, which are summed up. */
function narrateMoves(game: Game): string {
  const turn = game.turns[game.cursor - 1];
  const moves = movesOf(turn);
  let position = moves.map(reversed).reduceRight(applyMove, game.position);
  const told: string[] = [];
  for (const [index, move] of moves.entries()) {
    if (index < turn.played.length || move[1] !== FOUNDATION) told.push(narrateMove(position, move));
    position = applyMove(position, move);
  }
  return sentences(...told, narrateToFoundations(game, moves.length - told.length));
}

export const narrateProgress = ({ variant, position }: Game): string =>
  t('spoken.progress', {
    count: position[FOUNDATION].length,
    foundations: foundationCount(VARIANTS[variant]),
  });

export function narrateGame(game: Game): string {
  const variant = VARIANTS[game.variant];
  return sentences(
    t('spoken.game', { game: gameName(game.variant), deal: String(game.deal) }),
    variant.foundations.base === 'dealt' &&
      t('spoken.base-rank', { rank: rankName(baseRank(variant, game.position)) }),
    !game.started && game.cursor > 0 && narrateMoves(game),
    narrateProgress(game),
  );
}

/** The turn that has just been played or redone. */
export const narrateTurn = (game: Game): string =>
  sentences(
    game.turns[game.cursor - 1].restart && t('spoken.restarted'),
    narrateMoves(game),
    isFinished(game) && t('spoken.won', { moves: game.moves }),
  );

/** The turn that has just been undone. */
export function narrateUndo({ turns, cursor, position }: Game): string {
  if (turns[cursor].restart) return t('spoken.undid-restart');
  const [[from], ...others] = movesOf(turns[cursor]);
  return sentences(
    from === STOCK
      ? t('spoken.undid-draw')
      : t('spoken.undid-move', { card: cardName(topCard(position, from)!), pile: pileInSentence(from) }),
    others.length > 0 && t('spoken.undid-others', { count: others.length }),
  );
}

export function narrateSelection({ variant, position }: Game, pile: Pile): string {
  const places = destinations(VARIANTS[variant], position, pile).map(pileInSentence);
  const card = cardName(topCard(position, pile)!);
  return t('spoken.selected', { card, count: places.length, places: listOf(places, 'disjunction') });
}

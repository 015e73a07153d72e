// What a screen reader says of each change to the game.
import { isFinished, type Game } from '@/lib/game/game';
import { movesOf } from '@/lib/game/turns';
import type { Card } from '@/lib/rules/cards';
import { baseRank, foundationCount } from '@/lib/rules/foundations';
import { applyMove, FOUNDATION, reversed, STOCK, topCard, WASTE } from '@/lib/rules/position';
import type { Move, Pile, Position } from '@/lib/rules/position';
import { destinationsOf, type Run } from '@/lib/rules/runs';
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

/** The cards that some moves put on the pile where the last one ends. Several are a run. */
function cardsCarried(before: Position, moves: readonly Move[]): readonly Card[] {
  const to = moves.at(-1)?.[1];
  return to ? moves.reduce(applyMove, before)[to].slice(before[to].length) : [];
}

/** A run is told by where it ends up, rather than by its every move. */
function narratePlayed(before: Position, moves: readonly Move[]): string {
  const run = cardsCarried(before, moves);
  if (run.length > 1)
    return t('spoken.moved-run', {
      cards: listOf(run.map(cardName)),
      pile: pileInSentence(moves.at(-1)![1]),
      moves: moves.length,
    });
  return sentences(...moves.map((move, n) => narrateMove(moves.slice(0, n).reduce(applyMove, before), move)));
}

/** The moves of the last turn played: each in order, but for automatic ones to a foundation, which are summed up. */
function narrateMoves(game: Game): string {
  const turn = game.turns[game.cursor - 1];
  const moves = movesOf(turn);
  let position = moves.map(reversed).reduceRight(applyMove, game.position);
  const played = turn.played.length > 0 && narratePlayed(position, turn.played);
  position = turn.played.reduce(applyMove, position);
  const told: string[] = [];
  for (const move of turn.automatic) {
    if (move[1] !== FOUNDATION) told.push(narrateMove(position, move));
    position = applyMove(position, move);
  }
  return sentences(played, ...told, narrateToFoundations(game, turn.automatic.length - told.length));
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
export const narrateTurn = (game: Game, { hideCounters = false } = {}): string =>
  sentences(
    game.turns[game.cursor - 1].restart && t('spoken.restarted'),
    narrateMoves(game),
    isFinished(game) && t('spoken.won', { moves: game.moves, counted: !hideCounters }),
  );

function narrateReturn(position: Position, from: Pile, isRun: boolean): string {
  if (from === STOCK) return t('spoken.undid-draw');
  const pile = pileInSentence(from);
  return isRun
    ? t('spoken.undid-run', { pile })
    : t('spoken.undid-move', { card: cardName(topCard(position, from)!), pile });
}

/** The turn that has just been undone. */
export function narrateUndo({ turns, cursor, position }: Game): string {
  const { restart, played, automatic } = turns[cursor];
  if (restart) return t('spoken.undid-restart');
  const isRun = cardsCarried(position, played).length > 1;
  const [[from], ...others] = [...(isRun ? played.slice(0, 1) : played), ...automatic];
  return sentences(
    narrateReturn(position, from, isRun),
    others.length > 0 && t('spoken.undid-others', { count: others.length }),
  );
}

export function narrateSelection({ variant, position }: Game, run: Run): string {
  const places = destinationsOf(VARIANTS[variant], position, run).map(pileInSentence);
  const cards = listOf(position[run.pile].slice(-run.count).map(cardName));
  const values = { cards, places: listOf(places, 'disjunction') };
  return run.count > 1
    ? t('spoken.selected-run', values)
    : t('spoken.selected', { ...values, count: places.length });
}

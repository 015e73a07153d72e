// What a screen reader says of each change to the game.
import { dealt, history, isFinished, type Game } from '@/lib/game/game';
import { movesUsed } from '@/lib/game/par';
import type { Card } from '@/lib/rules/cards';
import { baseRank, foundationCount } from '@/lib/rules/foundations';
import { applyMoves, bringsFill, positionsAlong } from '@/lib/rules/moves';
import { FOUNDATION, STOCK, topCard, WASTE } from '@/lib/rules/position';
import type { Move, Pile, Position } from '@/lib/rules/position';
import { costOf } from '@/lib/rules/quick';
import { destinationsOf, type Run } from '@/lib/rules/runs';
import type { Variant } from '@/lib/rules/variant';
import { VARIANTS } from '@/lib/rules/variants';
import { labels, sentences, t } from './catalogue';
import { describeCleared } from './games';
import { lessonTitle } from './lessons';
import { gameName } from './names';

/** More cards than this are counted, not named. */
const MOST_NAMED = 6;

const narrateFill = (position: Position, [from]: Move): string =>
  t('spoken.filled', { pile: from, card: topCard(position, STOCK)! });

export function narrateMove(variant: Variant, position: Position, move: Move): string {
  const [from, to] = move;
  const card = topCard(position, from)!;
  if (to === WASTE) return t('spoken.drew', { card });
  const moved = t('spoken.moved', { card, pile: to });
  if (from === STOCK) return moved;
  if (bringsFill(variant, position, move)) return sentences(moved, narrateFill(position, move));
  const uncovered = position[from].at(-2);
  return sentences(
    moved,
    uncovered ? t('spoken.uncovered', { pile: from, card: uncovered }) : t('spoken.emptied', { pile: from }),
  );
}

function narrateToFoundations({ variant, position }: Game, count: number): string | false {
  if (count === 0) return false;
  const foundations = foundationCount(VARIANTS[variant]);
  if (count > MOST_NAMED) return t('spoken.automatic-many', { count, foundations });
  return t('spoken.automatic', {
    count,
    foundations,
    cards: position[FOUNDATION].slice(-count),
  });
}

/** The cards that some moves put on the pile where the last one ends. Several are a run. */
function cardsCarried(variant: Variant, before: Position, moves: readonly Move[]): readonly Card[] {
  const to = moves.at(-1)?.[1];
  return to ? applyMoves(variant, before, moves)[to].slice(before[to].length) : [];
}

/** A run is told by where it ends up, rather than by its every move. */
function narratePlayed(variant: Variant, before: Position, moves: readonly Move[]): string {
  const run = cardsCarried(variant, before, moves);
  if (run.length > 1)
    return t('spoken.moved-run', {
      cards: run,
      pile: moves.at(-1)![1],
      moves: moves.length,
    });
  const positions = positionsAlong(variant, before, moves);
  return sentences(...moves.map((move, n) => narrateMove(variant, positions[n], move)));
}

/** The moves of the last turn played: each in order, but for automatic ones to a foundation, which are summed up. */
function narrateMoves(game: Game): string {
  const variant = VARIANTS[game.variant];
  const { restart, played, automatic } = game.turns[game.cursor - 1];
  const before = restart ? dealt(game).position : history(game).at(-2)!;
  const positions = positionsAlong(variant, applyMoves(variant, before, played), automatic);
  const others = automatic.flatMap((move, n) =>
    move[1] === FOUNDATION ? [] : narrateMove(variant, positions[n], move),
  );
  // Of several fills of one pile, only the card that stays there is news.
  const fills = automatic.flatMap((move, n) => {
    const stays =
      bringsFill(variant, positions[n], move) && topCard(positions[n], STOCK) === game.position[move[0]][0];
    return stays ? narrateFill(positions[n], move) : [];
  });
  return sentences(
    played.length > 0 && narratePlayed(variant, before, played),
    ...others,
    narrateToFoundations(game, automatic.length - others.length),
    ...fills,
  );
}

export const narrateProgress = ({ variant, position }: Game): string =>
  t('spoken.progress', {
    count: position[FOUNDATION].length,
    foundations: foundationCount(VARIANTS[variant]),
  });

export function narrateGame(game: Game): string {
  if (game.lesson) return labels(gameName(game.variant), lessonTitle(game.lesson));
  const [variant, { quick }] = [VARIANTS[game.variant], game];
  return sentences(
    quick
      ? t('spoken.hand', { game: gameName(game.variant), hand: String(quick.number) })
      : t('spoken.game', { game: gameName(game.variant), deal: String(game.deal) }),
    quick && t('quick.goal', quick),
    variant.foundations.base === 'dealt' && t('spoken.base-rank', { rank: baseRank(variant, game.position) }),
    !game.started && game.cursor > 0 && narrateMoves(game),
    narrateProgress(game),
  );
}

function narratePar(game: Game, par: number): string | false {
  if (isFinished(game)) return describeCleared(game, par);
  if (costOf(game.turns[game.cursor - 1].played) === 0) return false;
  const used = movesUsed(game);
  return used > par ? t('quick.goal.over') : t('spoken.used', { used, par });
}

/** The turn that has just been played or redone. */
export const narrateTurn = (game: Game, { hideCounters = false } = {}): string =>
  sentences(
    game.turns[game.cursor - 1].restart && t('spoken.restarted'),
    narrateMoves(game),
    game.quick
      ? narratePar(game, game.quick.par)
      : isFinished(game) && t('spoken.won', { moves: game.moves, counted: !hideCounters && !game.lesson }),
  );

function narrateReturn(position: Position, pile: Pile, isRun: boolean): string {
  if (pile === STOCK) return t('spoken.undid-draw');
  return isRun
    ? t('spoken.undid-run', { pile })
    : t('spoken.undid-move', { card: topCard(position, pile)!, pile });
}

/** The turn that has just been undone. */
export function narrateUndo({ variant: id, turns, cursor, position }: Game): string {
  const variant = VARIANTS[id];
  const { restart, played, automatic } = turns[cursor];
  if (restart) return t('spoken.undid-restart');
  const isRun = cardsCarried(variant, position, played).length > 1;
  const [first, ...others] = [...(isRun ? played.slice(0, 1) : played), ...automatic];
  return sentences(
    narrateReturn(position, first[0], isRun),
    bringsFill(variant, position, first) && t('spoken.undid-fill'),
    others.length > 0 && t('spoken.undid-others', { count: others.length }),
  );
}

export function narrateSelection({ variant, position }: Game, run: Run): string {
  const places = destinationsOf(VARIANTS[variant], position, run);
  const cards = position[run.pile].slice(-run.count);
  return run.count > 1
    ? t('spoken.selected-run', { cards, places })
    : t('spoken.selected', { card: cards[0], places, count: places.length });
}

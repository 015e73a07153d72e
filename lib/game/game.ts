import { automaticMoves, type Automation } from '@/lib/rules/automatic';
import type { Card } from '@/lib/rules/cards';
import { dealPosition } from '@/lib/rules/dealing';
import type { Grade } from '@/lib/rules/grades';
import { afterLegalMoves, applyMove, applyMoves } from '@/lib/rules/moves';
import { FOUNDATION, isWon, positionToText, topCard, type Move, type Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { movesOf, turnsToFold, type Turn } from './turns';

/** Which deal a game is, and why it was dealt. */
export interface Deal {
  readonly variant: VariantId;
  readonly deal: number;
  readonly grade?: Grade;
  /** The date, as `2026-12-25`, whose daily challenge this is. */
  readonly daily?: string;
  /** Where the game begins, if that is a position of its own and not the cards as they were dealt. */
  readonly start?: Position;
  /** The quick hand that it is. */
  readonly quick?: { readonly number: number; readonly par: number };
  /** The number of the lesson that it is. */
  readonly lesson?: number;
}

const startOf = ({ start }: Deal): string | undefined => start && positionToText(start);

export const isSameDeal = (a: Deal, b: Deal): boolean =>
  a.variant === b.variant && a.deal === b.deal && a.daily === b.daily && startOf(a) === startOf(b);

export interface Standing {
  readonly position: Position;
  /** Moves made since the start or the last restart, automatic moves included. */
  readonly moves: number;
}

/** A game is a value: every action returns a new one, or the same one if it does nothing. */
export interface Game extends Deal, Standing {
  /** Where `turns` begin, once a marathon's oldest have been folded away. Until then it is the start. */
  readonly folded?: Standing;
  readonly turns: readonly Turn[];
  /** How many turns are played. The rest can be redone. */
  readonly cursor: number;
  /** These three never go back to false, not even by undo. */
  readonly started: boolean;
  /** The player had seen this deal before: it was restarted, or dealt again. */
  readonly replayed: boolean;
  readonly assisted: boolean;
  /** Milliseconds of play. */
  readonly elapsed: number;
}

/** Where a game begins, and where a restart goes back to. */
export const dealt = ({ variant, deal, start }: Deal): Standing => ({
  position: start ?? dealPosition(VARIANTS[variant], deal),
  moves: 0,
});

/** The standing before the first turn that the game still holds. */
export const beginning = (game: Deal & Pick<Game, 'folded'>): Standing => game.folded ?? dealt(game);

function afterTurn(deal: Deal, before: Standing, turn: Turn): Standing {
  const start = turn.restart ? dealt(deal) : before;
  const moves = movesOf(turn);
  return {
    position: applyMoves(VARIANTS[deal.variant], start.position, moves),
    moves: start.moves + moves.length,
  };
}

const replay = (game: Game, count: number): Standing =>
  game.turns.slice(0, count).reduce((standing, turn) => afterTurn(game, standing, turn), beginning(game));

/** The position at every cursor up to the current one. */
export function history(game: Game): Position[] {
  const standings = [beginning(game)];
  for (const turn of game.turns.slice(0, game.cursor))
    standings.push(afterTurn(game, standings.at(-1)!, turn));
  return standings.map((standing) => standing.position);
}

/** The position after every single move that the game counts, from the deal or the last restart. */
export function everyStanding(game: Game): Standing[] {
  let standings = [beginning(game)];
  for (const turn of game.turns.slice(0, game.cursor)) {
    if (turn.restart) standings = [dealt(game)];
    for (const move of movesOf(turn)) {
      const { position, moves } = standings.at(-1)!;
      standings.push({ position: applyMove(VARIANTS[game.variant], position, move), moves: moves + 1 });
    }
  }
  return standings;
}

function withTurn(game: Game, turn: Turn): Game {
  const turns = [...game.turns.slice(0, game.cursor), turn];
  const next = { ...game, ...afterTurn(game, game, turn), turns, cursor: turns.length };
  const count = turnsToFold(turns);
  if (count === 0) return next;
  return { ...next, folded: replay(next, count), turns: turns.slice(count), cursor: turns.length - count };
}

/** Deals a game. Its opening automatic moves are a turn that can be undone, but they do not start it. */
export function newGame(deal: Deal, automation: Automation): Game {
  const flags = { started: false, replayed: false, assisted: false };
  const game: Game = { ...deal, ...dealt(deal), ...flags, turns: [], cursor: 0, elapsed: 0 };
  const automatic = automaticMoves(VARIANTS[deal.variant], game.position, automation);
  return automatic.length > 0 ? withTurn(game, { played: [], automatic }) : game;
}

/**
 * Plays one move, or several as one turn, and the automatic moves that follow. If any is illegal, none is played.
 * A move that was `advised` comes with the rest of any line that automatic moves should stay on.
 */
export function play(
  game: Game,
  moves: Move | readonly Move[],
  automation: Automation,
  advised?: { line?: readonly Move[] },
): Game {
  const variant = VARIANTS[game.variant];
  const played = [moves].flat();
  const position = afterLegalMoves(variant, game.position, played);
  if (!position || played.length === 0) return game;
  const automatic = automaticMoves(variant, position, automation, advised?.line);
  return withTurn({ ...game, started: true }, { ...(advised && { advised: true }), played, automatic });
}

export const canUndo = (game: Game): boolean => game.cursor > 0;
export const canRedo = (game: Game): boolean => game.cursor < game.turns.length;

/** Whether the player has made no move, or has undone them all. */
export const isAtTheDeal = (game: Game): boolean =>
  !game.folded && game.turns.slice(0, game.cursor).every(({ played }) => played.length === 0);

export function canRestart(game: Game): boolean {
  const last = game.turns[game.cursor - 1] as Turn | undefined;
  if (last?.restart) return false;
  return Boolean(last?.played.length) || (game.folded?.moves ?? 0) > 0;
}

export function restart(game: Game, automation: Automation): Game {
  if (!canRestart(game)) return game;
  const automatic = automaticMoves(VARIANTS[game.variant], dealt(game).position, automation);
  return withTurn({ ...game, replayed: true }, { restart: true, played: [], automatic });
}

export const undo = (game: Game): Game => (canUndo(game) ? rewind(game, game.cursor - 1) : game);

export function redo(game: Game): Game {
  if (!canRedo(game)) return game;
  return { ...game, ...afterTurn(game, game, game.turns[game.cursor]), cursor: game.cursor + 1 };
}

/** Many undos at once. */
export const rewind = (game: Game, cursor: number): Game => ({ ...game, ...replay(game, cursor), cursor });

/** The turns that `everyStanding` follows. */
export function everyTurn({ turns, cursor }: Game): Turn[] {
  const played = turns.slice(0, cursor);
  return played.slice(
    Math.max(
      0,
      played.findLastIndex(({ restart }) => restart),
    ),
  );
}

export const everyMove = (game: Game): Move[] => everyTurn(game).flatMap(movesOf);

/** The game without its last `count` moves. They can be redone, unless that point is in the middle of a turn. */
export function withoutLastMoves(game: Game, count: number): Game {
  let [cursor, toDrop] = [game.cursor, count];
  const isDroppedWhole = (turn: Turn): boolean => !turn.restart && movesOf(turn).length <= toDrop;
  while (toDrop > 0 && isDroppedWhole(game.turns[cursor - 1])) toDrop -= movesOf(game.turns[--cursor]).length;
  if (toDrop === 0) return rewind(game, cursor);
  const turn = game.turns[cursor - 1];
  const kept = movesOf(turn).length - toDrop;
  const automatic = turn.automatic.slice(0, Math.max(0, kept - turn.played.length));
  return withTurn(rewind(game, cursor - 1), { ...turn, played: turn.played.slice(0, kept), automatic });
}

/** The card that the last move of a begun game put down. */
export function lastMoved({ turns, cursor, position, started }: Game): Card | undefined {
  const move = started && cursor > 0 ? movesOf(turns[cursor - 1]).at(-1) : undefined;
  return move ? topCard(position, move[1]) : undefined;
}

/** Makes the automatic moves that a change of setting calls for, as a turn that can be undone. */
export function withAutomation(game: Game, automation: Automation): Game {
  const automatic = automaticMoves(VARIANTS[game.variant], game.position, automation);
  if (automatic.length === 0) return game;
  if (game.started)
    return withTurn(game, { advised: true, played: automatic.slice(0, 1), automatic: automatic.slice(1) });
  const opening = game.turns.slice(0, game.cursor).flatMap(movesOf);
  return withTurn(rewind(game, 0), { played: [], automatic: [...opening, ...automatic] });
}

export const isFinished = (game: Game): boolean => isWon(game.position);

export const cardsOnFoundations = (game: Game): number => game.position[FOUNDATION].length;

/** The opening automatic moves are not shown as moves until the player has made one. */
export const movesMade = (game: Game): number => (game.started ? game.moves : 0);

import * as v from 'valibot';
import { beginning, type Game, type Standing } from '@/lib/game/game';
import {
  MOST_TURNS,
  MOST_TURNS_TEXT,
  movesOf,
  turnsFromText,
  turnsToText,
  type Turn,
} from '@/lib/game/turns';
import { positionOfDeal } from '@/lib/rules/dealing';
import { GRADES } from '@/lib/rules/grades';
import { afterLegalMoves } from '@/lib/rules/moves';
import { positionToText } from '@/lib/rules/position';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { Count, isSame, wholeNumber } from './values';

const PositionText = v.pipe(v.string(), v.maxLength(200));

/** The pattern alone would let 31 February by. */
const CalendarDate = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((date) => new Date(date).getUTCDate() === Number(date.slice(8))),
);

/** Fields that a later version adds are let by. */
export const StoredGame = v.object({
  variant: v.picklist(VARIANT_IDS),
  deal: wholeNumber(1, LAST_DEAL),
  grade: v.optional(v.picklist(GRADES)),
  daily: v.optional(CalendarDate),
  base: v.optional(v.strictObject({ position: PositionText, moves: Count })),
  turns: v.pipe(v.string(), v.maxLength(MOST_TURNS_TEXT)),
  cursor: wholeNumber(0, MOST_TURNS),
  /** Follows from the turns. It is stored so that first paint need not replay them. */
  position: PositionText,
  started: v.boolean(),
  replayed: v.boolean(),
  assisted: v.boolean(),
  elapsed: Count,
});
export type StoredGame = v.InferOutput<typeof StoredGame>;

/** Each stored game is replayed once at most, and one that this page made never is. */
const games = new WeakMap<StoredGame, Game | undefined>();

/** The fields that a game and its stored form have in common. */
function plainFields(game: Game | StoredGame): Omit<StoredGame, 'base' | 'turns' | 'position'> {
  const { variant, deal, grade, daily, cursor, started, replayed, assisted, elapsed } = game;
  return {
    ...{ variant, deal, cursor, started, replayed, assisted, elapsed },
    ...(grade && { grade }),
    ...(daily && { daily }),
  };
}

export function encodeGame(game: Game): StoredGame {
  const { base } = game;
  const stored: StoredGame = {
    ...plainFields(game),
    ...(base && { base: { position: positionToText(base.position), moves: base.moves } }),
    turns: turnsToText(game.turns),
    position: positionToText(game.position),
  };
  games.set(stored, game);
  return stored;
}

function afterLegalTurn({ variant, deal }: StoredGame, before: Standing, turn: Turn): Standing | undefined {
  const start = turn.restart ? beginning({ variant, deal }) : before;
  const moves = movesOf(turn);
  const position = afterLegalMoves(VARIANTS[variant], start.position, moves);
  return position && { position, moves: start.moves + moves.length };
}

function replay(stored: StoredGame): Game | undefined {
  const { base: storedBase, turns: text, position: shown } = stored;
  const turns = turnsFromText(text);
  const position = storedBase && positionOfDeal(VARIANTS[stored.variant], stored.deal, storedBase.position);
  if (!turns || turns.length > MOST_TURNS || storedBase?.position !== (position && positionToText(position)))
    return undefined;
  const start = { ...plainFields(stored), ...(position && { base: { position, moves: storedBase.moves } }) };
  const standings = [beginning(start)];
  for (const turn of turns) {
    const next = afterLegalTurn(stored, standings.at(-1)!, turn);
    if (!next) return undefined;
    standings.push(next);
  }
  const standing = standings.at(stored.cursor);
  return standing && positionToText(standing.position) === shown
    ? { ...start, ...standing, turns }
    : undefined;
}

/** Nothing unless every turn is legal, those to redo included, and they lead to the stored position. */
export function decodeGame(stored: StoredGame): Game | undefined {
  if (!games.has(stored)) games.set(stored, replay(stored));
  return games.get(stored);
}

export function withElapsed(stored: StoredGame, elapsed: number): StoredGame {
  const timed = { ...stored, elapsed };
  games.set(timed, { ...decodeGame(stored)!, elapsed });
  return timed;
}

/** Whether two games are the same but for their clocks. */
export const isSamePlay = (a: StoredGame | undefined, b: StoredGame | undefined): boolean =>
  isSame(a && { ...a, elapsed: 0 }, b && { ...b, elapsed: 0 });

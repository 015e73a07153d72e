import * as v from 'valibot';
import { isDate } from '@/lib/deals/calendar';
import { LESSON_COUNT } from '@/lib/deals/lessons';
import { beginning, dealt, type Game } from '@/lib/game/game';
import { MOST_TURNS, MOST_TURNS_TEXT, movesOf, turnsFromText, turnsToText } from '@/lib/game/turns';
import { Count, isSame, wholeNumber } from '@/lib/progress/storage';
import { positionOfDeal } from '@/lib/rules/dealing';
import { GRADES } from '@/lib/rules/grades';
import { afterLegalMoves } from '@/lib/rules/moves';
import { positionToText, type Position } from '@/lib/rules/position';
import { LAST_HAND } from '@/lib/rules/quick';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';

const PositionText = v.pipe(v.string(), v.maxLength(200));

export const DealNumber = wholeNumber(1, LAST_DEAL);

/** Fields that a later version adds are let by. */
export const StoredGame = v.object({
  variant: v.picklist(VARIANT_IDS),
  deal: DealNumber,
  grade: v.optional(v.picklist(GRADES)),
  daily: v.optional(v.custom<string>(isDate)),
  start: v.optional(PositionText),
  quick: v.optional(v.strictObject({ number: wholeNumber(1, LAST_HAND), par: wholeNumber(0, 99) })),
  lesson: v.optional(wholeNumber(1, LESSON_COUNT)),
  folded: v.optional(v.strictObject({ position: PositionText, moves: Count })),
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
function plainFields(game: Game | StoredGame): Omit<StoredGame, 'start' | 'folded' | 'turns' | 'position'> {
  const { variant, deal, grade, daily, quick, lesson, cursor, started, replayed, assisted, elapsed } = game;
  return {
    ...{ variant, deal, cursor, started, replayed, assisted, elapsed },
    ...(grade && { grade }),
    ...(daily && { daily }),
    ...(quick && { quick }),
    ...(lesson && { lesson }),
  };
}

export function encodeGame(game: Game): StoredGame {
  const { start, folded } = game;
  const stored: StoredGame = {
    ...plainFields(game),
    ...(start && { start: positionToText(start) }),
    ...(folded && { folded: { position: positionToText(folded.position), moves: folded.moves } }),
    turns: turnsToText(game.turns),
    position: positionToText(game.position),
  };
  games.set(stored, game);
  return stored;
}

function replay(stored: StoredGame): Game | undefined {
  const variant = VARIANTS[stored.variant];
  const texts = [stored.start, stored.folded?.position];
  const [start, position] = texts.map((text) => text && positionOfDeal(variant, stored.deal, text));
  const isAsWritten = (each: Position | '' | undefined, n: number): boolean =>
    texts[n] === (each ? positionToText(each) : undefined);
  const turns = turnsFromText(stored.turns);
  if (!turns || turns.length > MOST_TURNS || ![start, position].every(isAsWritten)) return undefined;
  const game = {
    ...plainFields(stored),
    ...(start && { start }),
    ...(position && { folded: { position, moves: stored.folded!.moves } }),
  };
  const standings = [beginning(game)];
  for (const turn of turns) {
    const before = turn.restart ? dealt(game) : standings.at(-1)!;
    const after = afterLegalMoves(variant, before.position, movesOf(turn));
    if (!after) return undefined;
    standings.push({ position: after, moves: before.moves + movesOf(turn).length });
  }
  const standing = standings.at(stored.cursor);
  const isReached = standing && positionToText(standing.position) === stored.position;
  return isReached ? { ...game, ...standing, turns } : undefined;
}

/** Nothing unless every turn is legal, those to redo included, and they lead to the stored position. */
export function decodeGame(stored: StoredGame): Game | undefined {
  if (!games.has(stored)) games.set(stored, replay(stored));
  return games.get(stored);
}

export function amended(stored: StoredGame, change: Partial<Pick<Game, 'elapsed' | 'assisted'>>): StoredGame {
  const next = { ...stored, ...change };
  games.set(next, { ...decodeGame(stored)!, ...change });
  return next;
}

export const playOf = (stored: StoredGame): object => ({ ...stored, elapsed: 0, assisted: false });

/** Whether two games are the same but for their clocks and the help that they have had. */
export const isSamePlay = (a: StoredGame | undefined, b: StoredGame | undefined): boolean =>
  isSame(a && playOf(a), b && playOf(b));

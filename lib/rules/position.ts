import type { Card } from './cards';

/** One letter: `a`–`m` for the tableau, or one of the three below. */
export type Pile = string;
export const STOCK = 's';
export const WASTE = 'w';
/** Every foundation at once, in the order that the cards were played. `foundationsOf` splits it. */
export const FOUNDATION = 'x';

/** Two letters, from and then to: `sw`, `ax`. */
export type Move = string;

/** The cards of each pile, bottom first. */
export type Position = Readonly<Record<Pile, readonly Card[]>>;

export const topCard = (position: Position, pile: Pile): Card | undefined => position[pile].at(-1);

export const isWon = (position: Position): boolean => position[FOUNDATION].length === 52;

export const hasFaceDownCards = (position: Position): boolean =>
  STOCK in position && position[STOCK].length > 0;

/** Moves one card and no other, without asking the rules. `applyMove` makes a whole move. */
export function moveCard(position: Position, move: Move): Position {
  const [from, to] = move;
  return {
    ...position,
    [from]: position[from].slice(0, -1),
    [to]: position[to].concat(position[from].slice(-1)),
  };
}

/** `a:JD b:2D9H … x:7H`, piles in alphabetical order, so equal positions have equal text. */
export const positionToText = (position: Position): string =>
  Object.keys(position)
    .sort()
    .map((pile) => `${pile}:${position[pile].join('')}`)
    .join(' ');

/** Trusts its input: check text from outside with `isPositionOf`. */
export const positionFromText = (text: string): Position =>
  Object.fromEntries(text.split(' ').map((pile) => [pile[0], (pile.slice(2).match(/../g) ?? []) as Card[]]));

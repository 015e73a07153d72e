export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** AC AD AH AS 2C … KS. Deal numbers depend on this order. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;

export const isRed = (card: Card): boolean => suitOf(card) === 'D' || suitOf(card) === 'H';

/** The rank `steps` above another, going round from King to Ace. */
export const rankAbove = (rank: Rank, steps = 1): Rank => RANKS[(RANKS.indexOf(rank) + steps) % 13];

/** How many steps up it is from one rank to another, going round from King to Ace. */
export const stepsUp = (from: Rank, to: Rank): number => (RANKS.indexOf(to) - RANKS.indexOf(from) + 13) % 13;

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** AC AD AH AS 2C … KS. Deal numbers depend on this order. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;

/** The rank `steps` above another, going round from King to Ace. */
export const rankAbove = (rank: Rank, steps = 1): Rank => RANKS[(RANKS.indexOf(rank) + steps) % 13];

/** How many steps up it is from one rank to another, going round from King to Ace. */
export const stepsUp = (from: Rank, to: Rank): number => (RANKS.indexOf(to) - RANKS.indexOf(from) + 13) % 13;

const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

export const rankName = (rank: Rank): string => RANK_NAMES[rank] ?? rank;
export const suitName = (suit: Suit): string => SUIT_NAMES[suit];
export const cardName = (card: Card): string => `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;

/** "a King", "an Ace", "an 8". */
export const aRank = (rank: Rank): string => `${rank === 'A' || rank === '8' ? 'an' : 'a'} ${rankName(rank)}`;

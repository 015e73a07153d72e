import { rankOf, suitOf, type Card, type Rank, type Suit } from '@/lib/rules/cards';
import type { Pile } from '@/lib/rules/position';
import type { VariantId } from '@/lib/rules/variants';
import { t } from './catalogue';

export const gameName = (variant: VariantId): string => t(`game.${variant}.name`);

export const rankName = (rank: Rank): string => t('card.rank', { rank });

/** "a King", "an 8". */
export const anyOfRank = (rank: Rank): string => t('card.any-of-rank', { rank });

export const suitName = (suit: Suit): string => t(`card.suit.${suit}`);

export const cardName = (card: Card): string =>
  t('card.name', { rank: rankName(rankOf(card)), suit: suitName(suitOf(card)) });

/** "Waste", "Pile A". */
export const pileTitle = (pile: Pile): string => t('pile.title', { pile: pile.toUpperCase() });

/** "the waste", "pile A". */
export const pileInSentence = (pile: Pile): string => t('pile.in-sentence', { pile: pile.toUpperCase() });

import type { Card } from '@/lib/rules/cards';
import type { Pile } from '@/lib/rules/position';
import type { Variant } from '@/lib/rules/variant';
import type { VariantId } from '@/lib/rules/variants';
import { t } from './catalogue';

export const gameName = (variant: VariantId): string => t(`game.${variant}.name`);

export type Building = Variant['building']['direction'] | 'by-colour';

/** The way that a game's piles build, as the keys of messages name it. */
export const buildingOf = ({ building }: Variant): Building =>
  building.suits === 'any' ? building.direction : 'by-colour';

/** "King of clubs". Within a sentence, each language names a card in its own forms. */
export const cardName = (card: Card): string => t('card.title', { card });

/** "Waste", "Pile A". */
export const pileTitle = (pile: Pile): string => t('pile.title', { pile });

import type { Variant } from '@/lib/rules/variant';
import { fourSeasons } from './four-seasons';

export const corners: Variant<'corners'> = { ...fourSeasons, id: 'corners', cardsPerPile: 0 };

import type { Variant } from '@/lib/rules/variant';
import { fourSeasons } from './four-seasons';

export const czarina: Variant<'czarina'> = { ...fourSeasons, id: 'czarina', spaces: 'fill-from-stock' };

import type { Variant } from '@/lib/rules/variant';
import { fourLeafClovers } from './four-leaf-clovers';
import { fourSeasons } from './four-seasons';

const ALL = [fourSeasons, fourLeafClovers];

export type VariantId = (typeof ALL)[number]['id'];

export const VARIANT_IDS: readonly VariantId[] = ALL.map((variant) => variant.id);

export const VARIANTS = Object.fromEntries(ALL.map((variant) => [variant.id, variant])) as Readonly<
  Record<VariantId, Variant<VariantId>>
>;

export const isVariantId = (text: unknown): text is VariantId => VARIANT_IDS.includes(text as VariantId);

import type { Variant } from '@/lib/rules/variant';
import { corners } from './corners';
import { czarina } from './czarina';
import { fourLeafClovers } from './four-leaf-clovers';
import { fourSeasons } from './four-seasons';
import { simplicity } from './simplicity';

/** These stay in front, and they alone have daily challenges. */
const MAIN = [fourSeasons, fourLeafClovers];
/** The relatives of Four Seasons, from the gentlest to the most severe. */
const RELATIVES = [simplicity, corners, czarina];
const ALL = [...MAIN, ...RELATIVES];

export type MainId = (typeof MAIN)[number]['id'];
export type RelativeId = (typeof RELATIVES)[number]['id'];
export type VariantId = MainId | RelativeId;

export const MAIN_IDS: readonly MainId[] = MAIN.map((variant) => variant.id);
export const RELATIVE_IDS: readonly RelativeId[] = RELATIVES.map((variant) => variant.id);
export const VARIANT_IDS: readonly VariantId[] = [...MAIN_IDS, ...RELATIVE_IDS];

export const VARIANTS = Object.fromEntries(ALL.map((variant) => [variant.id, variant])) as Readonly<
  Record<VariantId, Variant<VariantId>>
>;

export const isVariantId = (text: unknown): text is VariantId => VARIANT_IDS.includes(text as VariantId);

/** A game by its name as people type it, in either case and with spaces for hyphens. */
export const variantNamed = (name: string): VariantId | undefined =>
  VARIANT_IDS.find((id) => id === name.toLowerCase().replaceAll(' ', '-'));

export const isMain = (id: VariantId): id is MainId => MAIN_IDS.includes(id as MainId);

/** A relative is represented by Four Seasons. */
export const mainGameOf = (id: VariantId): MainId => (isMain(id) ? id : fourSeasons.id);

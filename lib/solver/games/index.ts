import type { VariantId } from '@/lib/rules/variants';
import { fourLeafCloversSolver } from './four-leaf-clovers';
import { fourSeasonsSolver } from './four-seasons';
import type { SolverGame } from '@/lib/solver/search/puzzle';

export const GAMES: Readonly<Record<VariantId, SolverGame>> = {
  'four-seasons': fourSeasonsSolver,
  'four-leaf-clovers': fourLeafCloversSolver,
};

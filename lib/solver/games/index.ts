import type { VariantId } from '@/lib/rules/variants';
import { fourLeafCloversSolver } from './four-leaf-clovers';
import { fourSeasonsSolver } from './four-seasons';
import type { SolverGame } from './solver-game';

export const GAMES: Readonly<Record<VariantId, SolverGame>> = {
  'four-seasons': fourSeasonsSolver,
  'four-leaf-clovers': fourLeafCloversSolver,
};

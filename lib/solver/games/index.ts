import type { Variant } from '@/lib/rules/variant';
import { fourLeafCloversSolver } from './four-leaf-clovers';
import type { SolverGame } from './solver-game';
import { stockGameSolver } from './stock-games';

export const solverFor = (variant: Variant): SolverGame =>
  variant.stock === 'none' ? fourLeafCloversSolver : stockGameSolver(variant);

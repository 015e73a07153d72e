import { readFileSync } from 'node:fs';
import { dealPosition } from '@/lib/rules/moves';
import { applyMove } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';

// These cases come from an independent implementation of the rules. Piles are listed bottom first, and
// `moves` are played from the deal with auto-move off.
interface Case {
  game: VariantId;
  deal: number;
}

const read = (name: string) =>
  readFileSync(new URL(`${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const DEALS: (Case & { piles: Record<string, string>; legal: string; win?: string })[] = read('deals');

export const POSITIONS: (Case & {
  moves: string;
  legal: string;
  verdict: 'winnable' | 'lost' | 'unknown';
  lostUnderAlways?: boolean;
})[] = read('positions');

export const TALL_PILES: (Case & { moves: string; tallest: number })[] = read('tall-piles');

export const words = (text = '') => text.split(' ').filter(Boolean);

export const positionAfter = ({ game, deal, moves }: Case & { moves?: string }) =>
  words(moves).reduce(applyMove, dealPosition(VARIANTS[game], deal));

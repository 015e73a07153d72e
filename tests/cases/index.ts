import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dealPosition } from '@/lib/rules/dealing';
import { applyMoves } from '@/lib/rules/moves';
import type { Position } from '@/lib/rules/position';
import { MAIN_IDS, VARIANTS, type VariantId } from '@/lib/rules/variants';

// These cases come from an independent implementation of the rules. Piles are listed bottom first, and
// `moves` are played from the deal with auto-move off.
interface Case {
  game: VariantId;
  deal: number;
}

const readCases = (name: string) =>
  readFileSync(join(import.meta.dirname, `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

type Dealt = Case & { piles: Record<string, string>; legal: string; win?: string };

/** The relatives of Four Seasons, at the deal and after some moves. */
export const FAMILY: (Dealt & { moves: string })[] = readCases('family');

export const DEALS: Dealt[] = [...readCases('deals'), ...FAMILY.filter(({ moves }) => moves === '')];

export const POSITIONS: (Case & {
  moves: string;
  legal: string;
  verdict: 'winnable' | 'lost' | 'unknown';
  lostUnderAlways?: boolean;
})[] = readCases('positions');

export const TALL_PILES: (Case & { moves: string; tallest: number })[] = readCases('tall-piles');

export const ENDINGS: (Case & { piles: Position; par: number })[] = readCases('endings');

export const words = (text = '') => text.split(' ').filter(Boolean);

export const positionAfter = ({ game, deal, moves }: Case & { moves?: string }) =>
  applyMoves(VARIANTS[game], dealPosition(VARIANTS[game], deal), words(moves));

export interface Line {
  game: VariantId;
  deal: number;
  moves?: string;
}

/** The shortest reference win of a game. */
export function winOf(game: VariantId): Required<Line> {
  const wins = DEALS.filter((each) => each.game === game && each.win);
  const { deal, win } = wins.sort((a, b) => a.win!.length - b.win!.length)[0];
  return { game, deal, moves: win! };
}

export const upTo = (line: Line, count: number) => ({
  ...line,
  moves: words(line.moves).slice(0, count).join(' '),
});

/** The first few reference positions of each main game that are as wanted. */
export const firstOfEach = (wanted: (position: (typeof POSITIONS)[number]) => unknown, count: number) =>
  MAIN_IDS.flatMap((game) => POSITIONS.filter((each) => each.game === game && wanted(each)).slice(0, count));

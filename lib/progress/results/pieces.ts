// Results in small pieces, for a route that should carry only what is new.
import { isSame, isValid } from '@/lib/progress/storage';
import { mergeResults, nameOf, originsOf, sumOf, type Results } from './results';
import { decodeResults, encodeResults, NO_RESULTS, RESULTS, type StoredResults } from './stored';

/** One install's sum, and a run of its results that follows the one stamped `after`. */
export type Piece = [after: number, line: string];

const MOST_IN_A_PIECE = 200;

/** All that `known` lacks, in an order in which any first few pieces can be joined to it. */
export function piecesBeyond(stored: StoredResults, known: StoredResults = []): Piece[] {
  const [own, other] = [decodeResults(stored), decodeResults(known)];
  const named = new Map(other.whole.map((result) => [nameOf(result), result]));
  return originsOf(own).flatMap((origin) => {
    const [sum, results] = [sumOf(own, origin), own.whole.filter((result) => result.origin === origin)];
    const piece = (from: number): Piece => [
      results[from - 1]?.stamp ?? 0,
      encodeResults({ sums: [sum], whole: results.slice(from, from + MOST_IN_A_PIECE) })[0],
    ];
    const first = results.findIndex((result) => !isSame(result, named.get(nameOf(result))));
    if (first < 0) return other.sums.some((each) => isSame(each, sum)) ? [] : [piece(results.length)];
    const count = Math.ceil((results.length - first) / MOST_IN_A_PIECE);
    return Array.from({ length: count }, (_, n) => piece(first + n * MOST_IN_A_PIECE));
  });
}

/** A piece that follows a gap is left out, because folding would take the missing results as counted. */
export function joinPieces(pieces: readonly Piece[]): StoredResults {
  const sound = pieces
    .map(([after, line]) => ({ after, stored: [line] }))
    .filter(({ stored }) => isValid(RESULTS, stored))
    .map(({ after, stored }) => ({ after, ...decodeResults(stored) }))
    .sort((a, b) => a.after - b.after);
  const sums: Results = mergeResults({ sums: sound.flatMap((piece) => piece.sums), whole: [] }, NO_RESULTS);
  const reach = new Map(sums.sums.map(({ origin, through }) => [origin, through]));
  const whole = sound.flatMap(({ after, sums: [{ origin }], whole: results }) => {
    if (after > reach.get(origin)!) return [];
    reach.set(origin, Math.max(reach.get(origin)!, results.at(-1)?.stamp ?? 0));
    return results;
  });
  return encodeResults(mergeResults(sums, { sums: [], whole }));
}

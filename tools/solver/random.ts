import { mix } from '@/lib/solver/search/graph';

/** Numbers from 0 up to 1 that depend only on the seeds. */
export function seededRandom(...seeds: number[]): () => number {
  let counter = seeds.reduce(mix, 1);
  return () => {
    counter = (counter + 0x6d2b79f5) | 0;
    return (mix(mix(counter, 1), 2) >>> 0) / 2 ** 32;
  };
}

import { solve } from '@/lib/solver/solve';
import type { Question } from './client';

addEventListener('message', ({ data: { variant, position, ms } }: MessageEvent<Question>) => {
  postMessage(solve(variant, position, { time: { ms, now: () => performance.now() } }));
});

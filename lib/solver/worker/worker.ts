import type { Question } from './client';
import { solve } from '@/lib/solver/solve';

addEventListener('message', ({ data: { variant, position, ms } }: MessageEvent<Question>) => {
  postMessage(solve(variant, position, { time: { ms, now: () => performance.now() } }));
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { IDLE_MS, OVERDUE_MS, SolverClient } from '@/lib/solver/worker/client';
import { opening } from './support';

// The real worker's script, with its two globals caught.
let receive;
let reply;
vi.stubGlobal('addEventListener', (_, listener) => (receive = listener));
vi.stubGlobal('postMessage', (answer) => reply(answer));
await import('@/lib/solver/worker/worker');

/** Holds a question until told to answer it. */
class PausedWorker {
  ended = false;
  postMessage(question) {
    this.question = structuredClone(question);
  }
  terminate() {
    this.ended = true;
  }
  answer() {
    return new Promise((answered) => {
      reply = (data) => answered(this.onmessage?.({ data }));
      receive({ data: this.question });
    });
  }
}

const GAME = 'four-leaf-clovers';
const WINNABLE = opening(GAME, 2);
const LOST = opening(GAME, 6);
const AMPLE_MS = 60_000;
const about = (position) => ({ variant: GAME, position, ms: AMPLE_MS });

let workers;
let client;
beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  client = new SolverClient(() => workers[workers.push(new PausedWorker()) - 1]);
});
afterEach(() => vi.useRealTimers());

function ask(position) {
  const answer = client.ask('solve', about(position));
  workers.at(-1).answer();
  return answer;
}

test('the worker starts on demand, serves again, and ends when idle with no timer left', async () => {
  client.cancel();
  expect(workers).toHaveLength(0);
  expect((await ask(WINNABLE)).verdict).toBe('winnable');
  vi.advanceTimersByTime(IDLE_MS - 1);
  expect(await ask(LOST)).toEqual({ verdict: 'lost' });
  vi.advanceTimersByTime(IDLE_MS - 1);
  expect(workers.map(({ ended }) => ended)).toEqual([false]);
  vi.advanceTimersByTime(1);
  expect(workers[0].ended).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
  expect(await ask(LOST)).toEqual({ verdict: 'lost' });
  expect(workers).toHaveLength(2);
});

test('a newer question ends the search, and a late answer to the older one is dropped', async () => {
  const older = client.ask('solve', about(WINNABLE));
  const newer = client.ask('solve', about(LOST));
  expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
  for (const worker of workers) await worker.answer();
  expect(await older).toBeUndefined();
  expect(await newer).toEqual({ verdict: 'lost' });
});

test('cancelling ends the search and leaves no timer', async () => {
  const answer = client.ask('solve', about(WINNABLE));
  client.cancel();
  expect(await answer).toBeUndefined();
  expect(workers[0].ended).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ['throws', (worker) => worker.onerror()],
  ['sends what cannot be read', (worker) => worker.onmessageerror()],
  ['falls silent', () => vi.advanceTimersByTime(AMPLE_MS + OVERDUE_MS)],
])('a worker that %s has failed, and the next question gets a new one', async (_, breakIt) => {
  const answer = client.ask('solve', about(WINNABLE));
  breakIt(workers[0]);
  expect(await answer).toBe('failed');
  expect(workers[0].ended).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
  expect(await ask(LOST)).toEqual({ verdict: 'lost' });
});

test('a worker that cannot start has failed', async () => {
  const refused = new SolverClient(() => {
    throw new Error('Blocked');
  });
  expect(await refused.ask('solve', about(WINNABLE))).toBe('failed');
  expect(vi.getTimerCount()).toBe(0);
});

test('a position held in reactive state can be asked about', async () => {
  expect(await ask(new Proxy({ ...LOST, a: new Proxy(LOST.a, {}) }, {}))).toEqual({ verdict: 'lost' });
});

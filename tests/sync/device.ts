// One device of the simulation, and a way to stop it at any await.
import type { Store } from '@/lib/progress';
import { isWon, positionFromText } from '@/lib/rules/position';
import { MemoryArea, Profile } from '@/tests/progress/support';

export class Device extends Profile {
  /** The browser's own copy of sync storage, which it exchanges with its vendor's cloud. */
  replica = new MemoryArea();
  tab!: Store;

  constructor(
    seed: number,
    readonly cloud: Map<string, string>,
  ) {
    super(seed);
  }

  read = (key: string) => JSON.parse(this.storage.texts.get(key) ?? 'null');

  get shared() {
    return Object.fromEntries([...this.storage.texts].filter(([key]) => /^v[1-3]\//.test(key)));
  }
}

export const isWonRecord = ({ game }) => isWon(positionFromText(game.position));

export class Stopped extends Error {}

/** Wraps calls so that the `limit`th await, counted before and after each takes effect, is the last. */
export function stoppingAt(limit: number) {
  let awaits = 0;
  const pass = () => {
    if (++awaits >= limit) throw new Stopped();
  };
  const wrap =
    (call) =>
    async (...values) => {
      pass();
      const result = await call(...values);
      pass();
      return result;
    };
  const area = (of) => ({
    ...of,
    get: wrap((keys) => of.get(keys)),
    set: wrap((items) => of.set(items)),
    remove: wrap((keys) => of.remove(keys)),
  });
  return { wrap, area };
}

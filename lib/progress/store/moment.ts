import type { Key } from '@/lib/progress/records/key';
import { INSTALL_KEY } from '@/lib/progress/records/local-records';
import type { Records } from '@/lib/progress/records/records';
import { versionAfter, type Choice } from '@/lib/progress/records/version';

/** All that a command takes from outside the records, fixed when it is given so that it can be run again. */
export interface Moment {
  now: number;
  /** The name to give this install if it has none yet. */
  spareOrigin: string;
  /** The name to give a game that begins now. */
  spareName: string;
}

export function originIn(records: Records, { spareOrigin }: Moment): string {
  const { origin } = records.get(INSTALL_KEY) ?? { origin: spareOrigin };
  records.set(INSTALL_KEY, { origin });
  return origin;
}

/** Sets a value as chosen here and now. */
export function choose(records: Records, key: Key<Choice>, value: unknown, moment: Moment): void {
  records.set(key, { ...versionAfter(records.get(key), originIn(records, moment), moment.now), value });
}

import * as v from 'valibot';
import { Count, isSame } from '@/lib/progress';
import { parseAddress } from './address';
import { PROBLEMS, type Problem } from './problems';

export const CONNECTION_KEY = 'local/v1/webdav';

const Connection = v.object({
  account: v.object({
    address: v.pipe(
      v.string(),
      v.check((address) => isSame(parseAddress(address), { address })),
    ),
    user: v.string(),
    password: v.string(),
  }),
  lastSuccess: Count,
  lastTry: Count,
  /** In a row. */
  failures: Count,
  problem: v.optional(v.picklist(PROBLEMS)),
});
export type Connection = v.InferOutput<typeof Connection>;

export const connectionFrom = (stored: unknown): Connection | undefined =>
  v.is(Connection, stored) ? stored : undefined;

/** Servers lock an account out after repeated wrong passwords, so a refused sign-in is not tried again. */
const HALTS: Problem[] = ['password', 'digest', 'permission'];

/** Whether sync waits for the player, rather than trying again by itself. */
export const isHalted = ({ problem }: Connection): boolean =>
  problem !== undefined && HALTS.includes(problem);

// What pairing asks of a relay. The code that does it is a script of its own, loaded only once a device is paired.

export const RELAY_PROBLEMS = [
  'unreachable',
  'timeout',
  'busy',
  'sign-in',
  'refused',
  'clock',
  'not-kept',
  'junk',
] as const;
export type RelayProblem = (typeof RELAY_PROBLEMS)[number];

/** Sealed and signed, this many bytes make an event of under 30 kB. */
export const MOST_LETTER_BYTES = 21_500;
/** A relay is asked to drop a letter after this long. */
export const KEPT_MS = 90 * 86_400_000;

/** A relay keeps only the latest letter of each name. */
export interface Letter {
  name: string;
  at: number;
  bytes: Uint8Array<ArrayBuffer>;
}

/** The letters that one relay keeps under one code. */
export interface Mailbox {
  /** Those that the code has signed and sealed. Anything else is passed over. */
  read(): Promise<Letter[]>;
  /** Resolves once it has been read back. */
  write(letter: Letter, keptMs?: number): Promise<void>;
}

export interface Network {
  connect: (address: string) => WebSocket;
  now: () => number;
  /** For the whole of one visit. */
  timeoutMs: number;
}

/** Opens one socket for a task, and closes it after. Resolves to what the relay did wrong, if anything. */
export type Visit = (
  network: Network,
  at: { address: string; code: string },
  task: (mailbox: Mailbox) => Promise<void>,
) => Promise<RelayProblem | undefined>;

// A mailbox on a Nostr relay: events by NIP-01 and NIP-78, their expiry by NIP-40, and signing in by NIP-42.
import { keysOf, type Keys } from './keys';
import { KEPT_MS, type Letter, type Mailbox, type Network, type RelayProblem, type Visit } from './mailbox';
import { RelayError, Socket } from './socket';

const KINDS = { appData: 30078, signIn: 22242 };
const MOST_LETTERS = 200;
/** For what a relay may never send: a challenge, or its answer to signing in. */
const PATIENCE_MS = 1500;

/** A relay gives its reason in words, of which only the first is standard. */
const REASONS: [RegExp, RelayProblem][] = [
  [/^invalid.*(created_at|creation date|timestamp|expired|too (late|early)|future)/i, 'clock'],
  [/^auth-required/, 'sign-in'],
  [/^(rate-limited|error)/, 'busy'],
];

const problemOf = (reason: string): RelayProblem =>
  REASONS.find(([words]) => words.test(reason))?.[1] ?? 'refused';
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const inSeconds = (ms: number): number => Math.floor(ms / 1000);

interface Answer {
  /** Those that were found, or the one that was taken. */
  events: unknown[];
  refusal?: RelayProblem;
}

class RelayMailbox implements Mailbox {
  readonly #socket: Socket;
  readonly #keys: Keys;
  readonly #address: string;
  readonly #now: () => number;
  #challenge?: string;
  #hasSignedIn = false;
  #queries = 0;

  constructor(socket: Socket, keys: Keys, address: string, { now }: Network) {
    this.#socket = socket;
    this.#keys = keys;
    this.#address = address;
    this.#now = now;
  }

  async read(): Promise<Letter[]> {
    const events = await this.#find({
      kinds: [KINDS.appData],
      authors: [this.#keys.pubkey],
      limit: MOST_LETTERS,
    });
    const letters = await Promise.all(events.slice(0, MOST_LETTERS).map((event) => this.#open(event)));
    return letters.filter((letter) => letter !== undefined);
  }

  async write({ name, at, bytes }: Letter, keptMs = KEPT_MS): Promise<void> {
    const event = await this.#keys.sign({
      kind: KINDS.appData,
      created_at: inSeconds(at),
      tags: [
        ['d', name],
        ['expiration', String(inSeconds(at + keptMs))],
      ],
      content: await this.#keys.seal(name, bytes),
    });
    await this.#signedIn(() => this.#ask(event.id, ['EVENT', event]));
    const kept = await this.#find({ kinds: [KINDS.appData], authors: [event.pubkey], '#d': [name] });
    if (!kept.some((each) => (each as typeof event | null)?.sig === event.sig))
      throw new RelayError('not-kept');
  }

  async #open(unchecked: unknown): Promise<Letter | undefined> {
    const event = await this.#keys.verified(unchecked);
    const name = event?.tags.find(([tag]) => tag === 'd')?.[1];
    if (!name || event.kind !== KINDS.appData) return undefined;
    const bytes = await this.#keys.unseal(name, event.content).catch(() => undefined);
    return bytes && { name, at: event.created_at * 1000, bytes };
  }

  #find(filter: object): Promise<unknown[]> {
    return this.#signedIn(async () => {
      const id = `q${++this.#queries}`;
      const answer = await this.#ask(id, ['REQ', id, filter]);
      this.#socket.send('CLOSE', id);
      return answer;
    });
  }

  /** A relay that has sent a challenge may refuse a stranger, or just show it nothing, so the request is then made again. */
  async #signedIn(request: () => Promise<Answer>): Promise<unknown[]> {
    let answer = await request();
    if (answer.refusal === 'sign-in' && !this.#challenge) await this.#hear(PATIENCE_MS);
    if (this.#challenge && !this.#hasSignedIn && answer.events.length === 0) {
      this.#hasSignedIn = true;
      const tags = [
        ['relay', this.#address],
        ['challenge', this.#challenge],
      ];
      const event = await this.#keys.sign({
        kind: KINDS.signIn,
        created_at: inSeconds(this.#now()),
        tags,
        content: '',
      });
      const { refusal } = await this.#ask(event.id, ['AUTH', event], PATIENCE_MS);
      answer = await request();
      if (answer.refusal && refusal === 'clock') answer.refusal = refusal;
    }
    if (answer.refusal) throw new RelayError(answer.refusal);
    return answer.events;
  }

  async #ask(id: string, message: unknown[], patienceMs?: number): Promise<Answer> {
    this.#socket.send(...message);
    const events: unknown[] = [];
    for (let heard; (heard = await this.#hear(patienceMs));) {
      const [type, about, detail, reason] = heard;
      if (type === 'NOTICE' && /rate.?limit/i.test(textOf(about))) return { events, refusal: 'busy' };
      if (about !== id) continue;
      if (type === 'EVENT') events.push(detail);
      if (type === 'EOSE') break;
      if (type === 'OK' && detail === true) return { events: [id] };
      if (type === 'OK' || type === 'CLOSED')
        return { events, refusal: problemOf(textOf(type === 'OK' ? reason : detail)) };
    }
    return { events };
  }

  async #hear(patienceMs?: number): Promise<unknown[] | undefined> {
    const message = await this.#socket.next(patienceMs);
    if (message?.[0] === 'AUTH' && typeof message[1] === 'string') this.#challenge = message[1];
    return message;
  }
}

export const visit: Visit = async (network, { address, code }, task) => {
  const keys = await keysOf(code);
  let socket: Socket | undefined;
  try {
    socket = new Socket(network, address);
    await task(new RelayMailbox(socket, keys, address, network));
    return undefined;
  } catch (error) {
    if (error instanceof RelayError) return error.problem;
    // A browser throws at once for an address that it will not go to.
    if (!socket) return 'unreachable';
    throw error;
  } finally {
    socket?.close();
  }
};

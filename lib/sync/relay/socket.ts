import type { Network, RelayProblem } from './mailbox';

/** Several times what the largest progress on many devices comes to. */
const MOST = { messages: 500, characters: 4_000_000, inOne: 70_000 };

export class RelayError extends Error {
  readonly problem: RelayProblem;

  constructor(problem: RelayProblem) {
    super(problem);
    this.problem = problem;
  }
}

function parsed(data: unknown): unknown[] {
  try {
    return typeof data === 'string' && data.length <= MOST.inOne ? [JSON.parse(data) as unknown].flat() : [];
  } catch {
    return [];
  }
}

/** A socket to a relay that cannot be trusted to answer, or to stop. */
export class Socket {
  readonly #socket: WebSocket;
  readonly #inbox: unknown[][] = [];
  readonly #unsent: string[] = [];
  readonly #deadline: ReturnType<typeof setTimeout>;
  #problem?: RelayProblem;
  #wake?: () => void;

  constructor({ connect, timeoutMs }: Network, address: string) {
    const socket = (this.#socket = connect(address));
    let [messages, characters] = [0, 0];
    socket.onopen = () => this.#unsent.splice(0).forEach((text) => socket.send(text));
    socket.onclose = socket.onerror = () => this.close('unreachable');
    socket.onmessage = ({ data }: MessageEvent<unknown>) => {
      characters += typeof data === 'string' ? data.length : Infinity;
      if (++messages > MOST.messages || characters > MOST.characters) this.close('junk');
      else this.#inbox.push(parsed(data));
      this.#wake?.();
    };
    this.#deadline = setTimeout(() => this.close('timeout'), timeoutMs);
  }

  send(...message: unknown[]): void {
    const [socket, text] = [this.#socket, JSON.stringify(message)];
    if (socket.readyState === socket.OPEN) socket.send(text);
    else this.#unsent.push(text);
  }

  /** The next message. It is empty if it could not be read, and there is none if `patienceMs` pass first. */
  async next(patienceMs?: number): Promise<unknown[] | undefined> {
    if (this.#inbox.length === 0 && !this.#problem) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (patienceMs) timer = setTimeout(resolve, patienceMs);
      });
      clearTimeout(timer);
    }
    if (this.#problem && (this.#inbox.length === 0 || this.#problem === 'junk'))
      throw new RelayError(this.#problem);
    return this.#inbox.shift();
  }

  /** The problem is for whoever still waits for a message. */
  close(problem: RelayProblem = 'unreachable'): void {
    this.#problem ??= problem;
    clearTimeout(this.#deadline);
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#wake?.();
  }
}

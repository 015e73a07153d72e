import { MOST_FILE_BYTES } from '@/lib/sync/progress-file';
import { FILE_NAME } from './address';
import { problemOf, WebDavError } from './problems';

export interface Account {
  /** The folder, ending in a slash. */
  address: string;
  user: string;
  password: string;
}

export interface Network {
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  timeoutMs: number;
}

interface Reply {
  status: number;
  body: Uint8Array;
}

/** `btoa` alone would send Latin-1, and throw on anything else. */
const authorization = ({ user, password }: Account): string =>
  `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${user}:${password}`)))}`;

/** Stops just past the size limit, however much the server has to send. */
async function boundedBody(response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body?.getReader();
  for (let size = 0; reader && size <= MOST_FILE_BYTES; size += chunks.at(-1)!.length) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function request(
  network: Network,
  account: Account,
  method: string,
  name: string,
  body?: string,
): Promise<Reply> {
  const signal = AbortSignal.timeout(network.timeoutMs);
  try {
    const response = await network.fetch(account.address + name, {
      ...{ method, body, signal },
      headers: { Authorization: authorization(account), ...(body && { 'Content-Type': 'application/json' }) },
      // Nextcloud answers 401 if its cookies come along, and a redirect must not carry the password elsewhere.
      credentials: 'omit',
      redirect: 'manual',
      cache: 'no-store',
    });
    return { status: response.status, body: await boundedBody(response) };
  } catch {
    throw new WebDavError(signal.aborted ? 'timeout' : 'unreachable');
  }
}

function successful({ status, body }: Reply): Uint8Array {
  if (status < 200 || status >= 300) throw new WebDavError(problemOf(status));
  return body;
}

/** Nothing if there is no file yet. */
export async function download(network: Network, account: Account): Promise<Uint8Array | undefined> {
  const reply = await request(network, account, 'GET', FILE_NAME);
  return reply.status === 404 ? undefined : successful(reply);
}

/** Makes the folder if it is missing, but none above it: that would more likely be a slip in the address. */
export async function upload(network: Network, account: Account, text: string): Promise<void> {
  const put = (): Promise<Reply> => request(network, account, 'PUT', FILE_NAME, text);
  const reply = await put();
  // The standard says 409 for a missing folder, and some servers say 404.
  const lacksFolder = reply.status === 409 || reply.status === 404;
  if (lacksFolder) successful(await request(network, account, 'MKCOL', ''));
  successful(lacksFolder ? await put() : reply);
}

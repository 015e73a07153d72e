import { readText } from '@/lib/sync/streams';
import { FILE_NAME } from './address';
import { isRedirect, problemOf, WebDavError } from './problems';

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
  /** The ways to sign in that the server offers. */
  challenge: string;
  body: string;
}

/** `btoa` alone would send Latin-1, and throw on anything else. */
const authorization = ({ user, password }: Account): string =>
  `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${user}:${password}`)))}`;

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
      headers: {
        Authorization: authorization(account),
        ...(body && { 'Content-Type': 'application/json' }),
        ...(method === 'PROPFIND' && { Depth: '0' }),
      },
      // Nextcloud answers 401 if its cookies come along, and a redirect must not carry the password elsewhere.
      credentials: 'omit',
      redirect: 'manual',
      cache: 'no-store',
    });
    const challenge = response.headers.get('WWW-Authenticate') ?? '';
    return { status: response.status, challenge, body: await readText(response.body) };
  } catch {
    throw new WebDavError(signal.aborted ? 'timeout' : 'unreachable');
  }
}

function successful({ status, challenge, body }: Reply): string {
  if (status < 200 || status >= 300) throw new WebDavError(problemOf(status, challenge));
  return body;
}

/** Nothing if there is no file yet. Some servers say 409 when there is no folder either. */
export async function download(network: Network, account: Account): Promise<string | undefined> {
  const reply = await request(network, account, 'GET', FILE_NAME);
  if (reply.status === 404 || reply.status === 409) return undefined;
  // If the folder itself answers as WebDAV, the address is right and only the download is sent elsewhere.
  if (isRedirect(reply.status) && (await request(network, account, 'PROPFIND', '')).status === 207) {
    throw new WebDavError('redirected-download');
  }
  return successful(reply);
}

/** The standard says 409 for a PUT into a missing folder. Some servers say 404, and nginx says 500. */
const NO_FOLDER = [409, 404, 500];
const FOLDER_EXISTS = 405;

/**
 * Makes the folder if it is missing, but none above it: that would more likely be a slip in the address. Resolves
 * to whether it made one.
 */
export async function upload(network: Network, account: Account, text: string): Promise<boolean> {
  const put = (): Promise<Reply> => request(network, account, 'PUT', FILE_NAME, text);
  const reply = await put();
  const making = NO_FOLDER.includes(reply.status) ? await request(network, account, 'MKCOL', '') : undefined;
  const madeFolder = making !== undefined && making.status !== FOLDER_EXISTS;
  if (madeFolder) successful(making);
  successful(madeFolder ? await put() : reply);
  return madeFolder;
}

import { parseUrl } from '@/lib/progress';
import { isLoopback } from '@/lib/sync/loopback';

export const FILE_NAME = 'fourfold.json';

export type AddressProblem = 'missing' | 'not-an-address' | 'not-https' | 'holds-password';

/** Reads a folder's address as people type or paste it. The result is encoded, and ends in a slash. */
export function parseAddress(typed: string): { address: string } | { problem: AddressProblem } {
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  if (text === '') return { problem: 'missing' };
  const absolute = /^[a-z]+:\/\//i.test(text) ? text.replace(/^(web)?dav/i, 'http') : `https://${text}`;
  // All that follows the host is a path, and folders have such characters in their names.
  const escaped = absolute.replace(/[?#]|%(?![0-9a-f]{2})/gi, encodeURIComponent);
  const url = parseUrl(escaped);
  if (!url || !/^https?:$/.test(url.protocol) || /[%*]/.test(url.hostname)) {
    return { problem: 'not-an-address' };
  }
  if (url.protocol === 'http:' && !isLoopback(url)) {
    return { problem: 'not-https' };
  }
  if (url.username || url.password) {
    return { problem: 'holds-password' };
  }
  const folders = url.pathname.split('/').filter(Boolean);
  if (folders.at(-1) === FILE_NAME) folders.pop();
  return { address: [url.origin, ...folders, ''].join('/') };
}

/** An address as it was probably typed. */
export function readable(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}

export const isSameHost = (a: string, b: string): boolean => new URL(a).hostname === new URL(b).hostname;

import type { Parsed } from '@/lib/rules/deal-address';

export const FILE_NAME = 'fourfold.json';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Reads a folder's address as people type or paste it. The result is encoded, and ends in a slash. */
export function parseAddress(typed: string): Parsed<{ address: string }> {
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  if (text === '') return { error: 'Enter the address of a folder on your WebDAV server.' };
  const absolute = /^[a-z]+:\/\//i.test(text) ? text.replace(/^(web)?dav/i, 'http') : `https://${text}`;
  // All that follows the host is a path, and folders have such characters in their names.
  const escaped = absolute.replace(/[?#]|%(?![0-9a-f]{2})/gi, encodeURIComponent);
  const url = URL.canParse(escaped) ? new URL(escaped) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || /[%*]/.test(url.hostname)) {
    return { error: 'That is not a web address. It should look like https://example.com/dav/Fourfold.' };
  }
  if (url.protocol === 'http:' && !LOOPBACK.includes(url.hostname)) {
    return {
      error: 'Use an address that starts with https://, so that your password is not sent in the open.',
    };
  }
  if (url.username || url.password) {
    return { error: 'Take the user and password out of the address, and enter them in their own fields.' };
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

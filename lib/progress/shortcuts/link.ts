export const LONGEST = { name: 60, address: 2000 };

/** What a shortcut says and where it leads. The address is spelt as it was typed, so that accents stay readable. */
export interface Link {
  name: string;
  address: string;
}

export type LinkProblem =
  'missing' | 'not-an-address' | 'not-web' | 'holds-password' | 'long-address' | 'long-name';

type Parsed<Value> = Value | { problem: LinkProblem };

/** What comes before a colon is a scheme, unless it is a site's name with a port after it. */
const SCHEME = /^[a-z][a-z\d+-]*:(?!\d+([/?#]|$))/i;

/** A machine at home or at work seldom has a certificate. */
const NEARBY =
  /^([^.]+|[\d.]+|.+\.(localhost|localdomain|local|lan|home|corp|intranet|internal|home\.arpa)|(.+\.)?fritz\.box)\.?$/;

/** Undoes the slips of copying and typing: invisible marks, quotes or brackets, and a doubled or mistyped `https://`. */
const tidy = (typed: string): string =>
  typed
    .replace(/[\p{Cf}\p{Cc}]/gu, '')
    .trim()
    .replace(/^[<"'“‘«](.*)[>"'”’»]$/, '$1')
    .trim()
    .replace(/^(?:(https?)[:;]?\/\/)+/i, '$1://');

/** `URL.canParse` refuses accents in Node 20, once it has been optimised. */
export function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

function urlOf(text: string): URL | undefined {
  const url = parseUrl(text);
  // Chromium escapes what cannot be in a site's name, where others refuse it.
  return url && /^([\w.-]+|\[.+\])$/.test(url.hostname) && /\w/.test(url.hostname) ? url : undefined;
}

function withScheme(text: string): string | undefined {
  if (SCHEME.test(text)) return text;
  const bare = text.replace(/^\/\//, '');
  const host = urlOf(`http://${bare}`)?.hostname;
  // A word alone is more likely a name in the wrong field than a machine.
  const isWord = /^[^.:/。]*$/.test(bare) && host !== 'localhost';
  if (!host || isWord || bare.startsWith('/')) return undefined;
  return `${NEARBY.test(host) ? 'http' : 'https'}://${bare}`;
}

function parseAddress(typed: string): Parsed<{ address: string }> {
  const text = tidy(typed);
  if (text === '') return { problem: 'missing' };
  const address = withScheme(text);
  if (!address) return { problem: 'not-an-address' };
  if (!/^https?:/i.test(address)) return { problem: 'not-web' };
  if (address.length > LONGEST.address) return { problem: 'long-address' };
  const url = urlOf(address);
  if (!url) return { problem: 'not-an-address' };
  if (url.username || url.password) return { problem: 'holds-password' };
  // Within an extension's page, a browser may read `https:example.org` in more than one way.
  return { address: address.replace(/^https?:[/\\]*/i, `${url.protocol}//`) };
}

/** An address without what every address has. */
export const shortened = (address: string): string => address.replace(/^https?:\/\/(www\.)?|\/$/gi, '');

/** Reads a link as people type or paste it. One with no name is called after its site. */
export function parseLink(typed: Link): Parsed<Link> {
  const parsed = parseAddress(typed.address);
  if ('problem' in parsed) return parsed;
  const name = typed.name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if ([...name].length > LONGEST.name) return { problem: 'long-name' };
  return { name: /[^\p{Cf} ]/u.test(name) ? name : siteNameOf(parsed.address), ...parsed };
}

export const siteNameOf = (address: string): string => cutToFit(shortened(address).split(/[/\\?#]/)[0]);

export const cutToFit = (name: string): string => [...name].slice(0, LONGEST.name).join('');

/** The texts of a stored link, which may be anything. */
export function textsOf(value: unknown): Link {
  const { name, address } = Object(value) as Record<string, unknown>;
  const text = (field: unknown): string => (typeof field === 'string' ? field : '');
  return { name: text(name), address: text(address) };
}

export const hrefOf = ({ address }: Link): string => new URL(address).href;

import { parseUrl } from '@/lib/progress';
import { isLoopback } from '@/lib/sync/loopback';

/** From published surveys. `npm run relays` tries them. */
export const DEFAULT_RELAYS = [
  'wss://nos.lol/',
  'wss://nostr.data.haus/',
  'wss://relay.nostr.wirednet.jp/',
  'wss://nostr.oxtr.dev/',
  'wss://purplerelay.com/',
  'wss://nostr.sathoarder.com/',
  'wss://relay.primal.net/',
];

/** The player's own list, as lines of text. */
export const RELAYS_KEY = 'local/v3/relays';
export const MOST_RELAYS = 12;
const LONGEST_ADDRESS = 200;

export interface RelaysProblem {
  code: 'missing' | 'too-many' | 'not-an-address' | 'not-wss';
  /** The line that is at fault. */
  text: string;
}

function parseRelay(text: string): string | RelaysProblem {
  const absolute = /^[a-z]+:\/\//i.test(text) ? text.replace(/^http/i, 'ws') : `wss://${text}`;
  const url = text.length > LONGEST_ADDRESS ? undefined : parseUrl(absolute);
  const isSite = url && (isLoopback(url) || /^[\w-]+(\.[\w-]+)+\.?$|^\[/.test(url.hostname));
  if (!isSite || !/^wss?:$/.test(url.protocol) || url.username || url.password)
    return { code: 'not-an-address', text: text.slice(0, 60) };
  if (url.protocol === 'ws:' && !isLoopback(url)) return { code: 'not-wss', text };
  return url.origin + url.pathname + url.search;
}

/** Reads addresses as people type or paste them, one to a line or with commas between. */
export function parseRelays(typed: string): { relays: string[] } | { problem: RelaysProblem } {
  const tooMany = { problem: { code: 'too-many' as const, text: '' } };
  if (typed.length > 10 * MOST_RELAYS * LONGEST_ADDRESS) return tooMany;
  const words =
    typed
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .match(/[^\s,;"'<>]+/g) ?? [];
  const parsed = words.map(parseRelay);
  const problem = parsed.find((each) => typeof each !== 'string');
  if (problem) return { problem };
  const relays = [...new Set(parsed as string[])];
  if (relays.length === 0) return { problem: { code: 'missing', text: '' } };
  return relays.length > MOST_RELAYS ? tooMany : { relays };
}

/** A list that cannot be read gives none, since the player had turned the usual ones down. */
export function relaysFrom(stored: unknown): string[] {
  if (stored === undefined || stored === null) return DEFAULT_RELAYS;
  const parsed = parseRelays(typeof stored === 'string' ? stored : '');
  return 'relays' in parsed ? parsed.relays : [];
}

// What is done to a link only as it is typed. A stored address may rightly end in a full stop.
import { toUnicode } from 'punycode/punycode.js';
import { hrefOf, LONGEST, parseLink, siteNameOf, type Link } from '@/lib/progress';

const OPENING = '([{（［「';
const CLOSING = ')]}）］」';
/** Up to the end of the site's name. Wide letters after that may be meant. */
const HEAD = /^([^/]*\/\/)?[^/?#]*/;

const countOf = (mark: string, text: string): number => text.split(mark).length - 1;

/** Without the punctuation of the sentence that it was copied from. A matched bracket stays. */
function trimmed(typed: string): string {
  let text = typed.replace(/^[\s\p{Cf}({（「<"'“‘«]+/u, '');
  for (let last; (last = text.at(-1)); text = text.slice(0, -1)) {
    const opening = OPENING[CLOSING.indexOf(last)] as string | undefined;
    const isStray = opening
      ? countOf(last, text) > countOf(opening, text)
      : /[\s\p{Cf}.,;:!?…。、，．！？>"'”’»]/u.test(last);
    if (!isStray) break;
  }
  return text;
}

/** A site's name as its own readers write it. */
export function readableNameOf(address: string): string {
  try {
    return toUnicode(siteNameOf(address));
  } catch {
    return siteNameOf(address);
  }
}

export const withReadableName = (link: Link): Link =>
  link.name === siteNameOf(link.address) ? { ...link, name: readableNameOf(link.address) } : link;

/** `kept` is the address of the link that is being edited, which stays as it is. */
export function readTypedLink({ name, address }: Link, kept?: string): ReturnType<typeof parseLink> {
  if (address.length > 2 * LONGEST.address) return { problem: 'long-address' };
  const tidy = address === kept ? kept : trimmed(address).replace(HEAD, (head) => head.normalize('NFKC'));
  const link = parseLink({ name, address: tidy || address });
  if ('problem' in link) return link;
  if (/^www\.?$|^\.|\.\./.test(new URL(hrefOf(link)).hostname)) return { problem: 'not-an-address' };
  return withReadableName(link);
}

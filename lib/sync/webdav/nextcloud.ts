import { parseAddress } from './address';

/** Where Nextcloud's own part of an address begins, in the addresses that people copy from it. */
const PAGE = /\/(index\.php|apps\/|login\b|remote\.php\/dav\/(files\/([^/]+\/(?<path>.*))?)?$).*/;
const FOLDER = 'Fourfold';

/**
 * The WebDAV address that was probably meant by a bare host or by one of Nextcloud's own addresses. It needs no user id,
 * which may differ from the name that people sign in with.
 */
export function nextcloudAddress(typed: string): string | undefined {
  const parsed = parseAddress(typed);
  if ('problem' in parsed) return undefined;
  const { origin, pathname } = new URL(parsed.address);
  const page = PAGE.exec(pathname);
  if (pathname !== '/' && !page) return undefined;

  const shown = new URLSearchParams(/\?([^#\s]*)/.exec(typed)?.[1]).get('dir') ?? '';
  const folders = page?.groups?.path ?? shown.split('/').map(encodeURIComponent).join('/');
  const path = folders.split('/').filter(Boolean).join('/') || FOLDER;
  return `${origin}${pathname.replace(PAGE, '').replace(/\/$/, '')}/remote.php/webdav/${path}/`;
}

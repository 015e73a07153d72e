import { parseAddress } from './address';

/** Where Nextcloud's own part of an address begins, in the addresses that people copy from it. */
const PAGE = /\/(index\.php|apps\/|login\b|remote\.php\/dav\/?(files\/?)?$).*/;
const FOLDER = 'Fourfold';

/** The WebDAV address that was probably meant by a bare host or by one of Nextcloud's pages. */
export function nextcloudAddress(typed: string, user: string): string | undefined {
  const parsed = parseAddress(typed);
  if ('problem' in parsed || user === '') return undefined;
  const { origin, pathname } = new URL(parsed.address);
  if (pathname !== '/' && !PAGE.test(pathname)) return undefined;
  const shown = new URLSearchParams(/\?([^#\s]*)/.exec(typed)?.[1]).get('dir') ?? '';
  const folders = shown.split('/').filter(Boolean);
  const path = [user, ...(folders.length > 0 ? folders : [FOLDER])].map(encodeURIComponent).join('/');
  return `${origin}${pathname.replace(PAGE, '').replace(/\/$/, '')}/remote.php/dav/files/${path}/`;
}

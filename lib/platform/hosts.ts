import { browser } from './browser';

/** Firefox allows no port in a pattern, and in both browsers one without it covers them all. */
function permissionFor(address: string): { origins: string[] } {
  const { protocol, hostname } = new URL(address);
  return { origins: [`${protocol}//${hostname}/*`] };
}

/** The optional permission to reach the host of an address. */
export const HOSTS = {
  has: (address: string): Promise<boolean> => browser.permissions.contains(permissionFor(address)),
  /** Must be called inside a click, before anything is awaited. */
  request: (address: string): Promise<boolean> => browser.permissions.request(permissionFor(address)),
  giveUp: (address: string): Promise<boolean> => browser.permissions.remove(permissionFor(address)),
};

import type { Permissions } from 'webextension-polyfill';
import { browser } from './browser';
import { PROGRESS_DATA } from './consent';

/** Firefox allows no port in a pattern, and in both browsers one without it covers them all. */
function permissionFor(address: string): { origins: string[] } {
  const { protocol, hostname } = new URL(address);
  return { origins: [`${protocol}//${hostname}/*`] };
}

/** Firefox also wants consent before a user name and password are sent. Chromium has no such thing to ask for. */
const signIn = (...more: typeof PROGRESS_DATA): Pick<Permissions.Permissions, 'data_collection'> =>
  import.meta.env.FIREFOX ? { data_collection: ['authenticationInfo', ...more] } : {};

const grantedHosts = async (): Promise<string[]> => (await browser.permissions.getAll()).origins ?? [];

/** The optional permission to reach the host of an address, and to sign in there. */
export const HOSTS = {
  /** The host alone decides, so that a connection from before consent was asked for goes on working. */
  has: (address: string): Promise<boolean> => browser.permissions.contains(permissionFor(address)),
  /** Must be called inside a click, before anything is awaited. */
  request: (address: string): Promise<boolean> =>
    browser.permissions.request({ ...permissionFor(address), ...signIn(...PROGRESS_DATA) }),
  async giveUp(address: string): Promise<void> {
    await browser.permissions.remove(permissionFor(address));
    if ((await grantedHosts()).length === 0) await browser.permissions.remove(signIn());
  },
};

/** Whoever withdraws any of that consent in Firefox's settings has stopped sync. */
export function giveUpHostsWithoutConsent(): void {
  browser.permissions.onRemoved.addListener(({ data_collection: withdrawn }) => {
    if (withdrawn?.length) void grantedHosts().then((origins) => browser.permissions.remove({ origins }));
  });
}

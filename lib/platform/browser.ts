import browser from 'webextension-polyfill';

export { browser };

/** False in a page that has outlived an update or removal of the extension, and can no longer save. */
export function isExtensionAlive(): boolean {
  try {
    return Boolean(browser.runtime.id);
  } catch {
    return false;
  }
}

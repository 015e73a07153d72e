// The first frame uses this, so it does without the polyfill.

interface Tabs {
  getCurrent(): Promise<{ id: number }>;
  update(id: number, change: { url: string }): Promise<unknown>;
}

const PAGE = { url: 'chrome://new-tab-page' };

const tabs = (): Tabs => (globalThis as unknown as { chrome: { tabs: Tabs } }).chrome.tabs;

/** Firefox lets no add-on open its new tab page, and Edge, Brave and Opera have pages of their own. */
export function hasBrowserPage(): boolean {
  const { userAgentData } = navigator as { userAgentData?: { brands: { brand: string }[] } };
  return userAgentData?.brands.every(({ brand }) => /Chrom|Not.A.Brand/.test(brand)) ?? false;
}

/** Takes this tab, which need not be the one in front, to the browser's own new tab page. */
export async function goToBrowserPage(): Promise<void> {
  await tabs().update((await tabs().getCurrent()).id, PAGE);
}

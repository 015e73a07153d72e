import type { Permissions } from 'webextension-polyfill';
import { browser } from './browser';

/** To Mozilla, links are bookmarks, and games, settings and the browser's name are technical and interaction data. */
export const PROGRESS_DATA: NonNullable<Permissions.Permissions['data_collection']> = [
  'bookmarksInfo',
  'technicalAndInteraction',
];

/** Firefox wants consent before progress leaves the browser, encrypted or not. Chromium has no such thing to ask for. */
export const CONSENT = {
  has: async (): Promise<boolean> =>
    !import.meta.env.FIREFOX || browser.permissions.contains({ data_collection: PROGRESS_DATA }),
  /** Must be called inside a click, before anything is awaited. */
  request: async (): Promise<boolean> =>
    !import.meta.env.FIREFOX || browser.permissions.request({ data_collection: PROGRESS_DATA }),
};

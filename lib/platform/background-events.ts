import { browser } from './browser';

const ALARM = 'sync';

/** Calls `listener` every so many minutes, waking the background if need be. */
export function onAlarm(periodInMinutes: number, listener: () => void): void {
  browser.alarms.onAlarm.addListener(listener);
  // A restart of the browser can clear alarms, and setting one again would put it off.
  void browser.alarms.get(ALARM).then(async (alarm) => {
    if (!alarm) await browser.alarms.create(ALARM, { periodInMinutes });
  });
}

/** The background starts with the browser only if it listens for that. */
export function onBrowserStart(listener: () => void): void {
  browser.runtime.onStartup.addListener(listener);
  browser.runtime.onInstalled.addListener(listener);
}

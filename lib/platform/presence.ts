import { requestSync } from './sync-requests';

// A page holds a lock while it is in sight. The browser frees it however the page goes, which is surer than any
// message sent by a closing tab.
const PREFIX = 'in-sight/';

/** Lets the background know, from now on, when this page comes into sight and when it leaves. */
export function announcePresence(): void {
  let leave: (() => void) | undefined;
  function update(): void {
    leave?.();
    if (document.hidden) return;
    const left = new Promise<void>((resolve) => (leave = resolve));
    void navigator.locks.request(PREFIX + crypto.randomUUID(), () => left);
    void requestSync('look');
  }
  document.addEventListener('visibilitychange', update);
  // Between two browsers' windows, neither page need be hidden.
  addEventListener('focus', () => void requestSync('look'));
  addEventListener('blur', () => void requestSync());
  update();
}

/** Resolves when any page now in sight is hidden or closed, or at once if there is none. */
export async function pageLeaves(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const names = held.map(({ name = '' }) => name).filter((name) => name.startsWith(PREFIX));
  if (names.length === 0) return;
  await Promise.race(names.map((name) => navigator.locks.request(name, { mode: 'shared' }, () => undefined)));
}

import { HOSTS } from '@/lib/platform/hosts';
import { lockNamed } from '@/lib/platform/lock';
import { PORTS } from '@/lib/platform/storage';
import { WebDavSync } from './sync';

export const openWebDav = (): WebDavSync =>
  new WebDavSync({
    ...PORTS,
    fetch: (url, init) => fetch(url, init),
    timeoutMs: 20_000,
    // Longer than a request may take, and shorter than the background lives.
    networkLock: lockNamed('webdav', 25_000),
    mayReach: HOSTS.has,
  });

import { HOSTS } from '@/lib/platform/hosts';
import { lockNamed, PORTS } from '@/lib/platform/storage';
import { WebDavSync } from './sync';

export const openWebDav = (): WebDavSync =>
  new WebDavSync({
    ...PORTS,
    fetch: (url, init) => fetch(url, init),
    timeoutMs: 20_000,
    networkLock: lockNamed('webdav'),
    mayReach: HOSTS.has,
  });

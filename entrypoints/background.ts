import { defineBackground } from 'wxt/utils/define-background';
import { onAlarm, onBrowserStart } from '@/lib/platform/background-events';
import { giveUpHostsWithoutConsent } from '@/lib/platform/hosts';
import { pageLeaves } from '@/lib/platform/presence';
import { lockNamed } from '@/lib/platform/lock';
import { registerRelayScript } from '@/lib/platform/relay-script';
import { PORTS, storageArea } from '@/lib/platform/storage';
import { onSyncRequest } from '@/lib/platform/sync-requests';
import { onTableKey, showTab } from '@/lib/platform/tabs';
import { startBackgroundSync } from '@/lib/sync/background-sync';
import { openPairing } from '@/lib/sync/pairing/open';
import { openWebDav } from '@/lib/sync/webdav/open';

const CHECK_EVERY_MINUTES = 5;

export default defineBackground(() => {
  const sync = startBackgroundSync({
    ...PORTS,
    browserSync: storageArea('sync'),
    browserSyncLock: lockNamed('browser-sync', 25_000),
    webDav: openWebDav(),
    pairing: openPairing(),
    pageLeaves,
  });
  onSyncRequest((request) => sync[request]());
  onAlarm(CHECK_EVERY_MINUTES, sync.check);
  onBrowserStart(sync.check);
  registerRelayScript();
  giveUpHostsWithoutConsent();
  onTableKey(() => void showTab('table'));
});

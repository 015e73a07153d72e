import { isShallow, type Items, type Ports } from '@/lib/progress';
import { fromFile, toFile } from '@/lib/sync/progress-file';
import { reconcile } from '@/lib/sync/reconcile';
import { WebDavError } from './problems';

/** The one file on the server. */
export interface RemoteFile {
  download(): Promise<string | undefined>;
  upload(text: string): Promise<void>;
}

const MOST_UPLOADS = 3;

/** Nothing if the file is missing or a fragment of ours, which alone may be replaced. */
function recordsIn(text: string | undefined): Items | undefined {
  if (text === undefined) return undefined;
  const content = fromFile(text);
  if ('records' in content) {
    // Whatever is in the file is written back, so all of it must be fit to write.
    if (Object.values(content.records).every((record) => isShallow(record))) return content.records;
    throw new WebDavError('foreign');
  }
  if (content.flaw === 'empty' || content.flaw === 'torn') return undefined;
  if (content.flaw === 'newer') throw new WebDavError('newer');
  throw new WebDavError(/^\s*</.test(text) ? 'web-page' : 'foreign');
}

/**
 * Reconciles with the file. Servers cannot be trusted with ETags or locks, so each upload is read back instead: if
 * it was torn, or another device's crossed it, the round is repeated.
 */
export async function exchange(ports: Ports, file: RemoteFile): Promise<void> {
  let records = recordsIn(await file.download());
  for (let uploads = 0; uploads < MOST_UPLOADS; uploads++) {
    let sent: string | undefined;
    await reconcile(ports, {
      route: 'webdav',
      read: () => Promise.resolve([records ?? {}]),
      async write(changes) {
        if (records && Object.keys(changes).length === 0) return {};
        sent = toFile({ records: { ...records, ...changes } });
        await file.upload(sent);
        return changes;
      },
    });
    if (!sent) return;
    records = recordsIn(await file.download());
    if (records && toFile({ records }) === sent) return;
  }
  throw new WebDavError('not-kept');
}

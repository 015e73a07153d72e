import { fingerprint, type Items, type Ports } from '@/lib/progress';
import { reconcile } from '@/lib/sync/reconcile';
import { KEPT_MS, MOST_LETTER_BYTES, type Mailbox } from '@/lib/sync/relay/mailbox';
import { copiesIn, lackedBy, letterOf, packEntries, partsOf, type Entry, type Part } from './parts';

/** News that has grown past this moves to a part of the bulk, so that most writes are small. */
const MOST_NEWS_BYTES = 4000;
const BULK = Array.from({ length: 16 }, (_, n) => n + 1);
/** What only an older part holds is written again, well before that part expires. */
const FRESH_MS = KEPT_MS * (2 / 3);
/** A device with no news still writes this often, so that the others have heard from it. */
const QUIET_MS = 86_400_000;

export interface Guest {
  device: string;
  title: string;
  /** Asked just before a write, and only if there is something to write. */
  mayWrite: () => Promise<boolean>;
  /** Told of the parts that the relay holds, once they have been merged. */
  onRead: (parts: Part[]) => void;
}

type Write = Pick<Part, 'index' | 'entries'> & { isLast: boolean };

/** The one part to write next, if the relay lacks anything. */
async function nextWrite(
  held: Part[],
  offered: Items,
  { device, title }: Guest,
  now: number,
): Promise<Write | undefined> {
  const parts = held.filter(({ at }) => now - at < FRESH_MS);
  const own = parts.filter((part) => part.device === device);
  const fits = async (entries: Entry[], bytes = MOST_LETTER_BYTES): Promise<boolean> =>
    (await packEntries(title, entries)).length <= bytes;
  async function lackedWithout(...indexes: number[]): Promise<Entry[]> {
    const entries = lackedBy(
      parts.filter((part) => !(own.includes(part) && indexes.includes(part.index))),
      offered,
    );
    // Only a newer version's record can be too large by itself, and that version will send it.
    const canGo = await Promise.all(
      entries.map(async (entry) => JSON.stringify(entry).length < MOST_NEWS_BYTES || fits([entry])),
    );
    return entries.filter((_, n) => canGo[n]);
  }

  if ((await lackedWithout()).length === 0 && own.some(({ at }) => now - at < QUIET_MS)) return undefined;
  const news = await lackedWithout(0);
  if (await fits(news, MOST_NEWS_BYTES)) return { index: 0, entries: news, isLast: true };

  const bulk = own.filter(({ index }) => index > 0);
  for (const { index } of bulk) {
    const entries = await lackedWithout(0, index);
    if (await fits(entries)) return { index, entries, isLast: true };
  }
  const index = BULK.find((each) => !bulk.some((part) => part.index === each)) ?? bulk[0].index;
  let count = news.length;
  while (!(await fits(news.slice(0, count)))) count = Math.floor(count * 0.9);
  return { index, entries: news.slice(0, count), isLast: count === news.length };
}

/**
 * Reconciles with one relay, writing one part at most. Resolves to the fingerprint of this device's records if the relay
 * now holds them all.
 */
export async function exchange(ports: Ports, mailbox: Mailbox, guest: Guest): Promise<number | undefined> {
  const parts = await partsOf(await mailbox.read());
  let holds: number | undefined;
  await reconcile(ports, {
    route: 'pairing',
    read: () => Promise.resolve(copiesIn(parts)),
    async write(_, offered) {
      guest.onRead(parts);
      const next = await nextWrite(parts, offered, guest, ports.now());
      if (next && !(await guest.mayWrite())) return {};
      if (next) {
        const { device, title } = guest;
        const earlier = parts.findLast((part) => part.device === device && part.index === next.index);
        // A relay drops an event that is no later, by the second, than the one it would replace.
        const at = Math.max(ports.now(), (earlier?.at ?? 0) + 1000);
        await mailbox.write(await letterOf({ ...next, device, title, at }));
      }
      if (!next || next.isLast) holds = fingerprint(offered);
      return Object.fromEntries(next?.entries ?? []);
    },
  });
  return holds;
}

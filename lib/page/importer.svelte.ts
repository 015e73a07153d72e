import { causeOf, type Store } from '@/lib/progress';
import type { ImportOutcome } from '@/lib/sync/backup';
import type { Dealer } from '@/lib/table/dealer.svelte';
import type { Report } from '@/lib/text/imports';
import { loadLate } from './lazy';

type Importing = typeof import('./importing');

/** Merges pasted progress and backup files, and holds the answer to the last of them. */
export class Importer {
  answer = $state.raw<Report & { of: 'paste' | 'backup' }>();
  readonly #store: Store;
  readonly #dealer: Dealer;

  constructor(store: Store, dealer: Dealer) {
    this.#store = store;
    this.#dealer = dealer;
  }

  paste(text: string): Promise<void> {
    return this.#run('paste', ({ importText }) => importText(this.#store.ports, text));
  }

  open(file: File): Promise<void> {
    return this.#run('backup', ({ importFile }) => importFile(this.#store.ports, file));
  }

  /** Takes up the answer's offer. */
  async restore(): Promise<void> {
    const { of, restore } = this.answer ?? {};
    if (of && restore) await this.#run(of, restore);
  }

  async #run(of: 'paste' | 'backup', task: (importing: Importing) => Promise<ImportOutcome>): Promise<void> {
    this.answer = undefined;
    const importing = await loadLate(() => import('./importing'));
    if (!importing) return;
    const outcome = await task(importing).catch((error: unknown) => ({ failure: causeOf(error) }));
    await this.#store.catchUp();
    if ('slot' in outcome && outcome.slot) this.#dealer.show(outcome.slot);
    this.answer = { ...importing.describeImport(outcome), of };
  }
}

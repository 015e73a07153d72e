import { CONSENT } from '@/lib/platform/consent';
import { requestSync } from '@/lib/platform/sync-requests';
import { causeOf, type Store } from '@/lib/progress';
import { makeCode, parseCode } from '@/lib/sync/pairing/code';
import { DEFAULT_RELAYS, parseRelays, RELAYS_KEY, relaysFrom } from '@/lib/sync/pairing/relays';
import { pair, PAIRING_KEY, pairingFrom, unpair, type Pairing } from '@/lib/sync/pairing/state';
import { t } from '@/lib/text/catalogue';
import type { Report } from '@/lib/text/imports';
import { describeCodeProblem, describePairing, describeRelaysProblem } from '@/lib/text/pairing';

const asLines = (relays: string[]): string => relays.map((address) => address.replace(/\/$/, '')).join('\n');

/** The state of pairing and its list of relays on the Sync screen. The background does the syncing. */
export class PairingForm {
  typedCode = $state('');
  /** It follows the stored list, which another tab may change, until the player types in it. */
  typedRelays: string;
  /** What went wrong with the last thing that the player tried. */
  error = $state('');
  relaysError = $state('');
  #began = $state<'made' | 'joined'>();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    const stored = $derived(asLines(this.relays));
    this.typedRelays = $derived(stored);
  }

  get pairing(): Pairing | undefined {
    return pairingFrom(this.#store.stored(PAIRING_KEY));
  }

  get relays(): string[] {
    return relaysFrom(this.#store.stored(RELAYS_KEY));
  }

  get report(): Report | undefined {
    if (this.error) return { ok: false, text: this.error };
    return this.pairing && describePairing(this.pairing, this.relays, this.#began);
  }

  make(): Promise<void> {
    return this.#pair(makeCode(), 'made');
  }

  async join(): Promise<void> {
    const parsed = parseCode(this.typedCode);
    if ('problem' in parsed) this.error = describeCodeProblem(parsed.problem);
    else if (parsed.code === this.pairing?.code) await this.syncNow();
    else await this.#pair(parsed.code, 'joined');
  }

  syncNow(): Promise<void> {
    this.typedCode = '';
    // This asks only if the consent has been withdrawn.
    return this.#work(
      async () => void ((await CONSENT.request()) || (this.error = t('notice.stopped.consent'))),
    );
  }

  unpair(): Promise<void> {
    return this.#work(() => unpair(this.#store.ports));
  }

  async saveRelays(): Promise<void> {
    const relays = this.#readRelays();
    if (relays) await this.#work(() => this.#store.ports.storage.set({ [RELAYS_KEY]: relays.stored }));
  }

  useDefaultRelays(): Promise<void> {
    this.typedRelays = asLines(DEFAULT_RELAYS);
    return this.saveRelays();
  }

  /** The usual list is not stored, so that a later version can bring a better one. */
  #readRelays(): { stored: string | null } | undefined {
    const parsed = parseRelays(this.typedRelays);
    this.relaysError = 'problem' in parsed ? describeRelaysProblem(parsed.problem) : '';
    if ('problem' in parsed) return undefined;
    const lines = parsed.relays.join('\n');
    return { stored: lines === DEFAULT_RELAYS.join('\n') ? null : lines };
  }

  async #pair(code: string, began: 'made' | 'joined'): Promise<void> {
    const relays = this.#readRelays();
    if (!relays) return;
    const { ports } = this.#store;
    await this.#work(async () => {
      if (!(await CONSENT.request())) return void (this.error = t('pairing.no-consent'));
      await ports.storage.set({ [RELAYS_KEY]: relays.stored });
      await pair(ports, code);
      [this.#began, this.typedCode] = [began, ''];
    });
  }

  /** `task` starts at once, because consent can only be asked for inside the click. */
  async #work(task: () => Promise<void>): Promise<void> {
    this.error = '';
    await task().catch((error: unknown) => (this.error = t('webdav.failed', { cause: causeOf(error) })));
    await this.#store.catchUp();
    if (this.pairing) await requestSync('now');
  }
}

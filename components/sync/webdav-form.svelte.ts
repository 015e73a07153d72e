import { HOSTS } from '@/lib/platform/hosts';
import { causeOf, type Store } from '@/lib/progress';
import { isSameHost, parseAddress, readable } from '@/lib/sync/webdav/address';
import { CONNECTION_KEY, connectionFrom, isHalted, type Connection } from '@/lib/sync/webdav/connection';
import { nextcloudAddress } from '@/lib/sync/webdav/nextcloud';
import { openWebDav } from '@/lib/sync/webdav/open';
import type { Problem } from '@/lib/sync/webdav/problems';
import type { Found } from '@/lib/sync/webdav/sync';
import { sentences, t } from '@/lib/text/catalogue';
import { describeAddressProblem, describeWebDavProblem } from '@/lib/text/sync';

/** Another address would mend none of these. */
const NOT_THE_ADDRESS: Problem[] = ['password', 'digest', 'full', 'payment', 'newer', 'redirected-download'];

/** It is put into words when it is shown, so that it follows a change of language. */
type Failure = () => string;

const REFUSED: Failure = () => describeWebDavProblem('permission');

/** The state of the WebDAV section of the Sync screen. */
class WebDavForm {
  address: string;
  user: string;
  password = $state('');
  busy = $state(false);
  /** What the last Connect came upon. */
  found = $state<Found>();
  /** The address that was probably meant, after a Connect that failed. */
  suggestion = $state<string>();

  /** What went wrong with the last thing that the player tried here. */
  #error = $state<Failure>();
  readonly #store: Store;
  readonly #webDav = openWebDav();

  constructor(store: Store) {
    this.#store = store;
    const account = this.connection?.account;
    this.address = $state(readable(account?.address ?? ''));
    this.user = $state(account?.user ?? '');
  }

  get connection(): Connection | undefined {
    return connectionFrom(this.#store.stored(CONNECTION_KEY));
  }

  get problem(): string | undefined {
    const { connection } = this;
    const stored =
      connection?.problem &&
      sentences(describeWebDavProblem(connection.problem), !isHalted(connection) && t('webdav.will-retry'));
    return this.busy ? undefined : (this.#error?.() ?? stored);
  }

  /** The fields show until there is a connection, and again if its password stops working. */
  get needsAccount(): boolean {
    return !this.connection || this.connection.problem === 'password';
  }

  connect(): Promise<void> {
    return this.#work(async () => {
      const parsed = parseAddress(this.address);
      if ('problem' in parsed) return () => describeAddressProblem(parsed.problem);
      const account = { address: parsed.address, user: this.user.trim(), password: this.password };
      if (!(await HOSTS.request(account.address))) return REFUSED;
      const previous = this.connection?.account.address;
      const attempt = await this.#webDav.connect(account);
      await this.#giveUpUnlessUsed(attempt.problem ? account.address : previous);
      if (attempt.problem) {
        if (!NOT_THE_ADDRESS.includes(attempt.problem)) this.suggestion = nextcloudAddress(this.address);
        return () => describeWebDavProblem(attempt.problem);
      }
      this.found = attempt.found;
      this.password = '';
    });
  }

  useSuggestion(): Promise<void> {
    this.address = readable(this.suggestion!);
    return this.connect();
  }

  syncNow(): Promise<void> {
    return this.#work(async () => {
      // This asks only if the permission has been withdrawn.
      if (!(await HOSTS.request(this.connection!.account.address))) return REFUSED;
      await this.#webDav.syncNow();
      return undefined;
    });
  }

  disconnect(): Promise<void> {
    return this.#work(async () => {
      const address = this.connection?.account.address;
      await this.#webDav.disconnect();
      await this.#giveUpUnlessUsed(address);
      return undefined;
    });
  }

  async #giveUpUnlessUsed(address: string | undefined): Promise<void> {
    const used = (await this.#webDav.connection())?.account.address;
    if (address && !(used && isSameHost(used, address))) await HOSTS.giveUp(address);
  }

  /** `task` gives any error to show. It starts at once, because a permission can only be asked for inside the click. */
  async #work(task: () => Promise<Failure | undefined>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.found = this.suggestion = undefined;
    this.#error = await task().catch((error: unknown) => () => t('webdav.failed', { cause: causeOf(error) }));
    await this.#store.catchUp();
    this.busy = false;
  }
}

let form: WebDavForm | undefined;

/** One for the page, so that closing the dialog keeps what was typed. */
export const webDavForm = (store: Store): WebDavForm => (form ??= new WebDavForm(store));

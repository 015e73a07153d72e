import * as v from 'valibot';
import { HOSTS } from '@/lib/platform/hosts';
import type { Ports } from '@/lib/progress/records/ports';
import { causeOf } from '@/lib/progress/records/values';
import { BROWSER_PROBLEM_KEY, BrowserProblem } from '@/lib/sync/browser-sync';
import { isSameHost, parseAddress, readable } from '@/lib/sync/webdav/address';
import { openWebDav } from '@/lib/sync/webdav/open';
import { CONNECTION_KEY, type Connection } from '@/lib/sync/webdav/sync';
import { t } from '@/lib/text/catalogue';
import { describeAddressProblem, describeWebDavProblem } from '@/lib/text/sync';

/** The state of the sync section of the settings. */
export class SyncForm {
  address = $state('');
  user = $state('');
  password = $state('');
  busy = $state(false);
  loaded = $state(false);
  connection = $state.raw<Connection>();
  browserProblem = $state.raw<BrowserProblem>();

  /** What went wrong with the last thing that the player tried here. */
  #error = $state<string>();
  readonly #ports: Ports;
  readonly #webDav = openWebDav();

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  get problem(): string | undefined {
    const stored = this.connection?.problem;
    return this.busy ? undefined : (this.#error ?? (stored && describeWebDavProblem(stored)));
  }

  /** The fields show until there is a connection, and again if its password stops working. */
  get needsAccount(): boolean {
    return this.loaded && (!this.connection || this.connection.problem === 'password');
  }

  /** Follows what the background does, until the function that it returns is called. */
  watch(): () => void {
    void this.#refresh();
    return this.#ports.storage.onChanged((changes) => {
      if (CONNECTION_KEY in changes || BROWSER_PROBLEM_KEY in changes) void this.#refresh();
    });
  }

  connect(): Promise<void> {
    return this.#work(async () => {
      const parsed = parseAddress(this.address);
      if ('problem' in parsed) return describeAddressProblem(parsed.problem);
      const account = { address: parsed.address, user: this.user.trim(), password: this.password };
      if (!(await HOSTS.request(account.address))) return describeWebDavProblem('permission');
      const previous = this.connection?.account.address;
      const problem = await this.#webDav.connect(account);
      await this.#giveUpUnlessUsed(problem ? account.address : previous);
      if (problem) return describeWebDavProblem(problem);
      this.password = '';
    });
  }

  syncNow(): Promise<void> {
    return this.#work(async () => {
      // This asks only if the permission has been withdrawn.
      await HOSTS.request(this.connection!.account.address);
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
  async #work(task: () => Promise<string | undefined>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.#error = await task().catch((error: unknown) => t('webdav.failed', { cause: causeOf(error) }));
    await this.#refresh();
    this.busy = false;
  }

  async #refresh(): Promise<void> {
    try {
      const problem = (await this.#ports.storage.get([BROWSER_PROBLEM_KEY]))[BROWSER_PROBLEM_KEY];
      this.browserProblem = v.is(BrowserProblem, problem) ? problem : undefined;
      this.connection = await this.#webDav.connection();
      this.address ||= readable(this.connection?.account.address ?? '');
      this.user ||= this.connection?.account.user ?? '';
      this.loaded = true;
    } catch (error) {
      this.#error = t('webdav.unread', { cause: causeOf(error) });
    }
  }
}

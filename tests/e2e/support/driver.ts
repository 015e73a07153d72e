import { boardShown, type Tab } from './board';
import { storageArea } from './storage';

/** What a test can do with the extension in either browser. */
export abstract class Driver<Page extends Tab> {
  /** A page of the extension that runs none of its code, for calling extension APIs. */
  quietPage!: Page;
  readonly local = storageArea('local', () => this.quietPage);
  readonly sync = storageArea('sync', () => this.quietPage);

  abstract url(path: string): string;

  /** Opens an address in a tab of its own, without waiting for a board. */
  abstract open(url: string): Promise<Page>;

  /** A tab on a deal such as `four-seasons/617`, once it shows that deal. */
  async openDeal(address: string) {
    const page = await this.open(this.url(`newtab.html#${address}`));
    await boardShown(page, address);
    return page;
  }

  openPopup = () => this.open(this.url('popup.html'));
}

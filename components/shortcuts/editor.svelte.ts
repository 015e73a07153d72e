import { mostVisited } from '@/lib/platform/top-sites';
import {
  causeOf,
  cutToFit,
  hrefOf,
  MOST_SHORTCUTS,
  parseLink,
  type Link,
  type Shortcut,
  type Store,
} from '@/lib/progress';
import { t } from '@/lib/text/catalogue';
import { describeShortcutProblem } from '@/lib/text/shortcuts';
import { withReadableName } from './typed-link';

/** The state of the dialog for shortcuts, and what can be done in it. */
export class Editor {
  editing = $state.raw<Shortcut>();
  /** The most visited sites, while they are on offer. */
  sites = $state.raw<Link[]>();
  /** The removals that can be undone, the latest last. */
  removed = $state.raw<Shortcut[]>([]);
  /** What came of the last thing done. */
  status = $state('');
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get room(): number {
    return MOST_SHORTCUTS - this.#store.shortcuts.shown.length;
  }

  add(links: Link[]): void {
    for (const link of links) void this.#store.changeShortcuts({ add: link });
    this.sites = undefined;
    if (links.length > 0) this.#report(t('shortcuts.added', { count: links.length, name: links[0].name }));
  }

  edit(shortcut: Shortcut): void {
    this.editing = shortcut;
    this.#report('');
  }

  save(link: Link): void {
    void this.#store.changeShortcuts({ edit: this.editing!, to: link });
    this.editing = undefined;
    this.#report(t('shortcuts.saved', { name: link.name }));
  }

  remove(shortcut: Shortcut): void {
    void this.#store.changeShortcuts({ remove: shortcut });
    if (shortcut.id === this.editing?.id) this.editing = undefined;
    const canBePutBack = !('problem' in parseLink(shortcut));
    const text = t('shortcuts.removed', { name: cutToFit(shortcut.name) });
    this.#report(text, canBePutBack ? [...this.removed, shortcut] : []);
  }

  undo(): void {
    const last = this.removed.at(-1)!;
    void this.#store.changeShortcuts({ add: last, place: last.place });
    this.#report(t('shortcuts.restored', { name: last.name }), this.removed.slice(0, -1));
  }

  /** Clears the last report, which would mislead beside a form's own error. */
  refuse(): void {
    this.#report('');
  }

  /** Must be called inside a click. */
  async offerSites(): Promise<void> {
    if (this.room === 0) {
      this.#report(describeShortcutProblem('full'));
      return;
    }
    try {
      const sites = await mostVisited();
      const fresh = sites === 'refused' ? [] : this.#newAmong(sites);
      const whyNone = sites === 'refused' ? 'shortcuts.sites.refused' : 'shortcuts.sites.none';
      this.#report(fresh.length > 0 ? '' : t(whyNone));
      if (fresh.length > 0) [this.sites, this.editing] = [fresh, undefined];
    } catch (error) {
      this.#report(t('shortcuts.sites.failed', { cause: causeOf(error) }));
    }
  }

  #newAmong(sites: Link[]): Link[] {
    const known = this.#store.shortcuts.shown.map(hrefOf);
    return sites
      .map(({ name, address }) => parseLink({ name: cutToFit(name), address }))
      .filter((link): link is Link => !('problem' in link))
      .map(withReadableName)
      .filter((link, n, all) => ![...known, ...all.slice(0, n).map(hrefOf)].includes(hrefOf(link)));
  }

  #report(status: string, removed: Shortcut[] = []): void {
    [this.status, this.removed] = [status, removed];
  }
}

import type { Surroundings } from '@/lib/table/surroundings';
import type { Table } from '@/lib/table/table.svelte';
import { sentences } from '@/lib/text/catalogue';
import { tell, type Telling } from '@/lib/text/events';

const SHOWN_MS = 4500;

export interface Note {
  text: string;
  /** Stays until it is dismissed or play goes on. */
  lasting: boolean;
}

/** What the table has to say: on screen, and to a screen reader. */
export class Announcer {
  current = $state.raw<Note>();
  /** A new object each time, so that the same words are spoken again. */
  spoken = $state.raw({ text: '' });
  readonly #surroundings: Surroundings;
  #cancelExpiry?: () => void;

  constructor(table: Table) {
    this.#surroundings = table.surroundings;
    table.subscribe((event) => this.#tell(tell(event, table.game, table.settings)));
  }

  announce(text: string): void {
    this.spoken = { text };
  }

  say(text: string, { lasting = false, spoken = text } = {}): void {
    this.clear();
    this.current = { text, lasting };
    this.announce(spoken);
    this.expireSoon();
  }

  /** A note shown to a hidden tab waits to be seen. */
  expireSoon(): void {
    this.#cancelExpiry?.();
    if (!this.current || this.current.lasting || this.#surroundings.isHidden()) return;
    this.#cancelExpiry = this.#surroundings.after(SHOWN_MS + this.current.text.length * 30, () =>
      this.clear(),
    );
  }

  clear(): void {
    this.#cancelExpiry?.();
    this.current = undefined;
  }

  #tell({ note, lasting, spoken, follows }: Telling): void {
    if (note) return this.say(note, { lasting, spoken });
    if (note === '') this.clear();
    if (spoken !== undefined) this.announce(sentences(follows && this.spoken.text, spoken));
  }
}

const SHOWN_MS = 4500;

export interface Message {
  text: string;
  /** Stays until it is dismissed or play goes on. */
  lasting: boolean;
}

/** What the table has to say: on screen, and to a screen reader. */
export class Messages {
  current = $state.raw<Message>();
  /** A new object each time, so that the same words are spoken again. */
  spoken = $state.raw({ text: '' });
  #timer?: number;

  announce(text: string): void {
    this.spoken = { text };
  }

  say(text: string, { lasting = false } = {}): void {
    this.clear();
    this.current = { text, lasting };
    this.announce(text);
    this.expireSoon();
  }

  /** A message said to a hidden tab waits to be seen. */
  expireSoon(): void {
    clearTimeout(this.#timer);
    if (!this.current || this.current.lasting || document.hidden) return;
    this.#timer = window.setTimeout(() => this.clear(), SHOWN_MS + this.current.text.length * 30);
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.current = undefined;
  }
}

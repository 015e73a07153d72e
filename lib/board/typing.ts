import type { KeyAction } from './keys';

/** Letters closer together than this belong to one run. */
export const ALONE_MS = 600;
/** A longer pause ends some typing. */
const PAUSE_MS = 850;

const WEIGHTY = ['hint', 'restart', 'newDeal', 'autoMove', 'autoMoveAlways'];

/**
 * People type into a new tab, meaning the address bar. So a weighty command acts only if no other character comes just
 * before or after it. If one does, or if a letter means nothing at the table, nothing counts until the next pause.
 */
export class TypingWatch {
  #last = { at: -Infinity, verdict: 'play' };

  /** Notes a character. One that must `wait` acts if no other is noted within `ALONE_MS`. */
  note(action: KeyAction | 'space' | undefined, now: number): 'play' | 'wait' | 'text' {
    const { at, verdict: before } = this.#last;
    const isWeighty = typeof action === 'object' && 'command' in action && WEIGHTY.includes(action.command);
    const follows = now - at < (before === 'text' ? PAUSE_MS : ALONE_MS);
    const isText = !action || (follows && (isWeighty || before !== 'play'));
    const verdict = isText ? 'text' : isWeighty ? 'wait' : 'play';
    this.#last = { at: now, verdict };
    return verdict;
  }

  /** Whoever presses an arrow, Escape or the like has stopped typing. */
  end(): void {
    this.#last = { at: -Infinity, verdict: 'play' };
  }
}

import type { Position } from '@/lib/rules/position';
import type { KeyAction } from './keys';

const PAUSE_MS = 1500;
/** Nobody picks a pile and thinks better of it as fast as this. */
const HASTE_MS = 400;
const WEIGHTY = ['hint', 'restart', 'newDeal'];

/**
 * People type into a new tab, meaning the address bar. That shows in a letter that means nothing at the table, or in a
 * weighty command right after a pile's letter that moved no card. No letter then counts until the next pause.
 */
export class TypingWatch {
  /** A restart or new deal that the present run of letters made before it was known for typing. */
  mishap: 'restart' | 'newDeal' | undefined;
  #lastLetter = -Infinity;
  #until = -Infinity;
  #lastPile?: { at: number; position: Position };

  /** Notes a letter, and says whether it is part of some typing. */
  isTyping(action: KeyAction | undefined, position: Position, now: number): boolean {
    const last = this.#lastPile;
    const isHasty = last !== undefined && last.position === position && now - last.at < HASTE_MS;
    const command = action && 'command' in action ? action.command : '';
    const isStray = !action || (isHasty && WEIGHTY.includes(command));
    this.#lastPile = action && 'pile' in action ? { at: now, position } : undefined;
    if (now - this.#lastLetter > PAUSE_MS) this.mishap = undefined;
    this.#lastLetter = now;
    if (isStray || this.goesOn(now)) this.#until = now + PAUSE_MS;
    else if (command === 'restart' || command === 'newDeal') this.mishap ??= command;
    return this.goesOn(now);
  }

  goesOn(now: number): boolean {
    return now <= this.#until;
  }
}

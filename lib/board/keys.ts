import { STOCK, type Pile } from '@/lib/rules/position';
import { centreOf, type Point } from './geometry';
import type { Place } from './layout';

export type Command =
  | 'undo'
  | 'redo'
  | 'hint'
  | 'newDeal'
  | 'restart'
  | 'waste'
  | 'keys'
  | 'cancel'
  | 'autoMove'
  | 'autoMoveAlways';

export type KeyAction = { command: Command } | { pile: Pile; toFoundation: boolean } | { step: Point };

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A to M are piles, so commands take their letters from the rest of the alphabet. */
const COMMANDS: Partial<Record<string, Command>> = {
  u: 'undo',
  z: 'undo',
  y: 'redo',
  t: 'hint',
  n: 'newDeal',
  r: 'restart',
  v: 'waste',
  p: 'autoMove',
  '?': 'keys',
};

/** On a keyboard that types another alphabet, the key's position stands in for its letter, whatever it types. */
function letterOf({ key, code }: KeyPress): string {
  const goesByPosition = code.startsWith('Key') && !/^[\p{sc=Latin}?]$/u.test(key);
  return (goesByPosition ? code.slice(3) : key).toLowerCase();
}

export const isCharacter = (press: KeyPress): boolean =>
  !press.ctrlKey && !press.metaKey && !press.altKey && [...letterOf(press)].length === 1;

/** What a key does at the table. Nothing for any key that belongs to the browser. */
export function keyAction(
  press: KeyPress,
  piles: readonly Pile[],
  letterKeys: boolean,
): KeyAction | undefined {
  const letter = letterOf(press);
  if (press.altKey) return undefined;
  if (press.ctrlKey || press.metaKey) {
    if (letter === 'z') return { command: press.shiftKey ? 'redo' : 'undo' };
    return letter === 'y' && press.ctrlKey && !press.shiftKey ? { command: 'redo' } : undefined;
  }
  if (press.key === 'Escape') return { command: 'cancel' };
  const step = STEPS[press.key];
  if (step) return { step };
  if (!letterKeys) return undefined;
  if (piles.includes(letter)) return { pile: letter, toFoundation: press.shiftKey && letter !== STOCK };
  const command = letter === 'p' && press.shiftKey ? 'autoMoveAlways' : COMMANDS[letter];
  return command && { command };
}

/** The nearest place in a direction, favouring those in line. */
export function neighbour(places: readonly Place[], from: Place, step: Point): Place | undefined {
  const origin = centreOf(from.rect);
  const candidates = places.flatMap((place) => {
    const { x, y } = centreOf(place.rect);
    const ahead = (x - origin.x) * step.x + (y - origin.y) * step.y;
    const aside = Math.abs((x - origin.x) * step.y + (y - origin.y) * step.x);
    const inReach = ahead > 0 && (step.y !== 0 || aside === 0);
    return inReach ? [{ place, distance: ahead + aside }] : [];
  });
  return candidates.sort((a, b) => a.distance - b.distance)[0]?.place;
}

import { FOUNDATION, type Move } from '@/lib/rules/position';

/** What one undo takes back. Automatic moves are kept with it, so replay never depends on settings. */
export interface Turn {
  /** The turn begins by going back to the start. */
  readonly restart?: true;
  /** The player did not choose its moves: they came from a hint, a demonstration or a change of setting. */
  readonly advised?: true;
  /** The player's moves. A restart has none, nor has the turn of a deal's opening automatic moves. */
  readonly played: readonly Move[];
  readonly automatic: readonly Move[];
}

export const movesOf = ({ played, automatic }: Turn): readonly Move[] => [...played, ...automatic];

/** These keep a stored game well inside one browser-sync item of 8,192 bytes. */
export const MOST_TURNS = 2000;
export const MOST_TURNS_TEXT = 5000;
const TURNS_KEPT = 1000;

const RESTART = '--';
const ADVISED = '?';

const automaticToText = (move: Move): string => (move[1] === FOUNDATION ? move[0].toUpperCase() : `=${move}`);

const turnToText = ({ restart, advised, played, automatic }: Turn): string =>
  (restart ? RESTART : (advised ? ADVISED : '') + played.join('+')) + automatic.map(automaticToText).join('');

const textLength = (turn: Turn): number => turnToText(turn).length;

/** How many of the oldest turns must be folded away; 0 while all of them fit. */
export function turnsToFold(turns: readonly Turn[]): number {
  let length = 0;
  for (const turn of turns) length += textLength(turn);
  if (turns.length <= MOST_TURNS && length <= MOST_TURNS_TEXT) return 0;
  let folded = 0;
  while (turns.length - folded > TURNS_KEPT || length > MOST_TURNS_TEXT)
    length -= textLength(turns[folded++]);
  return folded;
}

/**
 * The player's moves joined by `+`, then the automatic ones: a capital for the source of one to a foundation, and
 * `=` before any other. A turn that was advised begins with `?`. `swWA?cb+ab=sc` is two turns.
 */
export const turnsToText = (turns: readonly Turn[]): string => turns.map(turnToText).join('');

const AUTOMATIC = /[A-Z]|=[a-z]{2}/g;
const TURN = /(?:^(?=[A-Z=])|\??[a-z]{2}(?:\+[a-z]{2})*|--)(?:[A-Z]|=[a-z]{2})*/g;

const automaticFromText = (text: string): Move => text.slice(1) || text.toLowerCase() + FOUNDATION;

/** Nothing if the text is not a list of turns. Whether they are legal is the caller's question. */
export function turnsFromText(text: string): Turn[] | undefined {
  const parts = text.match(TURN) ?? [];
  if (parts.join('') !== text) return undefined;
  return parts.map((part) => {
    const action = part.replace(AUTOMATIC, '');
    const automatic = (part.match(AUTOMATIC) ?? []).map(automaticFromText);
    if (action === RESTART) return { restart: true, played: [], automatic };
    if (action.startsWith(ADVISED)) return { advised: true, played: action.slice(1).split('+'), automatic };
    return { played: action ? action.split('+') : [], automatic };
  });
}

// What a merge has changed, as a player would count it.
import { MAIN_IDS, VARIANT_IDS } from '@/lib/rules/variants';
import { asidesIn, historyIn, inProgressAt, isCopyOf, SLOTS } from './games';
import { sharedIn } from './merge';
import { quickHandsIn } from './quick';
import { daysWon, resultsIn, statsOf, wasReset } from './results';
import { FIELDS, settingsIn } from './settings';
import { newlyLeftOut, rowIn, type Shortcut, type ShortcutProblem } from './shortcuts';
import { isSame, sum, type Records } from './storage';

export interface Changes {
  added: Record<
    'played' | 'won' | 'dailies' | 'quickHands' | 'inProgress' | 'setAside' | 'history' | 'shortcuts',
    number
  >;
  updated: Record<'inProgress' | 'settings' | 'shortcuts', number>;
  removedShortcuts: number;
  wasReset: boolean;
  /** Whether anything at all was new, even if it is none of the above. */
  isAny: boolean;
  /** Why each shortcut that was left out was left out. */
  leftOut: ShortcutProblem[];
}

export function changesBetween(before: Records, after: Records): Changes {
  const both = <Value>(read: (records: Records) => Value): Value[] => [before, after].map(read);
  function gained(list: (records: Records) => unknown[]): number {
    const [old, now] = both(list);
    return now.filter((game) => !old.includes(game)).length;
  }

  const results = VARIANT_IDS.map((variant) => both((records) => resultsIn(records, variant)));
  const isReset = results.some(([old, now]) => wasReset(old, now));
  const stats = results.map((pair) => pair.map(statsOf));
  // Beside a reset, a difference would be no true count of what was added.
  const counted = (name: 'played' | 'won'): number =>
    isReset ? 0 : sum(stats.map(([old, now]) => now[name] - old[name]));

  const slots = SLOTS.map((slot) => both((records) => inProgressAt(records, slot)));
  const games = slots.filter(([old, now]) => now && !isCopyOf(old, now));
  const playedOn = games.filter(([old, now]) => old?.id === now?.id).length;

  const [oldHands, hands] = both((records) => sum(MAIN_IDS.map((id) => quickHandsIn(records, id).cleared)));
  const [oldSettings, settings] = both(settingsIn);
  const [oldRow, row] = both(rowIn);
  const isIn = (list: Shortcut[]) => (shortcut: Shortcut) => list.some(({ id }) => id === shortcut.id);
  const kept = row.shown.filter(isIn(oldRow.shown));
  return {
    added: {
      ...{ played: counted('played'), won: counted('won'), dailies: daysWon(after) - daysWon(before) },
      quickHands: hands - oldHands,
      ...{ inProgress: games.length - playedOn, setAside: gained(asidesIn), history: gained(historyIn) },
      shortcuts: row.shown.length - kept.length,
    },
    updated: {
      inProgress: playedOn,
      settings: FIELDS.filter((field) => !isSame(oldSettings[field], settings[field])).length,
      shortcuts: oldRow.shown
        .filter(isIn(kept))
        .filter(({ id, name }, n) => id !== kept[n].id || name !== kept[n].name).length,
    },
    removedShortcuts: oldRow.shown.length - kept.length,
    wasReset: isReset,
    isAny: !isSame(sharedIn(before), sharedIn(after)),
    leftOut: newlyLeftOut(oldRow, row),
  };
}

import { historyIn } from '@/lib/progress/merge/history';
import { sharedIn } from '@/lib/progress/merge/merge';
import { asidesIn } from '@/lib/progress/merge/set-aside';
import { isInProgress } from '@/lib/progress/records/current-game';
import { gameKey } from '@/lib/progress/records/first-frame-keys';
import type { Items } from '@/lib/progress/records/ports';
import type { Records } from '@/lib/progress/records/records';
import { FIELDS, type Settings } from '@/lib/progress/records/settings';
import { SLOTS } from '@/lib/progress/records/slots';
import { isSamePlay, type StoredGame } from '@/lib/progress/records/stored-game';
import { isSame, sum } from '@/lib/progress/records/values';
import { newlyLeftOut, rowIn, type Row, type ShortcutProblem } from '@/lib/progress/shortcuts/row';
import { clearedMarks, daysWon, statsOf } from '@/lib/progress/stats/stats';
import { settingsIn } from '@/lib/progress/store/commands';
import { VARIANT_IDS } from '@/lib/rules/variants';

/** What a player would say they have. */
interface Tally {
  played: number;
  won: number;
  dailies: number;
  inProgress: (StoredGame | undefined)[];
  setAside: unknown[];
  history: unknown[];
  settings: Settings;
  shortcuts: Row;
  cleared: Map<string, number>;
  shared: Items;
}

export function tally(records: Records): Tally {
  const stats = VARIANT_IDS.map((variant) => statsOf(records, variant));
  const games = SLOTS.map((slot) => records.get(gameKey(slot)));
  return {
    played: sum(stats.map(({ played }) => played)),
    won: sum(stats.map(({ won }) => won)),
    dailies: daysWon(records),
    inProgress: games.map((current) => (current && isInProgress(current) ? current.game : undefined)),
    setAside: asidesIn(records),
    history: historyIn(records),
    settings: settingsIn(records),
    shortcuts: rowIn(records),
    cleared: clearedMarks(records),
    shared: sharedIn(records),
  };
}

export interface ImportSummary {
  added: Record<
    'played' | 'won' | 'dailies' | 'inProgress' | 'setAside' | 'history' | 'settings' | 'shortcuts',
    number
  >;
  /** Whether anything at all was new, even if it adds to none of the counts. */
  changed: boolean;
  wasReset: boolean;
  unused: { damaged: number; newer: number };
  /** Why each shortcut that was left out was left out. */
  leftOut: ShortcutProblem[];
}

export function summarise(
  before: Tally,
  after: Tally,
  unused: ImportSummary['unused'],
  refused: ShortcutProblem[],
): ImportSummary {
  const games = after.inProgress.filter((game, n) => game && !isSamePlay(game, before.inProgress[n]));
  const gained = (list: 'setAside' | 'history'): number =>
    after[list].filter((game) => !before[list].includes(game)).length;
  const settings = FIELDS.filter(
    (field) => field !== 'lastPlayed' && !isSame(before.settings[field], after.settings[field]),
  );
  return {
    added: {
      played: after.played - before.played,
      won: after.won - before.won,
      dailies: after.dailies - before.dailies,
      inProgress: games.length,
      setAside: gained('setAside'),
      history: gained('history'),
      settings: settings.length,
      shortcuts: after.shortcuts.shown.filter(
        ({ id }) => !before.shortcuts.shown.some((each) => each.id === id),
      ).length,
    },
    changed: !isSame(before.shared, after.shared),
    wasReset: before.played > 0 && [...before.cleared].some(([key, mark]) => after.cleared.get(key)! > mark),
    unused,
    leftOut: [...refused, ...newlyLeftOut(before.shortcuts, after.shortcuts)],
  };
}

import { sharedIn } from '@/lib/progress/merge/merge';
import { isInProgress } from '@/lib/progress/records/current-game';
import { gameKey, settingKey } from '@/lib/progress/records/first-frame-keys';
import { RESET_KEY } from '@/lib/progress/records/ledger';
import { ASIDE_KEYS } from '@/lib/progress/records/local-records';
import type { Items } from '@/lib/progress/records/ports';
import type { Records } from '@/lib/progress/records/records';
import { FIELDS, settingsFrom, type Settings } from '@/lib/progress/records/settings';
import { SLOTS } from '@/lib/progress/records/slots';
import { isSamePlay, type StoredGame } from '@/lib/progress/records/stored-game';
import { isSame } from '@/lib/progress/records/values';
import { daysWon, statsOf } from '@/lib/progress/stats/stats';
import { VARIANT_IDS } from '@/lib/rules/variants';

/** What a player would say they have. */
interface Tally {
  played: number;
  won: number;
  dailies: number;
  inProgress: (StoredGame | undefined)[];
  setAside: unknown[];
  settings: Settings;
  shared: Items;
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

export function tally(records: Records): Tally {
  const stats = VARIANT_IDS.map((variant) => statsOf(records, variant));
  const games = SLOTS.map((slot) => records.get(gameKey(slot)));
  return {
    played: sum(stats.map(({ played }) => played)),
    won: sum(stats.map(({ won }) => won)),
    dailies: daysWon(records),
    inProgress: games.map((current) => (current && isInProgress(current) ? current.game : undefined)),
    setAside: ASIDE_KEYS.map((key) => records.get(key)),
    settings: settingsFrom((field) => records.get(settingKey(field))?.value),
    shared: sharedIn(records),
  };
}

export interface ImportSummary {
  added: Record<'played' | 'won' | 'dailies' | 'inProgress' | 'setAside' | 'settings', number>;
  /** Whether anything at all was new, even if it adds to none of the counts. */
  changed: boolean;
  wasReset: boolean;
  skipped: { damaged: number; newer: number };
}

export function summarise(before: Tally, after: Tally, skipped: ImportSummary['skipped']): ImportSummary {
  const games = after.inProgress.filter((game, n) => game && !isSamePlay(game, before.inProgress[n]));
  const asides = after.setAside.filter((aside, n) => aside && aside !== before.setAside[n]);
  const settings = FIELDS.filter(
    (field) => field !== 'lastPlayed' && !isSame(before.settings[field], after.settings[field]),
  );
  return {
    added: {
      played: after.played - before.played,
      won: after.won - before.won,
      dailies: after.dailies - before.dailies,
      inProgress: games.length,
      setAside: asides.length,
      settings: settings.length,
    },
    changed: !isSame(before.shared, after.shared),
    wasReset: !isSame(before.shared[RESET_KEY], after.shared[RESET_KEY]) && before.played > 0,
    skipped,
  };
}

import { isInProgress } from '@/lib/progress/records/current-game';
import { gameKey, settingKey } from '@/lib/progress/records/first-frame-keys';
import { RESET_KEY } from '@/lib/progress/records/ledger';
import { ASIDE_KEYS } from '@/lib/progress/records/local-records';
import { sharedIn } from '@/lib/progress/merge/merge';
import type { Items } from '@/lib/progress/records/ports';
import type { Records } from '@/lib/progress/records/records';
import { FIELDS, settingsFrom, type Settings } from '@/lib/progress/records/settings';
import { SLOTS } from '@/lib/progress/records/slots';
import { daysWon, statsOf } from '@/lib/progress/stats/stats';
import { isSamePlay, type StoredGame } from '@/lib/progress/records/stored-game';
import { isSame } from '@/lib/progress/records/values';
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

/** Nothing, for none. */
const counted = (count: number, one: string, many = `${one}s`): string[] =>
  count > 0 ? [`${count.toLocaleString('en')} ${count === 1 ? one : many}`] : [];

function additions(before: Tally, after: Tally): string[] {
  const games = after.inProgress.filter((game, n) => game && !isSamePlay(game, before.inProgress[n]));
  const asides = after.setAside.filter((aside, n) => aside && aside !== before.setAside[n]);
  const settings = FIELDS.filter(
    (field) => field !== 'lastPlayed' && !isSame(before.settings[field], after.settings[field]),
  );
  return [
    ...counted(after.played - before.played, 'game played', 'games played'),
    ...counted(after.won - before.won, 'win'),
    ...counted(after.dailies - before.dailies, 'daily challenge'),
    ...counted(games.length, 'game in progress', 'games in progress'),
    ...counted(asides.length, 'set-aside game'),
    ...counted(settings.length, 'setting'),
  ];
}

export function describeImport(
  before: Tally,
  after: Tally,
  skipped: { damaged: number; newer: number },
): string {
  const added = additions(before, after);
  const wasReset = !isSame(before.shared[RESET_KEY], after.shared[RESET_KEY]) && before.played > 0;
  const nothing = isSame(before.shared, after.shared)
    ? 'Nothing new was in that backup.'
    : 'Merged, with no new games.';
  return [
    added.length > 0 ? `Added ${new Intl.ListFormat('en-GB').format(added)}.` : nothing,
    ...(wasReset ? ['It carried a reset of the statistics, which now applies here too.'] : []),
    ...counted(skipped.damaged, 'damaged record').map((count) => `Skipped ${count}.`),
    ...counted(skipped.newer, 'record').map((count) => `Skipped ${count} from a newer version of Fourfold.`),
  ].join(' ');
}

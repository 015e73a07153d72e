// The door for the first frame: what the store will show once it has loaded, found without replaying or fully
// validating anything.
import { positionOfDeal } from '@/lib/rules/dealing';
import { isWon, type Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import * as slots from './games/slots';
import { FIELDS, settingKey, settingsFrom, type Settings } from './settings/settings';
import { ROW_KEY } from './shortcuts/row';

export { SEASONS, type Season, type Settings } from './settings/settings';

const keysOf = (slot: slots.Slot): string[] =>
  [slots.GAME_PREFIX, slots.WAITING_PREFIX].map((prefix) => prefix + slots.slotName(slot));

export const PEEK_KEYS: string[] = [
  ...FIELDS.map(settingKey),
  ...slots.SLOTS.flatMap(keysOf),
  ...[slots.LAST_PLAYED_KEY, slots.LOOKED_AT_KEY, ROW_KEY],
];

interface Showing {
  variant: VariantId;
  deal: number;
  position: Position;
}

export interface Peek {
  settings: Settings;
  showing?: Showing;
  hasShortcuts: boolean;
}

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;

function unfinished({ variant }: slots.Slot, stored: unknown): Showing | undefined {
  const { deal, position: text } = fieldsOf(stored);
  if (typeof deal !== 'number' || typeof text !== 'string') return undefined;
  const position = positionOfDeal(VARIANTS[variant], deal, text);
  return position && !isWon(position) ? { variant, deal, position } : undefined;
}

export function peek(raw: Record<string, unknown>): Peek {
  const settings = settingsFrom((field) => fieldsOf(raw[settingKey(field)]).value);
  function showingAt(slot: slots.Slot): Showing | undefined {
    const [current, waiting] = keysOf(slot).map((key) => fieldsOf(raw[key]));
    const inProgress = slots.liesOver(waiting, current) ? undefined : unfinished(slot, current.game);
    return (
      inProgress ??
      (slots.isStillWanted(waiting.dealtFor, slot, settings) ? unfinished(slot, waiting.game) : undefined)
    );
  }
  const [lastPlayed, lookedAt] = [slots.LAST_PLAYED_KEY, slots.LOOKED_AT_KEY].map((key) =>
    fieldsOf(raw[key]),
  );
  const slot = slots.slotToOpen(lastPlayed, lookedAt, settings, (each) => showingAt(each) !== undefined);
  return { settings, showing: showingAt(slot), hasShortcuts: Boolean(raw[ROW_KEY]) };
}

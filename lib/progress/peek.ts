// The door for the first frame: what the store will show once it has loaded, found without replaying or fully
// validating anything.
import { positionOfDeal } from '@/lib/rules/dealing';
import { isWon, type Position } from '@/lib/rules/position';
import { MAIN_IDS, VARIANTS, type VariantId } from '@/lib/rules/variants';
import * as slots from './games/slots';
import { handsKey } from './quick/keys';
import { FIELDS, settingKey, settingsFrom, type Settings } from './settings/settings';
import { ROW_KEY } from './shortcuts/row';

export { SEASONS, type Season, type Settings } from './settings/settings';

const keysOf = (slot: slots.Slot): string[] =>
  [slots.GAME_PREFIX, slots.WAITING_PREFIX].map((prefix) => prefix + slots.slotName(slot));

export const PEEK_KEYS: string[] = [
  ...FIELDS.map(settingKey),
  ...slots.SLOTS.flatMap(keysOf),
  ...MAIN_IDS.map(handsKey),
  ...[slots.LAST_PLAYED_KEY, slots.LOOKED_AT_KEY, ROW_KEY],
];

interface Showing {
  variant: VariantId;
  deal: number;
  position: Position;
  start?: Position;
  quick?: { number: number };
  lesson?: number;
}

export interface Peek {
  settings: Settings;
  showing?: Showing;
  hasShortcuts: boolean;
}

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;

function unfinished({ variant }: slots.Slot, stored: unknown): Showing | undefined {
  const { deal, quick, lesson, ...texts } = fieldsOf(stored);
  if (typeof deal !== 'number') return undefined;
  const [position, start] = [texts.position, texts.start].map((text) =>
    typeof text === 'string' ? positionOfDeal(VARIANTS[variant], deal, text) : undefined,
  );
  const hand = start && ({ start, quick, lesson } as Partial<Showing>);
  return position && !isWon(position) ? { variant, deal, position, ...hand } : undefined;
}

export function peek(raw: Record<string, unknown>): Peek {
  const settings = settingsFrom((field) => fieldsOf(raw[settingKey(field)]).value);
  function showingAt(slot: slots.Slot): Showing | undefined {
    const [current, waiting] = keysOf(slot).map((key) => fieldsOf(raw[key]));
    const inProgress = slots.liesOver(waiting, current) ? undefined : unfinished(slot, current.game);
    if (inProgress) return inProgress;
    const dealt = unfinished(slot, waiting.game);
    const met = fieldsOf(raw[handsKey(slot.variant)]).met as string | undefined;
    const purpose = slots.purposeOf(slot.variant, settings, dealt?.quick?.number, met);
    return (waiting.dealtFor ?? purpose) === purpose ? dealt : undefined;
  }
  const [lastPlayed, lookedAt] = [slots.LAST_PLAYED_KEY, slots.LOOKED_AT_KEY].map((key) =>
    fieldsOf(raw[key]),
  );
  const slot = slots.slotToOpen(lastPlayed, lookedAt, settings, (each) => showingAt(each) !== undefined);
  return { settings, showing: showingAt(slot), hasShortcuts: Boolean(raw[ROW_KEY]) };
}

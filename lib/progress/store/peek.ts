import { gameKey, ROW_KEY, settingKey, waitingKey } from '@/lib/progress/records/first-frame-keys';
import { isStillWanted, slotToOpen } from '@/lib/progress/records/opening';
import { FIELDS, settingsFrom, type Settings } from '@/lib/progress/records/settings';
import { SLOTS, type Slot } from '@/lib/progress/records/slots';
import { positionOfDeal } from '@/lib/rules/dealing';
import { isWon, type Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';

export const PEEK_KEYS: string[] = [
  ...FIELDS.map(settingKey),
  ...SLOTS.map(gameKey),
  ...SLOTS.map(waitingKey),
  ROW_KEY,
];

export interface Showing {
  variant: VariantId;
  deal: number;
  position: Position;
}

export interface Peek {
  settings: Settings;
  slot: Slot;
  showing?: Showing;
  hasShortcuts: boolean;
}

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;

function unfinished({ variant }: Slot, stored: unknown): Showing | undefined {
  const { deal, position: text } = fieldsOf(stored);
  if (typeof deal !== 'number' || typeof text !== 'string') return undefined;
  const position = positionOfDeal(VARIANTS[variant], deal, text);
  return position && !isWon(position) ? { variant, deal, position } : undefined;
}

/** What the store will show once it has loaded, found without replaying or fully validating anything. */
export function peek(raw: Record<string, unknown>): Peek {
  const settings = settingsFrom((field) => fieldsOf(raw[settingKey(field)]).value);
  function showingAt(slot: Slot): Showing | undefined {
    const [current, waiting] = [gameKey, waitingKey].map((key) => fieldsOf(raw[key(slot)]));
    return (
      (current.left ? undefined : unfinished(slot, current.game)) ??
      (isStillWanted(waiting.dealtFor, slot, settings) ? unfinished(slot, waiting.game) : undefined)
    );
  }
  const slot = slotToOpen(settings, (daily) => showingAt(daily) !== undefined);
  return { settings, slot, showing: showingAt(slot), hasShortcuts: Boolean(raw[ROW_KEY]) };
}

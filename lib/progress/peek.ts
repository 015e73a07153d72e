import { dealPosition, isPositionOf } from '@/lib/rules/moves';
import { HOME, isWon, positionFromText, type Position } from '@/lib/rules/position';
import { VARIANTS, type VariantId } from '@/lib/rules/variants';
import { gameKey, settingKey, waitingKey } from './keys';
import { FIELDS, settingsFrom, type Settings } from './settings';
import { SLOTS, slotToOpen, type Slot } from './slots';

export const PEEK_KEYS: string[] = [
  ...FIELDS.map(settingKey),
  ...SLOTS.map(gameKey),
  ...SLOTS.map(waitingKey),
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
}

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;

/** The position in a text, if it is one that this deal's board can draw. */
export function positionOfDeal(variant: VariantId, deal: number, text: string): Position | undefined {
  const position = positionFromText(text);
  const fits =
    isPositionOf(VARIANTS[variant], position) &&
    dealPosition(VARIANTS[variant], deal)[HOME].every((card, index) => position[HOME][index] === card);
  return fits ? position : undefined;
}

function unfinished({ variant }: Slot, stored: unknown): Showing | undefined {
  const { deal, position: text } = fieldsOf(stored);
  if (typeof deal !== 'number' || typeof text !== 'string') return undefined;
  const position = positionOfDeal(variant, deal, text);
  return position && !isWon(position) ? { variant, deal, position } : undefined;
}

/** What the store will show once it has loaded, found without replaying or fully validating anything. */
export function peek(raw: Record<string, unknown>): Peek {
  function showingAt(slot: Slot): Showing | undefined {
    const { game, left } = fieldsOf(raw[gameKey(slot)]);
    return (left ? undefined : unfinished(slot, game)) ?? unfinished(slot, raw[waitingKey(slot)]);
  }
  const settings = settingsFrom((field) => fieldsOf(raw[settingKey(field)]).value);
  const slot = slotToOpen(settings.lastPlayed, (daily) => showingAt(daily) !== undefined);
  return { settings, slot, showing: showingAt(slot) };
}

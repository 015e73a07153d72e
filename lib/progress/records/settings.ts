import { AUTO_MOVE_MODES, type AutoMove } from '@/lib/rules/automatic';
import { DIFFICULTIES, type Difficulty } from '@/lib/rules/grades';
import { LAYOUT_STYLES, type LayoutStyle } from '@/lib/rules/variant';
import { isVariantId, type VariantId } from '@/lib/rules/variants';
import { isSlot, SLOTS, type Slot } from './slots';

export const SCHEMES = ['system', 'light', 'dark'] as const;
export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;

export interface Settings {
  readonly autoMove: AutoMove;
  readonly autoFinish: boolean;
  readonly difficulty: Difficulty;
  readonly scheme: (typeof SCHEMES)[number];
  readonly season: (typeof SEASONS)[number];
  readonly fourColour: boolean;
  readonly layout: LayoutStyle;
  readonly oneTap: boolean;
  readonly letterKeys: boolean;
  readonly hideCounters: boolean;
  readonly showVerdict: boolean;
  readonly lastPlayed: Slot;
  /** This device only. */
  readonly covered: boolean;
  /** This device only: the games whose introduction has been seen. */
  readonly introduced: readonly VariantId[];
}

export type Field = keyof Settings;

export const DEFAULT_SETTINGS: Settings = {
  autoMove: 'safe',
  autoFinish: true,
  difficulty: 'easy',
  scheme: 'system',
  season: 'spring',
  fourColour: false,
  layout: 'cross',
  oneTap: false,
  letterKeys: true,
  hideCounters: false,
  showVerdict: false,
  lastPlayed: SLOTS[0],
  covered: false,
  introduced: [],
};

export const FIELDS = Object.keys(DEFAULT_SETTINGS) as Field[];

const CHOICES: Partial<Record<Field, readonly unknown[]>> = {
  autoMove: AUTO_MOVE_MODES,
  difficulty: DIFFICULTIES,
  scheme: SCHEMES,
  season: SEASONS,
  layout: LAYOUT_STYLES,
};

/** Checked by hand, because settings are read on the way to first paint. */
export function isValueOf(field: Field, value: unknown): boolean {
  if (field === 'lastPlayed') return isSlot(value);
  if (field === 'introduced') return Array.isArray(value) && value.every(isVariantId);
  return (CHOICES[field] ?? [true, false]).includes(value);
}

/** Takes each field from `stored`, or its default where that gives nothing usable. */
export const settingsFrom = (stored: (field: Field) => unknown): Settings =>
  FIELDS.reduce((settings, field) => {
    const value = stored(field);
    return isValueOf(field, value) ? { ...settings, [field]: value } : settings;
  }, DEFAULT_SETTINGS);

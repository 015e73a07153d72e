import type { Choice, Key } from '@/lib/progress/storage';
import { AUTO_MOVE_MODES, type AutoMove } from '@/lib/rules/automatic';
import { DIFFICULTIES, type Difficulty } from '@/lib/rules/grades';
import { LAYOUT_STYLES, type LayoutStyle } from '@/lib/rules/arrangement';
import { LEVELS, type Level } from '@/lib/rules/quick';
import { isVariantId, MAIN_IDS, VARIANT_IDS, type MainId, type VariantId } from '@/lib/rules/variants';

export const SCHEMES = ['system', 'light', 'dark'] as const;
export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];
export const SEASON_CHOICES = ['calendar', ...SEASONS] as const;

type DifficultyField = `difficulty/${VariantId}`;
export const difficultyOf = (variant: VariantId): DifficultyField => `difficulty/${variant}`;

export type LevelChoice = 'auto' | `${Level}`;
export const LEVEL_CHOICES: readonly LevelChoice[] = ['auto', ...LEVELS.map((level) => `${level}` as const)];
type LevelField = `level/${MainId}`;
export const levelChoiceOf = (variant: MainId): LevelField => `level/${variant}`;

type ForEachGame = Record<DifficultyField, Difficulty> & Record<LevelField, LevelChoice>;

export interface Settings extends Readonly<ForEachGame> {
  readonly autoMove: AutoMove;
  readonly autoFinish: boolean;
  /** A language's tag. Any other value, such as `auto`, follows the browser. */
  readonly language: string;
  readonly scheme: (typeof SCHEMES)[number];
  readonly season: (typeof SEASON_CHOICES)[number];
  readonly fourColour: boolean;
  readonly layout: LayoutStyle;
  readonly stockOnRight: boolean;
  readonly sounds: boolean;
  readonly oneTap: boolean;
  readonly letterKeys: boolean;
  readonly hideCounters: boolean;
  /** These two are one choice, which `verdictChoiceOf` reads. */
  readonly showVerdict: boolean;
  readonly showChance: boolean;
  /** These two are one choice, which `newTabPageOf` reads. */
  readonly covered: boolean;
  readonly browserPage: boolean;
  readonly offeredMedium: boolean;
  readonly toldOfPin: boolean;
  readonly toldOfQuickHands: boolean;
  /** The reasons for which Safe leaves a card that have been explained. */
  readonly toldOfSafe: readonly string[];
  /** The games whose goal, and any lessons, have been offered. */
  readonly introduced: readonly VariantId[];
  /** The name of the slot that was on the table before a daily challenge or a lesson took its place. */
  readonly interrupted: string | null;
}

export type Field = keyof Settings;

export const DEFAULT_SETTINGS: Settings = {
  autoMove: 'safe',
  autoFinish: true,
  ...(Object.fromEntries([
    ...VARIANT_IDS.map((id) => [difficultyOf(id), 'easy']),
    ...MAIN_IDS.map((id) => [levelChoiceOf(id), 'auto']),
  ]) as ForEachGame),
  language: 'auto',
  scheme: 'system',
  season: 'calendar',
  fourColour: false,
  layout: 'cross',
  stockOnRight: false,
  sounds: false,
  oneTap: true,
  letterKeys: true,
  hideCounters: false,
  showVerdict: false,
  showChance: false,
  covered: false,
  browserPage: false,
  offeredMedium: false,
  toldOfPin: false,
  toldOfQuickHands: false,
  toldOfSafe: [],
  introduced: [],
  interrupted: null,
};

export const FIELDS = Object.keys(DEFAULT_SETTINGS) as Field[];

/** These stay on one device. */
const LOCAL_FIELDS: readonly Field[] = [
  'sounds',
  'covered',
  'browserPage',
  'toldOfPin',
  'toldOfQuickHands',
  'toldOfSafe',
  'introduced',
  'interrupted',
];

export const settingKey = (field: Field): Key<Choice> =>
  `${LOCAL_FIELDS.includes(field) ? 'local/' : ''}v2/setting/${field}`;

const CHOICES: Record<string, readonly unknown[] | undefined> = {
  autoMove: AUTO_MOVE_MODES,
  difficulty: DIFFICULTIES,
  scheme: SCHEMES,
  season: SEASON_CHOICES,
  layout: LAYOUT_STYLES,
  level: LEVEL_CHOICES,
};

/** Checked by hand, because settings are read on the way to first paint. */
export function isValueOf(field: Field, value: unknown): boolean {
  if (field === 'language' || field === 'interrupted') return typeof value === 'string';
  if (field === 'toldOfSafe') return Array.isArray(value);
  if (field === 'introduced') return Array.isArray(value) && value.every(isVariantId);
  return (CHOICES[field.split('/')[0]] ?? [true, false]).includes(value);
}

/** Takes each field from `stored`, or its default where that gives nothing usable. */
export const settingsFrom = (stored: (field: Field) => unknown): Settings =>
  FIELDS.reduce((settings, field) => {
    const value = stored(field);
    return isValueOf(field, value) ? { ...settings, [field]: value } : settings;
  }, DEFAULT_SETTINGS);

export const NEW_TAB_PAGES = ['table', 'cover', 'browser'] as const;
export type NewTabPage = (typeof NEW_TAB_PAGES)[number];

export const newTabPageOf = ({ browserPage, covered }: Settings): NewTabPage =>
  browserPage ? 'browser' : covered ? 'cover' : 'table';

export const VERDICT_CHOICES = ['none', 'verdict', 'chance'] as const;
export type VerdictChoice = (typeof VERDICT_CHOICES)[number];

/** The coach's chance takes the verdict's place only while cards are hidden. */
export const verdictChoiceOf = ({ showVerdict, showChance }: Settings): VerdictChoice =>
  !showVerdict ? 'none' : showChance ? 'chance' : 'verdict';

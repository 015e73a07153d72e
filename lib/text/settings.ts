import { NEW_TAB_PAGES, SCHEMES, SEASON_CHOICES, type NewTabPage } from '@/lib/progress/records/settings';
import { AUTO_MOVE_MODES } from '@/lib/rules/automatic';
import { DIFFICULTIES, type Difficulty } from '@/lib/rules/grades';
import { LAYOUT_STYLES } from '@/lib/rules/arrangement';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { t } from './catalogue';
import { gameName } from './names';

/** The values that each choice offers, with their words. */
export const OPTIONS = {
  autoMove: AUTO_MOVE_MODES.map((value) => ({
    value,
    label: t(`settings.auto-move.${value}`),
    about: t(`settings.auto-move.${value}.about`),
  })),
  difficulty: DIFFICULTIES.map((value) => ({ value, label: t(`difficulty.${value}`) })),
  game: VARIANT_IDS.map((value) => ({ value, label: gameName(value) })),
  layout: LAYOUT_STYLES.map((value) => ({ value, label: t(`settings.layout.${value}`) })),
  newTab: NEW_TAB_PAGES.map((value) => ({ value, label: t(`settings.new-tab.${value}`) })),
  scheme: SCHEMES.map((value) => ({ value, label: t(`settings.scheme.${value}`) })),
  season: SEASON_CHOICES.map((value) => ({ value, label: t(`settings.season.${value}`) })),
};

export const describeDifficulty = (difficulty: Difficulty): string => t(`difficulty.${difficulty}.about`);

export const describeNewTabPage = (page: NewTabPage): string => t(`settings.new-tab.${page}.about`);

export const SECTIONS = (['play', 'deals', 'look', 'layout', 'sync'] as const).map((name) => ({
  name,
  title: t(`settings.section.${name}`),
}));

import {
  LEVEL_CHOICES,
  NEW_TAB_PAGES,
  SCHEMES,
  SEASON_CHOICES,
  VERDICT_CHOICES,
  type NewTabPage,
  type VerdictChoice,
} from '@/lib/progress';
import { AUTO_MOVE_MODES } from '@/lib/rules/automatic';
import { DIFFICULTIES, type Difficulty } from '@/lib/rules/grades';
import { LAYOUT_STYLES } from '@/lib/rules/arrangement';
import { MAIN_IDS } from '@/lib/rules/variants';
import { sentences, t } from './catalogue';
import { gameName } from './names';

/** The values that each choice offers, with their words. */
export const OPTIONS = {
  autoMove: () =>
    AUTO_MOVE_MODES.map((value) => ({
      value,
      label: t(`settings.auto-move.${value}`),
      about: t(`settings.auto-move.${value}.about`),
    })),
  difficulty: () => DIFFICULTIES.map((value) => ({ value, label: t(`difficulty.${value}`) })),
  dailyGame: () => MAIN_IDS.map((value) => ({ value, label: gameName(value) })),
  level: () =>
    LEVEL_CHOICES.map((value) => ({ value, label: value === 'auto' ? t('quick.level.auto') : value })),
  layout: () => LAYOUT_STYLES.map((value) => ({ value, label: t(`settings.layout.${value}`) })),
  newTab: () => NEW_TAB_PAGES.map((value) => ({ value, label: t(`settings.new-tab.${value}`) })),
  scheme: () => SCHEMES.map((value) => ({ value, label: t(`settings.scheme.${value}`) })),
  season: () => SEASON_CHOICES.map((value) => ({ value, label: t(`settings.season.${value}`) })),
  verdict: () => VERDICT_CHOICES.map((value) => ({ value, label: t(`settings.verdict.${value}`) })),
};

export const describeDifficulty = (difficulty: Difficulty): string => t(`difficulty.${difficulty}.about`);

export const describeNewTabPage = (page: NewTabPage): string => t(`settings.new-tab.${page}.about`);

export const describeVerdictChoice = (choice: VerdictChoice): string =>
  sentences(t(`settings.verdict.${choice}.about`), choice !== 'none' && t('settings.verdict.is-help'));

const SECTIONS = ['play', 'look', 'layout'] as const;

export const sections = (): { name: (typeof SECTIONS)[number]; title: string }[] =>
  SECTIONS.map((name) => ({ name, title: t(`settings.section.${name}`) }));

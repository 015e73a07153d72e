import { webStorage } from '@/lib/platform/web-storage';
import { SEASONS, type Season, type Settings } from '@/lib/progress/peek';
import { showValley } from './valley';

type Appearance = Pick<Settings, 'scheme' | 'season' | 'fourColour'>;

// Extension storage answers too late for the first frame's colour, so localStorage keeps a copy.
const COPY = 'appearance';

/** Spring begins in March, or in September where the clocks are ahead in January. */
export function seasonOf(choice: Settings['season'], date: Date): Season {
  if (choice !== 'calendar') return choice;
  const [january, july] = [0, 6].map((month) => new Date(date.getFullYear(), month).getTimezoneOffset());
  return SEASONS[Math.floor((date.getMonth() + (january < july ? 4 : 10)) / 3) % 4];
}

/** Whether the browser darkens even what asks to stay light. It then lightens all words, which only the night can carry. */
function isDarkForced(): boolean {
  const { head } = document;
  head.style.cssText = 'color-scheme:only light;forced-color-adjust:none;color:light-dark(#fff,#000)';
  return getComputedStyle(head).color === 'rgb(0, 0, 0)';
}

export function applyAppearance({ scheme, season, fourColour }: Appearance): void {
  Object.assign(document.documentElement.dataset, {
    scheme: isDarkForced() ? 'dark' : scheme,
    season: seasonOf(season, new Date()),
    fourColour,
  });
  void showValley();
}

export function applyRememberedAppearance(): void {
  try {
    applyAppearance({
      scheme: 'system',
      season: 'calendar',
      fourColour: false,
      ...(JSON.parse(webStorage()?.getItem(COPY) ?? '{}') as object),
    });
  } catch {
    // The settings themselves follow in a moment.
  }
}

export function rememberAppearance({ scheme, season, fourColour }: Appearance): void {
  const copy = JSON.stringify({ scheme, season, fourColour });
  try {
    if (localStorage.getItem(COPY) !== copy) localStorage.setItem(COPY, copy);
  } catch {
    // Without the copy, a tab only starts in the default colours.
  }
}

/** The styles keep the row of shortcuts clear of the table. */
export function keepRoomForShortcuts(hasAny: boolean): void {
  document.documentElement.toggleAttribute('data-shortcuts', hasAny);
}

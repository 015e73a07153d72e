export interface Appearance {
  scheme: string;
  season: string;
  fourColour: boolean;
}

// Extension storage answers too late for the first frame's colour, so localStorage keeps a copy.
const COPY = 'appearance';

export function applyAppearance({ scheme, season, fourColour }: Appearance): void {
  Object.assign(document.documentElement.dataset, { scheme, season, fourColour });
}

export function applyRememberedAppearance(): void {
  try {
    const copy = localStorage.getItem(COPY);
    if (copy) applyAppearance(JSON.parse(copy) as Appearance);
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

/** An introduction takes its room from the table, so that it never covers a card. */
export function makeRoomForIntroduction(introducing: boolean): void {
  document.documentElement.dataset.introducing = String(introducing);
}

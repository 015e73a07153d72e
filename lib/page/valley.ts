import type { Season } from '@/lib/progress/peek';

/** Each scene is drawn at these widths. A wider picture takes longer to decode. */
export const VALLEY_WIDTHS = [1280, 1920, 3840];
/** A picture that is enlarged by no more than this still looks sharp. */
const MOST_ENLARGED = 1.15;
const NIGHT = '(prefers-color-scheme: dark)';

export const valleyFile = (season: Season, isNight: boolean, width: number): string =>
  `/valley/${season}-${isNight ? 'night' : 'day'}-${width}.avif`;

function fileFor(season: Season, scheme = 'system'): string {
  const isNight = scheme === 'system' ? matchMedia(NIGHT).matches : scheme === 'dark';
  // The width that valley.css draws it at.
  const drawn = 1800 * Math.min(innerHeight / 900, innerWidth / 1300) * devicePixelRatio;
  const width = VALLEY_WIDTHS.find((each) => each * MOST_ENLARGED >= drawn) ?? VALLEY_WIDTHS.at(-1)!;
  return valleyFile(season, isNight, width);
}

/** Held, so that the styles find the picture loaded and draw it in the same frame. */
let latest: { file: string; image: HTMLImageElement; loaded: Promise<boolean> } | undefined;

function load(file: string): Promise<boolean> {
  if (latest?.file !== file) {
    const image = Object.assign(new Image(), { src: file });
    const loaded = new Promise<boolean>((resolve) => {
      image.onload = () => resolve(true);
      image.onerror = () => resolve(false);
    });
    // Decoding starts now, beside the cards' layout, rather than when they are painted.
    image.decode().catch(() => undefined);
    latest = { file, image, loaded };
  }
  return latest.loaded;
}

/** Starts on the likeliest picture while the settings are still being read. */
export const expectValley = (season: Season): void => void load(fileFor(season));

/** Shows the picture for the page's season, scheme and size. The one before stays until this one has loaded. */
export async function showValley(): Promise<void> {
  const { dataset, style } = document.documentElement;
  if (!dataset.season) return;
  const file = fileFor(dataset.season as Season, dataset.scheme);
  if ((await load(file)) && latest?.file === file) style.setProperty('--valley', `url(${file})`);
}

export function keepValleyFitting(): void {
  addEventListener('resize', () => void showValley());
  matchMedia(NIGHT).addEventListener('change', () => void showValley());
}

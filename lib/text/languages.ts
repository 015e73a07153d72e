import { LANGUAGES } from '@/locales/.compiled/index.js';
import type { Wording } from './catalogue';
import { nearestLanguage } from './nearest-language';

export type Tongue = Omit<Wording, 'messages'>;

const TAGS = LANGUAGES.map(({ tag }) => tag);

/** Some systems give a browser a name such as `en-US@posix`, which `Intl` refuses. */
function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag);
  } catch {
    return new Intl.Locale('en');
  }
}

/**
 * `chosen` is the setting, and `preferred` the browser's languages. Dates and numbers follow the first of those, or
 * the chosen language in that one's region.
 */
export function tongueFor(chosen: string, preferred: readonly string[]): Tongue {
  const first = localeOf(preferred[0]);
  const language = nearestLanguage(TAGS, chosen, preferred);
  if (language !== chosen) return { language, locale: String(first) };
  const inRegion = new Intl.Locale(localeOf(chosen).maximize(), { region: first.maximize().region });
  // `Intl` has the dates of en-GB, but takes en-Latn-GB for American.
  return { language: chosen, locale: String(inRegion.minimize()) };
}

/** Fetches this one language, and no other. */
export async function loadWording(tongue: Tongue): Promise<Wording> {
  const loaded = await LANGUAGES.find(({ tag }) => tag === tongue.language)!.load();
  return { ...tongue, messages: loaded.default };
}

/** Each under its own name for itself. */
export const LANGUAGE_NAMES = LANGUAGES.map(({ tag, name }) => ({ tag, name }));

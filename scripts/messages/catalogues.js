// The files of messages in locales, one for each language.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem, ROOT } from '#setup/project.js';

/** @typedef {Record<string, string>} Catalogue */

export const LOCALES = join(ROOT, 'locales');

/** The others are translations of this one. */
export const ENGLISH = 'en';

/** @type {() => string[]} */
export const languages = () =>
  readdirSync(LOCALES)
    .filter((name) => name.endsWith('.json'))
    .map((name) => name.slice(0, -'.json'.length))
    .sort();

/** @type {(language: string) => Catalogue} */
export function readCatalogue(language) {
  // The decoder drops the byte-order mark that some editors add.
  const text = new TextDecoder().decode(readFileSync(join(LOCALES, `${language}.json`)));
  try {
    /** @type {unknown} */
    const catalogue = JSON.parse(text);
    return /** @type {Catalogue} */ (catalogue);
  } catch (error) {
    throw new Problem(`locales/${language}.json is not valid JSON: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * A form names a card, rank, suit or pile. Only other messages of its language use it.
 * @type {(key: string) => boolean}
 */
export const isForm = (key) => key.startsWith('form.');

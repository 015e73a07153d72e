// Holds a language's messages against the English ones, and against its own plurals and forms.
import { isForm } from './catalogues.js';
import { placeholdersIn } from './placeholders.js';

/** @typedef {import('./catalogues.js').Catalogue} Catalogue */
/** @typedef {import('./placeholders.js').Placeholder} Placeholder */

/** @type {Record<string, string[] | undefined>} */
const GIVEN_TO_FORMS = { card: ['rank', 'suit'], rank: ['rank'], suit: ['suit'], pile: ['pile', 'letter'] };

/** @type {(own: Placeholder[], english: Placeholder[]) => string[]} */
function againstEnglish(own, english) {
  const strays = own.flatMap(({ name, type, cases = [] }) => {
    const same = english.filter((other) => other.name === name);
    if (same.length === 0) return `has {${name}}, which the English has not`;
    if (same[0].type !== type) return `takes {${name}} as ${type}, and the English as ${same[0].type}`;
    const known = ['other', ...same.flatMap((other) => other.cases ?? [])];
    const unknown = type === 'number' ? undefined : cases.find((each) => !known.includes(each));
    return unknown ? `has a case ${unknown} of {${name}}, which the English has not` : [];
  });
  const lacking = english.flatMap(({ name, type, isShown, cases = [] }) => {
    const same = own.filter((other) => other.name === name);
    if (isShown) return same.some((other) => other.isShown) ? [] : `does not show {${name}}`;
    const missed = cases.find((each) => !same.some((other) => other.cases?.includes(each)));
    return missed && type !== 'number' ? `has no case ${missed} of {${name}}` : [];
  });
  return [...strays, ...lacking];
}

/** @type {(own: Placeholder[], plurals: string[]) => string[]} */
const againstPlurals = (own, plurals) =>
  own.flatMap(({ name, type, cases }) => {
    if (type !== 'number' || !cases) return [];
    const foreign = cases.filter((each) => !each.startsWith('=') && ![...plurals, 'other'].includes(each));
    const named = cases.filter((each) => !each.startsWith('='));
    // With `other` alone, a message is the same for every count.
    const missing = named.length > 1 ? plurals.filter((each) => !cases.includes(each)) : [];
    return [
      ...foreign.map((each) => `has a plural "${each}" of {${name}}, which this language has not`),
      ...missing.map((each) => `has no plural "${each}" of {${name}}`),
    ];
  });

/** @type {(language: string, catalogue: Catalogue, english: Catalogue) => string[]} */
export function faultsOf(language, catalogue, english) {
  const rules = new Intl.PluralRules(language);
  // Some languages have one more for millions, which nothing here counts.
  const plurals = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
  const formsUsed = new Set();

  /** @type {(key: string, message: string) => string[]} */
  function check(key, message) {
    if (!isForm(key) && !Object.hasOwn(english, key)) return ['is not among the English messages'];
    if (typeof message !== 'string' || message.trim() === '') return ['has no text'];
    const own = placeholdersIn(message);
    const forms = own.flatMap(({ form }) => form ?? []);
    for (const form of forms) formsUsed.add(form);
    const given = GIVEN_TO_FORMS[key.split('.')[1]] ?? [];
    return [
      ...forms.filter((form) => !(form in catalogue)).map((form) => `needs "${form}", which is missing`),
      ...againstPlurals(own, plurals),
      ...(isForm(key)
        ? own.filter(({ name }) => !given.includes(name)).map(({ name }) => `is given no {${name}}`)
        : againstEnglish(own, placeholdersIn(english[key]))),
    ];
  }

  const faults = Object.entries(catalogue).flatMap(([key, message]) => {
    try {
      return check(key, message).map((fault) => `"${key}" ${fault}.`);
    } catch (error) {
      return `"${key}" is not valid ICU: ${/** @type {Error} */ (error).message}`;
    }
  });
  const missing = Object.keys(english).filter((key) => !isForm(key) && !(key in catalogue));
  const unused = Object.keys(catalogue).filter((key) => isForm(key) && !formsUsed.has(key));
  return [
    ...new Set(faults),
    ...missing.map((key) => `"${key}" is missing.`),
    ...unused.map((key) => `"${key}" is used by no message.`),
  ];
}

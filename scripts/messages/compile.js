// Turns each language's ICU messages into a module of functions, and the English ones into the types of all.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { Problem } from '#setup/project.js';
import { ENGLISH, isForm, languages, LOCALES, readCatalogue } from './catalogues.js';
import { faultsOf } from './faults.js';
import { FORMATS, placeholdersIn } from './placeholders.js';

const COMPILED = join(LOCALES, '.compiled');
const RUNTIME = '../../lib/text/runtime.ts';

/** @type {(key: string, message: string) => string} */
export function signatureOf(key, message) {
  const types = new Map(placeholdersIn(message).map(({ name, type }) => [name, `${name}: ${type}`]));
  return `'${key}'(${types.size > 0 ? `values: { ${[...types.values()].join('; ')} }` : ''}): string;`;
}

/** @type {(language: string, catalogue: import('./catalogues.js').Catalogue) => string} */
function moduleOf(language, catalogue) {
  const customFormatters = Object.fromEntries(
    Object.keys(FORMATS).map((id) => [id, { id, module: RUNTIME, formatter: () => '' }]),
  );
  const code = compileModule(new MessageFormat(language, { customFormatters }), catalogue);
  // Ours writes numbers for the player's region, and not only for their language.
  return `${code.replace('"@messageformat/runtime"', `"${RUNTIME}"`)}\n`;
}

/** @type {(english: import('./catalogues.js').Catalogue) => string} */
function typesOf(english) {
  const signatures = Object.entries(english).flatMap(([key, message]) =>
    isForm(key) ? [] : signatureOf(key, message),
  );
  return `import type { Card, Rank, Suit } from '@/lib/rules/cards';
import type { Pile } from '@/lib/rules/position';
export interface Messages {\n${signatures.join('\n')}\n}
`;
}

const INDEX_TYPES = `import type { Messages } from './messages';
export const LANGUAGES: { tag: string; name: string; load: () => Promise<{ default: Messages }> }[];
`;

/**
 * An unchanged file is left alone, so that nothing that watches it starts again.
 * @type {(name: string, text: string) => void}
 */
function write(name, text) {
  const file = join(COMPILED, name);
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

/**
 * Stops at a language that has a message missing or wrong.
 * @type {() => void}
 */
export function compileMessages() {
  const english = readCatalogue(ENGLISH);
  mkdirSync(COMPILED, { recursive: true });
  const entries = [...new Set([ENGLISH, ...languages()])].map((tag) => {
    const catalogue = readCatalogue(tag);
    const faults = faultsOf(tag, catalogue, english);
    if (faults.length > 0) throw new Problem(`In locales/${tag}.json:\n${faults.join('\n')}`);
    write(`${tag}.js`, moduleOf(tag, catalogue));
    return `{ tag: '${tag}', name: ${JSON.stringify(catalogue['language.name'])}, load: () => import('./${tag}.js') },`;
  });
  write('index.js', `export const LANGUAGES = [\n${entries.join('\n')}\n];\n`);
  write('index.d.ts', INDEX_TYPES);
  write('messages.ts', typesOf(english));
}

// Turns the catalogue of ICU messages into a module of functions, and the types of their parameters.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { parse } from '@messageformat/parser';
import { Problem, readJson, ROOT } from '#setup/project.js';

/** @typedef {Record<string, string>} Catalogue */

export const CATALOGUE = join(ROOT, 'locales', 'en.json');
const COMPILED = join(ROOT, 'locales', '.compiled');

/** @type {() => Catalogue} */
export const readCatalogue = () => /** @type {Catalogue} */ (readJson(CATALOGUE));

/** @type {(tokens: import('@messageformat/parser').Token[]) => [name: string, type: string][]} */
const parametersIn = (tokens) =>
  tokens.flatMap((token) => {
    if (token.type === 'content' || token.type === 'octothorpe') return [];
    if (token.type === 'argument') return [[token.arg, 'string']];
    if (token.type === 'function') return [[token.arg, 'number']];
    const isSwitch = token.cases.some(({ key }) => key === 'true');
    const type = token.type !== 'select' ? 'number' : isSwitch ? 'boolean' : 'string';
    return [[token.arg, type], ...parametersIn(token.cases.flatMap((each) => each.tokens))];
  });

/** @type {(key: string, message: string) => string} */
export function signatureOf(key, message) {
  try {
    const parameters = [...new Map(parametersIn(parse(message)))].map(([name, type]) => `${name}: ${type}`);
    return `'${key}'(${parameters.length > 0 ? `values: { ${parameters.join('; ')} }` : ''}): string;`;
  } catch (error) {
    throw new Problem(`The message "${key}" is not valid ICU: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * An unchanged file is left alone, so that nothing that watches it starts again.
 * @type {(name: string, text: string) => void}
 */
function write(name, text) {
  const file = join(COMPILED, name);
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

/** @type {() => void} */
export function compileMessages() {
  const catalogue = readCatalogue();
  const signatures = Object.entries(catalogue).map(([key, message]) => signatureOf(key, message));
  mkdirSync(COMPILED, { recursive: true });
  write('en.d.ts', `declare const messages: {\n${signatures.join('\n')}\n};\nexport default messages;\n`);
  write('en.js', `${compileModule(new MessageFormat('en'), catalogue)}\n`);
}

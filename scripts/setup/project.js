// Everything in this folder runs before `npm install` has, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const OUTPUT = resolve(ROOT, process.env.FOURFOLD_OUT ?? '.output');
export const IS_ROOT = process.getuid?.() === 0;
export const HAS_DISPLAY =
  ['darwin', 'win32'].includes(process.platform) ||
  Boolean(process.env.DISPLAY) ||
  Boolean(process.env.WAYLAND_DISPLAY);

/** @typedef {'chromium' | 'firefox'} Family */

/** @type {(family: Family) => string} */
export const buildOf = (family) => join(OUTPUT, family === 'firefox' ? 'firefox-mv3' : 'chrome-mv3');

/** @type {(file: string) => unknown} */
export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** A failure whose message tells the user all there is to know, so it is shown without a stack. */
export class Problem extends Error {}

/**
 * Runs a script's body, and turns a problem into a message and an exit code.
 * @param {() => void | Promise<void>} body
 * @returns {Promise<void>}
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/**
 * Runs a set-up command with its output on stderr, which leaves stdout to the command that was asked for.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function run([program, ...args], options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/**
 * The command line for a package's program. Going through Node avoids the shell that Windows' shims need.
 * @param {string} name the package
 * @param {string[]} args
 * @returns {string[]}
 */
export function tool(name, ...args) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (
    readJson(join(folder, 'package.json'))
  );
  const file = typeof bin === 'string' ? bin : (bin[name] ?? Object.values(bin)[0]);
  return [process.execPath, join(folder, file), ...args];
}

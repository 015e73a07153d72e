import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Problem, readJson, ROOT, run } from './project.js';

/** @typedef {{ version: string, optional?: boolean }} Package */

/**
 * Whether node_modules holds what the lock file lists, which it may not after a pull or a broken install.
 * @type {(root: string) => boolean}
 */
export function hasPackages(root) {
  const lock = /** @type {{ packages: Record<string, Package> }} */ (
    readJson(join(root, 'package-lock.json'))
  );
  return Object.entries(lock.packages).every(([folder, { version, optional }]) => {
    if (folder === '') return true;
    const file = join(root, folder, 'package.json');
    if (!existsSync(file)) return optional === true;
    return /** @type {Package} */ (readJson(file)).version.replace(/^v|\+.*/g, '') === version;
  });
}

/** @type {() => void} */
export function installPackages() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Problem(`Fourfold needs Node 20.19 or later, and this is ${process.version}.`);
  }
  if (hasPackages(ROOT)) return;
  console.error('Installing npm packages…');
  const command = [
    'npm ci --no-audit --no-fund',
    // No package needs its install script, and this project's own would start the build too early.
    '--ignore-scripts',
    // The npm that started this script passes its settings on.
    '--include=dev --include=optional --global=false --dry-run=false --loglevel=error',
  ].join(' ');
  if (!run([command], { shell: true }))
    throw new Problem('The npm packages could not be installed: see above.');
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Problem, readJson, ROOT, run } from './project.js';

/**
 * @typedef {object} Package
 * @property {string} version
 * @property {boolean} [optional]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {Record<string, string>} [optionalDependencies]
 */

/**
 * The range of `engines` in package.json. On others, npm leaves native packages out without a word.
 * @type {(version: string) => void}
 */
export function checkNode(version) {
  const [major, minor] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major > 22) return;
  throw new Problem(`Fourfold needs Node 20 from 20.19 on, or Node 22.13 or later. This is Node ${version}.`);
}

/**
 * The first package of the lock file that node_modules lacks, as it may after a pull or a broken install.
 * @type {(root: string) => string | undefined}
 */
export function missingPackage(root) {
  const { packages } = /** @type {{ packages: Record<string, Package | undefined> }} */ (
    readJson(join(root, 'package-lock.json'))
  );
  /** @type {(folder: string) => boolean} */
  function isInstalled(folder) {
    const file = join(root, folder, 'package.json');
    if (!existsSync(file)) return false;
    return (
      /** @type {Package} */ (readJson(file)).version.replace(/^v|\+.*/g, '') === packages[folder]?.version
    );
  }
  for (const [folder, { optional, optionalDependencies = {} } = {}] of Object.entries(packages)) {
    if (folder === '' || (optional && !isInstalled(folder))) continue;
    if (!isInstalled(folder)) return folder;
    // A tool's native parts are optional one by one, but it needs one of those that are built for this machine.
    const natives = Object.keys(optionalDependencies)
      .flatMap((name) => [`${folder}/node_modules/${name}`, `node_modules/${name}`])
      .filter(
        (each) =>
          packages[each]?.os?.includes(process.platform) && packages[each].cpu?.includes(process.arch),
      );
    if (natives.length > 0 && !natives.some(isInstalled)) return natives[0];
  }
  return undefined;
}

/** @type {() => void} */
export function installPackages() {
  checkNode(process.versions.node);
  if (!missingPackage(ROOT)) return;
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
  const missing = missingPackage(ROOT);
  if (missing) throw new Problem(`npm left out ${missing}. Check your connection, and run this again.`);
}

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { installPrograms, requireProgram } from '#setup/install-programs.js';
import { findAll, findNamed, findProgram } from '#setup/programs.js';
import { Problem } from '#setup/project.js';

/** @typedef {{ family: import('#setup/project.js').Family, executable: string }} Browser */

/** @type {(family: Browser['family']) => Browser} */
function obtain(family) {
  installPrograms([family]);
  return { family, executable: requireProgram(family) };
}

/** @type {(name?: string) => Browser} */
export function chooseBrowser(name) {
  if (name === undefined)
    return obtain(!findProgram('chromium') && findProgram('firefox') ? 'firefox' : 'chromium');

  const word = name.trim().toLowerCase();
  if (word === 'chromium' || word === 'firefox') return obtain(word);
  const executable = ['chrome', 'edge'].includes(word)
    ? findAll('chromium').find((file) => basename(file).toLowerCase().includes(word))
    : findNamed(name);
  if (!executable) {
    throw new Problem(
      `No browser "${name}" was found. Give chromium, chrome, edge, firefox, or a browser's path.`,
    );
  }
  return { family: /firefox/i.test(basename(executable)) ? 'firefox' : 'chromium', executable };
}

/**
 * A folder outside the project, so that progress outlives a checkout or an update.
 * @type {(browser: Browser) => string}
 */
export function profileFor({ family, executable }) {
  const { env, platform } = process;
  const home = homedir();
  if (platform === 'win32') return join(env.LOCALAPPDATA ?? home, 'Fourfold', family);
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'Fourfold', family);
  // Ubuntu's browsers are snaps, which may not use hidden folders.
  const isSnap = basename(executable).startsWith(family) && existsSync(`/snap/bin/${family}`);
  if (isSnap) return join(home, 'snap', family, 'common', 'fourfold');
  return join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'fourfold', family);
}

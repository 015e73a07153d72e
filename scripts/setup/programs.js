// Finds the programs that npm cannot supply.
import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { Problem, ROOT } from './project.js';

/** @typedef {keyof typeof PROGRAMS} Program */

export const PROGRAMS = {
  chromium: {
    title: 'Chromium, Chrome or Edge',
    setting: 'FOURFOLD_CHROMIUM',
    commands: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
      'microsoft-edge',
      'msedge',
    ],
    macApps: [
      'Chromium.app/Contents/MacOS/Chromium',
      'Google Chrome.app/Contents/MacOS/Google Chrome',
      'Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ],
    windowsApps: [
      'Chromium/Application/chrome.exe',
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  },
  firefox: {
    title: 'Firefox',
    setting: 'FOURFOLD_FIREFOX',
    commands: ['firefox', 'firefox-esr'],
    macApps: ['Firefox.app/Contents/MacOS/firefox'],
    windowsApps: ['Mozilla Firefox/firefox.exe'],
  },
  rclone: {
    title: 'rclone',
    setting: 'FOURFOLD_RCLONE',
    commands: ['rclone'],
    macApps: [],
    windowsApps: ['Microsoft/WinGet/Links/rclone.exe'],
  },
  nginx: {
    title: 'nginx',
    setting: 'FOURFOLD_NGINX',
    commands: ['nginx'],
    macApps: [],
    windowsApps: ['Microsoft/WinGet/Links/nginx.exe'],
  },
};

/** Where a downloaded browser goes. It holds a folder for each program, with the executable somewhere below. */
export const DOWNLOADS = join(ROOT, '.cache');

/** @type {(file: string) => boolean} */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** @type {(command: string) => string[]} */
const onPath = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .flatMap((folder) => [join(folder, command), join(folder, `${command}.exe`)]);

/** @type {(program: Program) => string[]} */
function usualPlaces(program) {
  /** @type {(folders: (string | undefined)[], apps: string[]) => string[]} */
  const within = (folders, apps) =>
    apps.flatMap((app) => folders.flatMap((folder) => (folder ? [join(folder, app)] : [])));
  const { macApps, windowsApps } = PROGRAMS[program];
  const { env, platform } = process;
  if (platform === 'darwin') return within(['/Applications', join(homedir(), 'Applications')], macApps);
  if (platform === 'win32')
    return within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], windowsApps);
  // Debian keeps servers here, which only root has on its path.
  return within(['/usr/sbin'], PROGRAMS[program].commands);
}

/** @type {(program: Program) => string[]} */
function downloaded(program) {
  const folder = join(DOWNLOADS, program);
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /[\\/](chrome|firefox|Chromium|Google Chrome for Testing)(\.exe)?$/.test(file))
    .map((file) => join(folder, file));
}

/**
 * The executable meant by a command's name or a path, which starts from where the user typed it.
 * @type {(nameOrPath: string) => string | undefined}
 */
export function findNamed(nameOrPath) {
  if (!/[\\/]/.test(nameOrPath)) return onPath(nameOrPath).find(isExecutable);
  return [resolve(process.env.INIT_CWD ?? '', nameOrPath)].find(isExecutable);
}

/**
 * Every copy that can be found without a setting, the most fitting first.
 * @type {(program: Program) => string[]}
 */
export const findAll = (program) =>
  [...PROGRAMS[program].commands.flatMap(onPath), ...usualPlaces(program), ...downloaded(program)].filter(
    isExecutable,
  );

/** @type {(program: Program) => string | undefined} */
export function findProgram(program) {
  const { setting } = PROGRAMS[program];
  const chosen = process.env[setting];
  if (!chosen) return findAll(program).at(0);
  const found = findNamed(chosen);
  if (!found) throw new Problem(`${setting} is set to "${chosen}", which is not a program that can be run.`);
  return found;
}

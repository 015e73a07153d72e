import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOWNLOADS, findProgram, PROGRAMS } from './programs.js';
import { IS_ROOT, Problem, ROOT, run, tool } from './project.js';

/** @typedef {import('./programs.js').Program} Program */

const PACKAGES = {
  chromium: { apt: 'chromium', brew: '--cask google-chrome', winget: 'Google.Chrome' },
  firefox: { apt: 'firefox-esr', brew: '--cask firefox', winget: 'Mozilla.Firefox' },
  rclone: { apt: 'rclone', brew: 'rclone', winget: 'Rclone.Rclone' },
  nginx: { apt: 'nginx-light', brew: 'nginx', winget: 'nginxinc.nginx' },
};

/** @type {() => boolean} */
const isDebian = () =>
  existsSync('/etc/os-release') && /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** @type {(programs: Program[]) => void} */
function installFromDebian(programs) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const apt = ['apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120'];
  const packages = programs.map((program) => PACKAGES[program].apt);
  console.error(`Installing Debian's ${packages.join(', ')}…`);
  run([...apt, 'update'], options);
  run([...apt, 'install', '-y', '--no-install-recommends', ...packages], options);
}

/**
 * Playwright's own Firefox is patched and cannot load an add-on, so Mozilla's build comes through Puppeteer.
 * @type {(program: Program) => void}
 */
function download(program) {
  if (program !== 'chromium' && program !== 'firefox') return;
  // The installed package has no tools to download with.
  if (!existsSync(join(ROOT, 'node_modules', '@playwright', 'test'))) return;
  const folder = join(DOWNLOADS, program);
  const command =
    program === 'firefox'
      ? tool('@puppeteer/browsers', 'install', 'firefox@stable', '--path', folder)
      : tool('@playwright/test', 'install', '--no-shell', 'chromium');
  console.error(`Downloading ${program}, which can take a few minutes…`);
  // A failure prints pages of usage, which would bury the advice that follows.
  const env = { ...process.env, PLAYWRIGHT_BROWSERS_PATH: folder };
  if (!run(command, { env, stdio: 'ignore' })) console.error('The download failed.');
}

/** @type {(program: Program) => string} */
function advice(program) {
  const { title, setting } = PROGRAMS[program];
  const { apt, brew, winget } = PACKAGES[program];
  /** @type {Partial<Record<NodeJS.Platform, string>>} */
  const commands = { darwin: `\`brew install ${brew}\``, win32: `\`winget install ${winget}\`` };
  const command = commands[process.platform] ?? `\`sudo apt-get install ${apt}\` or your system's equivalent`;
  return `${title} is needed and was not found. Install it with ${command}, or set ${setting} to its path.`;
}

/**
 * Gets whichever of these programs are missing, or says what to install.
 * @type {(programs: Program[]) => void}
 */
export function installPrograms(programs) {
  /** @type {() => Program[]} */
  const missing = () => programs.filter((program) => !findProgram(program));
  if (missing().length > 0 && IS_ROOT && isDebian()) installFromDebian(missing());
  missing().forEach(download);
  if (missing().length > 0) throw new Problem(missing().map(advice).join('\n'));
}

/** @type {(program: Program) => string} */
export function requireProgram(program) {
  const found = findProgram(program);
  if (!found) throw new Problem(advice(program));
  return found;
}

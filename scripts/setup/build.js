import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import { installPackages } from './install-packages.js';
import { buildOf, Problem, ROOT, tool } from './project.js';

/**
 * Builds the extension for both browsers, in turn because WXT keeps its working files in one folder.
 * @type {() => void}
 */
export function build() {
  installPackages();
  for (const family of /** @type {const} */ (['chromium', 'firefox'])) {
    const [node, ...args] = tool('wxt', 'build', '--browser', family === 'firefox' ? family : 'chrome');
    const { status, stdout, stderr } = spawnSync(node, args, { cwd: ROOT, encoding: 'utf8' });
    if (status !== 0) throw new Problem(`${stdout}${stderr}\nThe build failed.`);
    console.error(`${stderr.includes('WARN') ? stderr : ''}Built ${relative(ROOT, buildOf(family))}`);
  }
}

// What a browser that is started by a script needs on some systems.
import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { OUTPUT } from './project.js';

/** On Windows, Edge and an elevated Chrome otherwise start themselves anew, and lose the pipe that drives them. */
export const NO_RELAUNCH = ['--edge-skip-compat-layer-relaunch', '--do-not-de-elevate'];

/**
 * An empty folder for profiles and downloads. A snap has a temporary folder of its own and cannot see the system's, but
 * any browser that can load the build can see what lies beside it.
 * @type {() => string}
 */
export function scratchFolder() {
  const parent = join(OUTPUT, 'scratch');
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join(parent, 'run-'));
}

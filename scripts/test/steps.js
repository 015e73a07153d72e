import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildOf, OUTPUT, readJson, ROOT, tool } from '#setup/project.js';

/** @typedef {{ passed: number, failed: number }} Counts */
/** @typedef {Counts & { name: string }} Tally */

const REPORT = { unit: join(OUTPUT, 'unit-tests.json'), browser: join(OUTPUT, 'browser-tests.json') };

const ENV = {
  ...process.env,
  NO_UPDATE_NOTIFIER: '1',
  PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT.browser,
  // Without this, ESLint has TypeScript start afresh at every component.
  SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK: '1',
};

/**
 * Steps run side by side, so each one's output is held back, and shown only if it fails.
 * @type {(name: string, command: string[], options?: { live?: boolean }) => Promise<boolean>}
 */
async function succeeds(name, [program, ...args], { live = false } = {}) {
  const start = performance.now();
  const child = spawn(program, args, { cwd: ROOT, env: ENV, stdio: live ? 'inherit' : 'pipe' });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output += String(text)));
  await once(child, 'close');
  const ok = child.exitCode === 0;
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`${ok ? '✓' : '✗'} ${name} (${seconds} s)${ok ? '' : `\n${output}`}`);
  return ok;
}

/**
 * A test that was skipped counts as failed, and so does a runner that fails outside any test.
 * @type {(name: string, ok: boolean, counts: { passed: number, total: number }) => Tally}
 */
export const tally = (name, ok, { passed, total }) => ({
  name,
  passed,
  failed: Math.max(total - passed, ok ? 0 : 1),
});

const NO_TESTS = { passed: 0, total: 0 };

/** @type {(name: string, ...command: Parameters<typeof tool>) => () => Promise<Tally>} */
const check =
  (name, ...command) =>
  async () =>
    tally(name, await succeeds(name, tool(...command)), NO_TESTS);

/** The slowest come first. */
export const SOURCE_CHECKS = [
  check('lint', 'eslint', '--max-warnings=0'),
  check('types', 'svelte-check', '--tsconfig', 'tsconfig.json', '--fail-on-warnings'),
  check('format', 'prettier', '--check', '.'),
  check('dead code', 'knip'),
  check('messages', 'tsx', 'scripts/messages/check.ts'),
];

export const addOnLint = check(
  'add-on lint',
  'web-ext',
  ...['lint', '--warnings-as-errors', '--no-config-discovery', '--source-dir', buildOf('firefox')],
);

/**
 * Runs steps in order, as many at a time as there are cores.
 * @type {(steps: (() => Promise<Tally>)[]) => Promise<Tally[]>}
 */
export async function sideBySide(steps) {
  const queue = [...steps];
  /** @type {Tally[]} */
  const tallies = [];
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      for (let step = queue.shift(); step; step = queue.shift()) tallies.push(await step());
    }),
  );
  return tallies;
}

/**
 * Names the steps that failed, and fails the command if there are any.
 * @type {(tallies: Tally[]) => void}
 */
export function report(tallies) {
  for (const { name } of tallies.filter(({ failed }) => failed > 0)) {
    console.log(`Failed: ${name}`);
    process.exitCode = 1;
  }
}

/** @type {() => Promise<Tally>} */
export async function unitTests() {
  const name = 'unit tests';
  rmSync(REPORT.unit, { force: true });
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${REPORT.unit}`];
  const ok = await succeeds(name, tool('vitest', 'run', '--allowOnly=false', ...reporters));
  if (!existsSync(REPORT.unit)) return tally(name, false, NO_TESTS);
  const report = /** @type {{ numPassedTests: number, numTotalTests: number }} */ (readJson(REPORT.unit));
  return tally(name, ok, { passed: report.numPassedTests, total: report.numTotalTests });
}

/** @type {() => Promise<Tally>} */
export async function browserTests() {
  const name = 'browser tests';
  rmSync(REPORT.browser, { force: true });
  const command = tool('@playwright/test', 'test', '--forbid-only', '--reporter=list,json');
  const ok = await succeeds(name, command, { live: true });
  if (!existsSync(REPORT.browser)) return tally(name, false, NO_TESTS);
  const { stats } = /** @type {{ stats: Record<string, number> }} */ (readJson(REPORT.browser));
  const { expected, unexpected, flaky, skipped } = stats;
  return tally(name, ok, { passed: expected, total: expected + unexpected + flaky + skipped });
}

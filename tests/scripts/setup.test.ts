import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { checkNode, missingPackage } from '#setup/install-packages.js';
import { findProgram } from '#setup/programs.js';
import { chooseBrowser } from '@/scripts/start/choose.js';
import { tally } from '@/scripts/test/steps.js';

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fourfold setup '));
  vi.stubEnv('PATH', folder);
  for (const program of ['CHROMIUM', 'FIREFOX', 'RCLONE']) vi.stubEnv(`FOURFOLD_${program}`, '');
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

function write(path: string, content = {}) {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(content), { mode: 0o755 });
  return file;
}

test('packages that are missing or stale are noticed, but not those of other platforms', () => {
  const packages = { '': {}, 'node_modules/a': { version: '2.0.0' }, 'node_modules/b': { optional: true } };
  write('package-lock.json', { packages });
  expect(missingPackage(folder)).toBe('node_modules/a');
  write('node_modules/a/package.json', { version: '1.0.0' });
  expect(missingPackage(folder)).toBe('node_modules/a');
  write('node_modules/a/package.json', { version: '2.0.0' });
  expect(missingPackage(folder)).toBeUndefined();
});

test('an install that lacks a native part for this machine is incomplete', () => {
  const native = (os: string) => ({ version: '1.0.0', optional: true, os: [os], cpu: [process.arch] });
  const packages = {
    'node_modules/tool': { version: '1.0.0', optionalDependencies: { gnu: '1', musl: '1', other: '1' } },
    'node_modules/gnu': native(process.platform),
    'node_modules/musl': native(process.platform),
    'node_modules/other': native('aix'),
  };
  write('package-lock.json', { packages });
  for (const name of ['tool', 'other']) write(`node_modules/${name}/package.json`, { version: '1.0.0' });
  expect(missingPackage(folder)).toBe('node_modules/gnu');
  write('node_modules/musl/package.json', { version: '1.0.0' });
  expect(missingPackage(folder)).toBeUndefined();
});

test('a Node outside the range is named before anything is installed', () => {
  for (const version of ['20.19.0', '22.13.0', '23.0.0', '24.1.0'])
    expect(() => checkNode(version)).not.toThrow();
  for (const version of ['18.20.0', '20.18.3', '21.7.3', '22.11.0', '22.12.0'])
    expect(() => checkNode(version)).toThrow(`Node 22.13 or later. This is Node ${version}.`);
});

describe('finding a program', () => {
  test('a setting comes before PATH', () => {
    const onPath = write('rclone');
    expect(findProgram('rclone')).toBe(onPath);
    vi.stubEnv('FOURFOLD_RCLONE', write('elsewhere/rclone'));
    expect(findProgram('rclone')).toBe(join(folder, 'elsewhere/rclone'));
  });

  test('a wrong setting is named, and not passed over', () => {
    write('rclone');
    vi.stubEnv('FOURFOLD_RCLONE', folder);
    expect(() => findProgram('rclone')).toThrow(`FOURFOLD_RCLONE is set to "${folder}"`);
  });
});

describe('--browser', () => {
  test.each([
    [undefined, 'chromium', 'chromium'],
    ['chrome', 'chromium', 'google-chrome'],
    ['Edge', 'chromium', 'microsoft-edge'],
    ['firefox', 'firefox', 'firefox-esr'],
    ['firefox-esr', 'firefox', 'firefox-esr'],
    ['./firefox-esr', 'firefox', 'firefox-esr'],
  ])('%s', (name, family, command) => {
    for (const file of ['chromium', 'google-chrome', 'microsoft-edge', 'firefox-esr']) write(file);
    vi.stubEnv('INIT_CWD', folder);
    expect(chooseBrowser(name)).toEqual({ family, executable: join(folder, command) });
  });

  test('an unknown name is refused', () => {
    expect(() => chooseBrowser('netscape')).toThrow('No browser "netscape"');
  });
});

test('a skipped test, or a runner that fails outside its tests, counts as a failure', () => {
  expect(tally('a', true, { passed: 3, total: 3 }).failed).toBe(0);
  expect(tally('a', true, { passed: 2, total: 3 }).failed).toBe(1);
  expect(tally('a', false, { passed: 3, total: 3 }).failed).toBe(1);
});

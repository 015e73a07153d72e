import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { buildOf, readJson, ROOT } from '#setup/project.js';

/** For what a player downloads. */
export const SIZE_LIMIT = 2_000_000;

/** What `npm run build` reads. */
const SOURCES = [
  'LICENSE',
  'components',
  'entrypoints',
  'lib',
  'locales',
  'package-lock.json',
  'package.json',
  'public',
  'scripts',
  'tsconfig.json',
  'wxt.config.ts',
];

type Files = Record<string, Uint8Array>;

function read(base: string, paths = readdirSync(base)): Files {
  const walk = (path: string): string[] =>
    statSync(join(base, path)).isDirectory()
      ? readdirSync(join(base, path)).flatMap((name) => (name.startsWith('.') ? [] : walk(`${path}/${name}`)))
      : [path];
  return Object.fromEntries(
    paths
      .flatMap(walk)
      .sort()
      .map((path) => [path, readFileSync(join(base, path))]),
  );
}

// With a fixed date, the same files always give the same archive.
const zip = (files: Files): Uint8Array => zipSync(files, { level: 9, mtime: new Date(2020, 0, 1) });

/** The archives for the stores, by file name, made from the builds as they stand. */
export function packages(): Files {
  const chromium = buildOf('chromium');
  const { key, ...manifest } = readJson(join(chromium, 'manifest.json')) as { key: string; version: string };
  const name = `fourfold-${manifest.version}`;
  return {
    [`${name}-chrome.zip`]: zip({ ...read(chromium), 'manifest.json': strToU8(JSON.stringify(manifest)) }),
    [`${name}-firefox.zip`]: zip(read(buildOf('firefox'))),
    [`${name}-sources.zip`]: zip({
      ...read(ROOT, SOURCES),
      'README.md': readFileSync(join(ROOT, 'docs', 'reviewers.md')),
    }),
  };
}

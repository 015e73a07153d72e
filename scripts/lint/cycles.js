// A lint rule against import cycles, between files or folders. The usual plugins pass over imports of types and Svelte files;
// this does not.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

/** @type {(file: string) => boolean} */
const isFile = (file) => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;

/**
 * The project's file that an import names. Nothing for a package.
 * @type {(root: string, importer: string, name: string) => string | undefined}
 */
function fileNamed(root, importer, name) {
  if (!/^(@\/|\.)/.test(name)) return undefined;
  const path = name.startsWith('@/') ? join(root, name.slice(2)) : join(dirname(importer), name);
  return [path, `${path}.ts`, join(path, 'index.ts')].find(isFile);
}

/** An editor's linter lives for hours, so what is known of the files is not trusted for long. */
const TRUSTED_MS = 20_000;

/** @type {Map<string, { at: number, files: string[] }>} */
const known = new Map();

/**
 * What a file imports, or all the files in a folder.
 * @type {(root: string, path: string) => string[]}
 */
function importsOf(root, path) {
  const entry = known.get(path);
  if (entry && Date.now() - entry.at < TRUSTED_MS) return entry.files;
  const files = !isFile(path)
    ? readdirSync(path).flatMap((name) => importsOf(root, join(path, name)))
    : ts
        .preProcessFile(/\.(js|ts|svelte)$/.test(path) ? readFileSync(path, 'utf8') : '')
        .importedFiles.flatMap(({ fileName }) => fileNamed(root, path, fileName) ?? []);
  known.set(path, { at: Date.now(), files: [...new Set(files)] });
  return files;
}

/** Tests and tools borrow from each other freely, so only their files are held to the rule. */
const LAYERED = ['lib', 'components'];

/**
 * The shortest circle that an import closes, among the files and folders that lie side by side where the two part.
 * @type {(root: string, importer: string, imported: string) => string[] | undefined}
 */
function circleOf(root, importer, imported) {
  const depth = importer.split(sep).findIndex((name, n) => name !== imported.split(sep)[n]);
  const isLayered = LAYERED.some((folder) =>
    [importer, imported].every((file) => file.startsWith(join(root, folder, sep))),
  );
  /** @type {(file: string) => string} */
  const holderOf = (file) => (isLayered ? file.split(sep, depth + 1).join(sep) : file);
  const [start, first] = [importer, imported].map(holderOf);
  const chains = new Map([[first, [start, first]]]);
  for (const [path, chain] of chains) {
    if (path === start) return chain;
    for (const next of importsOf(root, path).map(holderOf))
      if ((!isLayered || dirname(next) === dirname(start)) && !chains.has(next))
        chains.set(next, [...chain, next]);
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
const noCycle = {
  create: (context) => ({
    ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration) > Literal.source':
      (/** @type {import('eslint').Rule.Node} */ node) => {
        const { cwd, physicalFilename: file } = context;
        const imported = fileNamed(cwd, file, context.sourceCode.getText(node).slice(1, -1));
        const chain = imported && circleOf(cwd, file, imported);
        if (!chain) return;
        const names = chain.map((each) => relative(cwd, each));
        context.report({ node, message: `These imports go in a circle: ${names.join(' → ')}.` });
      },
  }),
};

/** @type {import('eslint').Linter.Config} */
export const cycles = {
  plugins: { imports: { rules: { 'no-cycle': noCycle } } },
  rules: { 'imports/no-cycle': 'error' },
};

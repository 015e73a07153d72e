// A lint rule against import cycles. The usual plugins pass over imports of types and Svelte files; this does not.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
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

/**
 * Kept by the time of the file's last change, because an editor's linter lives for hours.
 * @type {Map<string, { changed: number, files: string[] }>}
 */
const known = new Map();

/** @type {(root: string, file: string) => string[]} */
function importsOf(root, file) {
  const changed = statSync(file).mtimeMs;
  const entry = known.get(file);
  if (entry?.changed === changed) return entry.files;
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  const files = importedFiles.flatMap(({ fileName }) => fileNamed(root, file, fileName) ?? []);
  known.set(file, { changed, files });
  return files;
}

/**
 * The shortest chain of imports from one file to another, if there is one.
 * @type {(root: string, from: string, to: string) => string[] | undefined}
 */
function chainBetween(root, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of importsOf(root, file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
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
        const chain = imported && chainBetween(cwd, imported, file);
        if (!chain) return;
        const names = [file, ...chain].map((each) => relative(cwd, each));
        context.report({ node, message: `These imports go in a circle: ${names.join(' → ')}.` });
      },
  }),
};

/** @type {import('eslint').Linter.Config} */
export const cycles = {
  plugins: { imports: { rules: { 'no-cycle': noCycle } } },
  rules: { 'imports/no-cycle': 'error' },
};

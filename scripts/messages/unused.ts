import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '#setup/project.js';

const sourcesIn = (folder: string): string[] =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|svelte)$/.test(file))
    .map((file) => join(ROOT, folder, file));

/** Every key that a template such as `refusal.${code}` can make, by the types of what goes into it. */
function keysFromTemplates(files: string[]): string[] {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), (file) => readFileSync(file, 'utf8')) as {
    config: object;
  };
  const program = ts.createProgram(files, {
    ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options,
    types: [],
  });
  const checker = program.getTypeChecker();
  const keys: string[] = [];
  function visit(node: ts.Node): void {
    if (ts.isTemplateExpression(node)) {
      const type = checker.getTypeAtLocation(node);
      for (const each of type.isUnion() ? type.types : [type])
        if (each.isStringLiteral()) keys.push(each.value);
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file)!);
  return keys;
}

/** A key is used if the source spells it out, or if a template in lib/text can make it. */
export function unusedAmong(keys: string[]): string[] {
  const source = ['components', 'entrypoints', 'lib', 'scripts/build']
    .flatMap(sourcesIn)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  // The compiler lists the languages by their names.
  const made = ['language.name', ...keysFromTemplates(sourcesIn('lib/text'))];
  return keys.filter(
    (key) => !made.includes(key) && !source.includes(`'${key}'`) && !source.includes(`"${key}"`),
  );
}

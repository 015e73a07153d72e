import { parseArgs } from 'node:util';
import { parseDealNumber } from '@/lib/rules/deal-address';

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

/** Reads `--help` and flags that each take a whole number. Anything else ends the program, with the reason. */
export function readFlags<Name extends string>(
  usage: string,
  defaults: Record<Name, number>,
): Record<Name, number> {
  const options = Object.fromEntries(
    Object.keys(defaults).map((name) => [name, { type: 'string' as const }]),
  );
  const { tokens } = parseArgs({ options, strict: false, tokens: true });
  const flags = { ...defaults };
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional') fail(`Unexpected argument “${token.value}”.\n\n${usage}`);
    if (token.name === 'help' || token.name === 'h') {
      console.log(usage);
      process.exit(0);
    }
    if (!Object.hasOwn(defaults, token.name)) fail(`There is no flag ${token.rawName}.\n\n${usage}`);
    // Counts are typed in the same ways as deal numbers.
    const count = parseDealNumber(token.value ?? '');
    if ('problem' in count) {
      const given = token.value ? `, not “${token.value}”` : '';
      fail(`${token.rawName} needs a whole number from 1 to 2,147,483,647${given}.`);
    }
    flags[token.name as Name] = count.deal;
  }
  return flags;
}

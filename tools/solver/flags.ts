import { parseArgs } from 'node:util';
import { parseDealNumber } from '@/lib/rules/deal-address';
import {
  isMain,
  MAIN_IDS,
  VARIANT_IDS,
  variantNamed,
  type MainId,
  type VariantId,
} from '@/lib/rules/variants';

export const GAME_NAMES = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(VARIANT_IDS);

export function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

/** Reads `--help` and flags that each take a whole number. Anything else ends the program, with the reason. */
export function readFlags<Name extends string>(
  usage: string,
  defaults: Record<Name, number>,
  takeWord: (word: string) => void = (word) => fail(`Unexpected argument “${word}”.\n\n${usage}`),
): Record<Name, number> {
  const options = Object.fromEntries(
    Object.keys(defaults).map((name) => [name, { type: 'string' as const }]),
  );
  const { tokens } = parseArgs({ options, strict: false, tokens: true });
  const flags = { ...defaults };
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional') {
      takeWord(token.value);
      continue;
    }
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

/** The same, for a command that works on the games that it is given, or else on all. */
export function readGamesAndFlags<Name extends string>(
  usage: string,
  defaults: Record<Name, number>,
): Record<Name, number> & { variants: VariantId[] } {
  const named: VariantId[] = [];
  const flags = readFlags(usage, defaults, (word) => {
    const id = variantNamed(word);
    if (!id) fail(`There is no game called “${word}”. Name ${GAME_NAMES}.`);
    named.push(id);
  });
  return { ...flags, variants: VARIANT_IDS.filter((id) => named.length === 0 || named.includes(id)) };
}

/** A game that has quick hands, by its name. */
export function mainGameNamed(word: string): MainId {
  const id = variantNamed(word);
  if (id && isMain(id)) return id;
  const problem = id ? `${id} has no quick hands.` : `There is no game called “${word}”.`;
  fail(`${problem} Name ${MAIN_IDS.join(' or ')}.`);
}

/** For a command with no flags that works on the main games that it is given, or else on both. */
export function readMainGames(usage: string): MainId[] {
  const named: MainId[] = [];
  readFlags(usage, {}, (word) => named.push(mainGameNamed(word)));
  return MAIN_IDS.filter((id) => named.length === 0 || named.includes(id));
}

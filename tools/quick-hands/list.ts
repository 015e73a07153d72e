import { loadHands, quickHand } from '@/lib/deals/quick-hands';
import { parseHandNumber } from '@/lib/rules/deal-address';
import { handsOf, LAST_HAND, levelOf, LEVELS } from '@/lib/rules/quick';
import { fail, mainGameNamed, readFlags } from '@/tools/solver/flags';
import { printLine } from '@/tools/solver/lines';

const USAGE = `Usage: npm run -s quick-hands -- GAME [NUMBER…]

Prints a line of JSON for each quick hand of a game, or for those with the numbers given:
  {"number":12,"level":1,"par":2,"deal":3051,"piles":{"a":["QH"],…}}
Piles are listed bottom first, and x holds the cards on the foundations.

  --help   show this`;

function handNumbered(word: string): number {
  const parsed = parseHandNumber(word);
  return 'hand' in parsed
    ? parsed.hand
    : fail(`There is no quick hand “${word}”. They are numbered from 1 to ${LAST_HAND}.`);
}

const words: string[] = [];
readFlags(USAGE, {}, (word) => words.push(word));
const [name = fail(`Name a game.\n\n${USAGE}`), ...typed] = words;
const id = mainGameNamed(name);
const numbers = typed.length > 0 ? typed.map(handNumbered) : LEVELS.flatMap(handsOf);

await loadHands(id);
for (const number of numbers) {
  const { par, deal, start } = quickHand(id, number);
  await printLine({ number, level: levelOf(number), par, deal, piles: start });
}

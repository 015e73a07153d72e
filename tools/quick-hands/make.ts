import { writeFileSync } from 'node:fs';
import { endingToText } from '@/lib/deals/hand-text';
import { HANDS_A_LEVEL, LAST_HAND } from '@/lib/rules/quick';
import { VARIANTS } from '@/lib/rules/variants';
import { readMainGames } from '@/tools/solver/flags';
import { progressBar } from '@/tools/solver/progress';
import { chooseHands } from './choose';

const USAGE = `Usage: npm run quick-hands:make -- [GAME…]

Chooses the quick hands of the games that are named, or else of both, and writes them to lib/deals/quick-hands.
The same code always gives the same hands. Players know a hand by its number, so a test fails if a list changes.

  --help   show this`;

for (const id of readMainGames(USAGE)) {
  const hands = chooseHands(id, HANDS_A_LEVEL, progressBar(`${id} quick hands`, LAST_HAND));
  const lines = hands.map((hand) => endingToText(VARIANTS[id], hand));
  const file = new URL(`../../lib/deals/quick-hands/${id}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(lines, null, 2)}\n`);
}

import { readFileSync, writeFileSync } from 'node:fs';
import { DAILIES_AFTER } from '@/lib/deals/daily';
import { dealsToText } from '@/lib/deals/deal-list';
import { GRADES, type Grade } from '@/lib/rules/grades';
import { isMain, type VariantId } from '@/lib/rules/variants';
import { readGamesAndFlags } from './flags';
import { gradeAmong, isWonAtFirstTry } from './grading';
import { progressBar } from './progress';

const USAGE = `Usage: npm run catalogue -- [GAME…] [--size N]

Grades the deals of the games that are named, or else of all, from 1 upwards, and writes their lists to
lib/deals/catalogue.json. The same code always gives the same lists, and other games' lists stay as they are.
A main game without daily challenges gets a list in lib/deals/dailies.json. A list that exists is never changed.

  --size N   deals for each grade of each game (default 2000)
  --help     show this`;

const DAILIES = 2000;
/** A grade hardly exists, and is left out, if so many first deals hold fewer than so many of it. */
const RARE = { among: 5000, fewest: 10 };

const fileOf = (name: string): URL => new URL(`../../lib/deals/${name}.json`, import.meta.url);
const read = (name: string): Record<string, unknown> =>
  JSON.parse(readFileSync(fileOf(name), 'utf8')) as Record<string, unknown>;
const write = (name: string, variant: VariantId, lists: unknown): void =>
  writeFileSync(fileOf(name), `${JSON.stringify({ ...read(name), [variant]: lists }, null, 2)}\n`);

function gradedLists(variant: VariantId, size: number): Record<string, string> {
  const show = progressBar(`${variant} catalogue`, size);
  const found: Record<Grade, number[]> = { easy: [], medium: [], hard: [] };
  let grades = [...GRADES];
  const wanted = (): Grade[] => grades.filter((grade) => found[grade].length < size);
  for (let deal = 1; wanted().length > 0; deal++) {
    // Where nearly every deal is easy, grading them all to find the others would take hours.
    const isPassedOver = !wanted().includes('easy') && isWonAtFirstTry(variant, deal);
    const grade = !isPassedOver && gradeAmong(wanted(), variant, deal);
    if (grade) found[grade].push(deal);
    if (deal === RARE.among)
      grades = grades.filter((each) => found[each].length >= Math.min(size, RARE.fewest));
    show(Math.min(size, ...grades.map((each) => found[each].length)));
  }
  return Object.fromEntries(grades.map((grade) => [grade, dealsToText(found[grade])]));
}

function dailyList(variant: VariantId): string {
  const show = progressBar(`${variant} dailies`, DAILIES);
  const found: number[] = [];
  for (let deal = 1; found.length < DAILIES; deal++) {
    if (gradeAmong(['easy', 'medium'], variant, DAILIES_AFTER + deal)) found.push(deal);
    show(found.length);
  }
  return dealsToText(found);
}

const { variants, size } = readGamesAndFlags(USAGE, { size: 2000 });
for (const variant of variants) {
  write('catalogue', variant, gradedLists(variant, size));
  if (isMain(variant) && !(variant in read('dailies'))) write('dailies', variant, dailyList(variant));
}

import { readFileSync, writeFileSync } from 'node:fs';
import { DAILIES_AFTER } from '@/lib/deals/daily';
import { dealsToText } from '@/lib/deals/deal-list';
import { GRADES, type Grade } from '@/lib/rules/grades';
import { VARIANT_IDS, type VariantId } from '@/lib/rules/variants';
import { readFlags } from './flags';
import { gradeAmong } from './grading';
import { progressBar } from './progress';

const USAGE = `Usage: npm run catalogue -- [--size N]

Grades deals from 1 upwards and writes lib/deals/catalogue.json; the same code always gives the same file.
A game without daily challenges gets a list in lib/deals/dailies.json. A list that exists is never changed.

  --size N   deals for each grade of each game (default 2000)
  --help     show this`;

const DAILIES = 2000;

const fileOf = (name: string): URL => new URL(`../../lib/deals/${name}.json`, import.meta.url);
const write = (name: string, data: object): void =>
  writeFileSync(fileOf(name), `${JSON.stringify(data, null, 2)}\n`);

function gradedLists(variant: VariantId, size: number): Record<string, string> {
  const show = progressBar(`${variant} catalogue`, size);
  const found: Record<Grade, number[]> = { easy: [], medium: [], hard: [] };
  const wanted = (): Grade[] => GRADES.filter((grade) => found[grade].length < size);
  for (let deal = 1; wanted().length > 0; deal++) {
    const grade = gradeAmong(wanted(), variant, deal);
    if (grade) found[grade].push(deal);
    show(Math.min(...GRADES.map((grade) => found[grade].length)));
  }
  return Object.fromEntries(GRADES.map((grade) => [grade, dealsToText(found[grade])]));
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

const { size } = readFlags(USAGE, { size: 2000 });

write('catalogue', Object.fromEntries(VARIANT_IDS.map((variant) => [variant, gradedLists(variant, size)])));

const dailies = JSON.parse(readFileSync(fileOf('dailies'), 'utf8')) as Partial<Record<VariantId, string>>;
for (const variant of VARIANT_IDS) dailies[variant] ??= dailyList(variant);
write('dailies', dailies);

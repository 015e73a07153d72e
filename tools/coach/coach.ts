import { readFlags } from '@/tools/solver/flags';
import { answerEachLine } from '@/tools/solver/lines';
import { coachFor } from './models';
import { BadLine, parseSight } from './sight';

const USAGE = `Usage: npm run -s coach < positions.txt

Reads lines of a game and what a player can see of it, with no stock. Piles are given bottom first, as in

  four-seasons a:JD b:2D c:9H d:JC e:5D w: x:7H

It prints a line of JSON for each, with auto-move off:

  {"moves":["sw"],"chance":0.66}   its moves, up to and including the next that uncovers a stock card, or to the
                                   win, or none if it gives up; and its chance of winning
  {"error":"…"}                    the line could not be read

Blank lines are passed over.

  --help   show this`;

function answer(line: string): object {
  try {
    const { variant, view } = parseSight(line);
    const { moves, chance } = coachFor(variant).decide(view);
    return { moves, chance: Number(chance.toFixed(3)) };
  } catch (error) {
    if (error instanceof BadLine) return { error: error.message };
    throw error;
  }
}

readFlags(USAGE, {});
await answerEachLine(answer);

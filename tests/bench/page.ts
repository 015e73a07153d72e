// npm run bench:page -- [--runs 41] [open] [moves] [boards] [memory] [presses]
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { scratchFolder } from '#setup/browser-needs.js';
import { benchDragAndMemory, benchMoves } from './in-play';
import { benchManyBoards } from './many-boards';
import { benchOpenTime } from './open-time';
import { benchPresses } from './presses';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '41' } },
});
const scratch = scratchFolder();
const BENCHES = {
  open: () => benchOpenTime(scratch, Number(values.runs)),
  moves: () => benchMoves(scratch),
  boards: () => benchManyBoards(scratch),
  presses: benchPresses,
  memory: () => benchDragAndMemory(scratch),
};

try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHES)) {
    if (!(name in BENCHES))
      throw new Error(`There is no benchmark “${name}”: choose ${Object.keys(BENCHES).join(', ')}.`);
    await BENCHES[name]();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
}

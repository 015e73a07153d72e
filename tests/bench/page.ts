// npm run bench:page -- [--runs 41] [open] [moves] [boards] [memory] [presses]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchDragAndMemory, benchMoves } from './in-play';
import { benchManyBoards } from './many-boards';
import { benchOpenTime } from './open-time';
import { benchPresses } from './presses';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '41' } },
});
const scratch = mkdtempSync(join(tmpdir(), 'fourfold-bench-'));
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

import { play } from '@/lib/game/game';
import { quickGame } from '@/lib/modes';
import { MANUAL } from '@/lib/rules/automatic';
import { legalMoves } from '@/lib/rules/moves';
import { FOUNDATION } from '@/lib/rules/position';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { gameAfter, marathon } from '@/tests/game/games';
import { CLOVERS, moved, Profile, seeded } from '@/tests/progress/support';
import { loadAllHands } from '@/tests/quick/support';
import { tenYears } from '@/tests/sync/ten-years';

/** What storage holds with this game of Four Leaf Clovers in progress. */
async function storageWith(game, items = {}) {
  const profile = new Profile();
  profile.storage.put(items);
  const store = await profile.open();
  await store.set('introduced', VARIANT_IDS);
  await store.set('autoMove', 'off');
  await store.play(game);
  return profile.storage.items;
}

/** Random moves that send nothing up, so that all 52 cards stay in view: the most that a table ever draws. */
function wandering(count: number) {
  for (let seed = 1; ; seed++) {
    const random = seeded(seed);
    let game = gameAfter({ game: CLOVERS.variant, deal: 1 });
    while (game.moves < count) {
      const moves = legalMoves(VARIANTS[game.variant], game.position).filter(([, to]) => to !== FOUNDATION);
      if (moves.length === 0) break;
      game = play(game, moves[Math.floor(random() * moves.length)], MANUAL);
    }
    if (game.moves === count) return game;
  }
}

export const afterHundredMoves = () => storageWith(wandering(100));
export const inQuickHand = () =>
  loadAllHands().then(() => storageWith(moved(quickGame(CLOVERS.variant, 1500))));
export const afterShuttling = (moves: number) => storageWith(marathon(moves));
export const afterTenYears = () => storageWith(marathon(5000), tenYears());

export const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

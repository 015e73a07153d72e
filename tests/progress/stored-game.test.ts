import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGame, play, redo, restart, undo } from '@/lib/game/game';
import { decodeGame, encodeGame, SLOTS } from '@/lib/progress/games';
import { keepDealReady, lessonGame, quickGame } from '@/lib/modes';
import { cleared, loadAllHands } from '@/tests/quick/support';
import { isWholeGame } from '@/lib/progress/games';
import { peek, PEEK_KEYS } from '@/lib/progress/peek';
import { AUTO_MOVE_MODES } from '@/lib/rules/automatic';
import { legalMoves } from '@/lib/rules/moves';
import { LAST_DEAL } from '@/lib/rules/shuffle';
import { VARIANT_IDS, VARIANTS } from '@/lib/rules/variants';
import { begin, dealt, marathon, Profile, win, move, settled } from './support';

const reloaded = (game) => decodeGame(JSON.parse(JSON.stringify(encodeGame(game))));

test.each(VARIANT_IDS)('saving and loading change nothing in %s', (variant) => {
  const automation = fc.record({ autoMove: fc.constantFrom(...AUTO_MOVE_MODES), autoFinish: fc.boolean() });
  const choices = fc.array(fc.noBias(fc.nat(999)), { maxLength: 80, size: 'max' });
  const property = fc.property(
    fc.integer({ min: 1, max: LAST_DEAL }),
    automation,
    choices,
    (deal, mode, steps) => {
      let game = newGame({ variant, deal, grade: 'easy' }, mode);
      for (const choice of steps) {
        const moves = legalMoves(VARIANTS[variant], game.position);
        const action = [undo, undo, redo, () => restart(game, mode)][choice % 20];
        game = action ? action(game) : play(game, moves[choice % moves.length] ?? '', mode);
      }
      expect(reloaded(game)).toEqual(game);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a marathon reloads with a thousand moves to undo', () => {
  const game = marathon(2001);
  expect(game.folded).toBeDefined();
  expect(reloaded(game)).toEqual(game);
  expect(reloaded(game).cursor).toBeGreaterThanOrEqual(1000);
});

test('a peek shows what the store will', async () => {
  await loadAllHands();
  const dateOf = ({ mode }) => (mode === 'daily' ? '2026-06-15' : undefined);
  const actions = {
    deal: (store, slot) =>
      isWholeGame(slot) ? store.deal(dealt(slot, 7, dateOf(slot))) : keepDealReady(store, slot),
    async begin(store, slot) {
      if (isWholeGame(slot)) return begin(store, slot, 0, dateOf(slot));
      await store.deal((slot.mode === 'quick' ? quickGame : lessonGame)(slot.variant, 1));
      await move(store, slot);
    },
    async win(store, slot) {
      await actions.begin(store, slot);
      await (isWholeGame(slot) ? win(store, slot) : store.play(cleared(store.gameAt(slot))));
    },
    look: (store, slot) => store.lookAt(slot),
    resume: (store) => store.setAside[0] && store.resume(store.setAside[0]),
    cover: (store) => store.set('covered', !store.settings.covered),
  };
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(actions)), fc.constantFrom(...SLOTS)));
  const property = fc.asyncProperty(steps, async (taken) => {
    const profile = new Profile();
    const store = await profile.open();
    for (const [name, slot] of taken) await actions[name](store, slot);
    await settled();
    const game = store.gameAt(store.openingSlot);
    expect(peek(await profile.storage.get(PEEK_KEYS))).toEqual({
      settings: store.settings,
      showing: game && {
        variant: game.variant,
        deal: game.deal,
        position: game.position,
        start: game.start,
        quick: game.quick,
        lesson: game.lesson,
      },
      hasShortcuts: false,
    });
  });
  await fc.assert(property, { seed: 2, numRuns: 40 });
});

test('a peek at garbage shows no game, and does not throw', () => {
  const game = fc.record({ deal: fc.anything(), position: fc.oneof(fc.string(), fc.anything()) });
  const value = fc.oneof(fc.anything(), game, fc.record({ game, value: fc.anything() }));
  const property = fc.property(value, (garbage) => {
    expect(peek(Object.fromEntries(PEEK_KEYS.map((key) => [key, garbage]))).showing).toBeUndefined();
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

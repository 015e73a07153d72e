import { clamp } from './geometry';
import { FAN_STEP, type PileScene, type Scene } from './scene';
import { topRect } from './targets';

/** An index is hard to read when it has shrunk past this scale, or to that of a card this many pixels wide. */
const READABLE = { scale: 0.6, width: 52 };
/** In card widths. */
const ROW_STEP = 0.62;
const PADDING = 0.08;

export const isTight = ({ index = 1, rect }: PileScene): boolean =>
  index < READABLE.scale || (index < 0.9 && index * rect.width < READABLE.width);

/** Lays a tight pile's covered cards out in rows. The top card stays put, since a hand may be reaching for it. */
export function spreadOut(scene: Scene, key: string | undefined): Scene {
  const pile = scene.piles.find((each) => each.key === key);
  if (!pile || !isTight(pile)) return scene;
  const { table, card } = scene.layout;
  const [step, rowStep, padding] = [FAN_STEP.sideways, ROW_STEP, PADDING].map((n) =>
    Math.round(n * card.width),
  );
  const covered = pile.cards.slice(0, -1);
  const rows = Math.ceil(covered.length / (1 + Math.floor((table.width - card.width - 2 * padding) / step)));
  const perRow = Math.ceil(covered.length / rows);
  const width = card.width + (perRow - 1) * step + 2 * padding;
  const height = card.height + (rows - 1) * rowStep + 2 * padding;

  const top = topRect(pile);
  const fitsAbove = top.y >= height || top.y > table.height - top.y - top.height;
  const x = clamp(Math.round(top.x + (card.width - width) / 2), 0, table.width - width);
  const y = clamp(fitsAbove ? top.y - height : top.y + top.height, 0, table.height - height);
  const cards = covered.map((each, index) => ({
    ...each,
    covered: (index + 1) % perRow > 0 && index < covered.length - 1,
    rect: {
      ...card,
      x: x + padding + (index % perRow) * step,
      y: y + padding + Math.floor(index / perRow) * rowStep,
    },
  }));
  const spread: PileScene = { ...pile, fan: 'across', index: 1, cards: [...cards, ...pile.cards.slice(-1)] };
  return {
    ...scene,
    piles: scene.piles.map((each) => (each === pile ? spread : each)),
    spread: { key: pile.key, tray: { x, y, width, height } },
  };
}

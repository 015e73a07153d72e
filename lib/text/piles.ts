import type { PileWords } from '@/lib/board/marks';
import type { PileScene } from '@/lib/board/scene';
import type { LeftCard } from '@/lib/rules/automatic';
import type { Need } from '@/lib/rules/foundations';
import { STOCK, WASTE } from '@/lib/rules/position';
import { sentences, t } from './catalogue';
import { cardName, pileTitle } from './names';

/** Under a card of fewer pixels than this, a label has no room for a word. */
const NARROWEST_WORDED = 72;
/** The second character keeps each from being drawn as an emoji. */
const SUIT_SIGNS = { C: '♣\ufe0e', D: '♦\ufe0e', H: '♥\ufe0e', S: '♠\ufe0e' };

export const describeLeftCard = ({ code, card }: LeftCard): string =>
  code === 'ending' ? t('safe.ending') : t(code === 'fill' ? 'safe.fill' : 'safe.needed', { card });

const describeNeed = ({ rank, suit }: Need): string =>
  suit ? t('pile.needs-card', { card: `${rank}${suit}` }) : t('pile.needs', { rank });

function describeContents({ pile, cards, faceDown }: PileScene): string {
  if (faceDown > 0) return t('pile.face-down', { pile, count: faceDown });
  const card = cards.at(-1)?.card;
  return card ? t('pile.contents', { pile, card, count: cards.length }) : t('pile.empty', { pile });
}

const summarise = (scene: PileScene, takesSelected: boolean): string =>
  sentences(
    describeContents(scene),
    scene.needs && describeNeed(scene.needs),
    takesSelected && t('pile.takes-selected'),
  );

/** The cards that a sighted player can read in a fan, from the top down. */
function describeCovered({ cards, fan }: PileScene): string | undefined {
  const covered = fan
    ? cards
        .slice(0, -1)
        .filter(({ hidden }) => !hidden)
        .reverse()
    : [];
  if (covered.length === 0) return undefined;
  return t('pile.beneath', { cards: covered.map(({ card }) => card) });
}

function labelOf({ pile, cards, faceDown, needs, rect, isOpen }: PileScene): string | undefined {
  if (needs && cards.length > 0) {
    // As the card itself prints it.
    const index = needs.rank.replace('T', '10') + (needs.suit ? SUIT_SIGNS[needs.suit] : '');
    return rect.width < NARROWEST_WORDED ? index : t('table.foundation-label', { index });
  }
  if (isOpen) return cards.length > 0 ? pileTitle(pile) : undefined;
  if (pile === STOCK && faceDown === 0) return t('table.stock-empty');
  if (faceDown > 0) return t('table.stock-label', { count: faceDown });
  return pile === WASTE && cards.length > 0 ? t('table.waste-label', { count: cards.length }) : undefined;
}

export const describePile = (pile: PileScene, takesSelected: boolean): PileWords => ({
  title: pileTitle(pile.pile),
  summary: summarise(pile, takesSelected),
  covered: () => describeCovered(pile),
  label: labelOf(pile),
  cards: pile.cards.map(({ card }) => cardName(card)),
});

import type { PileScene } from '@/lib/board/scene';
import type { Need } from '@/lib/rules/foundations';
import { listOf, sentences, t } from './catalogue';
import { anyOfRank, cardName, pileTitle } from './names';

const describeNeed = ({ rank, suit }: Need): string =>
  suit
    ? t('pile.needs-card', { card: cardName(`${rank}${suit}`) })
    : t('pile.needs', { card: anyOfRank(rank) });

export function describePile({ pile, cards, faceDown, sign }: PileScene, takesSelected: boolean): string {
  const top = cards.at(-1)?.card;
  return sentences(
    faceDown > 0
      ? t('pile.face-down', { pile: pileTitle(pile), count: faceDown })
      : t('pile.contents', { pile: pileTitle(pile), count: cards.length, card: top ? cardName(top) : '' }),
    sign && describeNeed(sign),
    takesSelected && t('pile.takes-selected'),
  );
}

/** The cards that a sighted player can read in a fan, from the top down. */
export function describeCovered({ cards, fan }: PileScene): string | undefined {
  const covered = fan ? cards.slice(0, -1).reverse() : [];
  if (covered.length === 0) return undefined;
  return t('pile.beneath', { cards: listOf(covered.map(({ card }) => cardName(card))) });
}

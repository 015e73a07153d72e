// Tiny hands, each of which can be won only by using one rule. A test proves that by trying everything else.
import { positionFromText, type Position } from '@/lib/rules/position';
import { VARIANTS, type MainId } from '@/lib/rules/variants';
import { endingOf } from './hand-text';

/** In the order in which they are taught. The deal gives the base rank, and all other cards are on the foundations. */
export const LESSONS = {
  'four-seasons': [
    { topic: 'suits', deal: 27, piles: 'a:2HAH b:KH c:2S d:AS e:2D', isByHand: true },
    { topic: 'stock', deal: 1, piles: 'c:6H5H s:5S6S4H', isByHand: true },
    { topic: 'building-down', deal: 44, piles: 'a:AH b:KS c:AD d:KD e:AS w:QSQDJHQHKH', isByHand: false },
    { topic: 'spaces', deal: 38, piles: 'a:KD b:TH9H d:JH e:KC w:QSQDQCQH8HKSKH', isByHand: false },
  ],
  'four-leaf-clovers': [
    { topic: 'ranks', deal: 1, piles: 'a:KSQDJSTH b:9H8C7D6S c:ACKD d:QH e:5C4D3S2H', isByHand: false },
    { topic: 'building-both-ways', deal: 1, piles: 'a:TH8C b:KC7DQH c:JD d:9S', isByHand: false },
    { topic: 'king-and-ace', deal: 1, piles: 'a:7D5S3CQSKH b:6C4H2DAC c:KDQDJCTS9H8S', isByHand: false },
    { topic: 'empty-piles', deal: 1, piles: 'a:KS b:AHQCKD c:JCTS9H8S7D d:6C5S4H3C2D', isByHand: false },
  ],
} as const;

export const LESSON_COUNT = 4;

export type Topic = (typeof LESSONS)[MainId][number]['topic'];

/** Lessons are numbered from 1. */
export function lessonStart(variant: MainId, number: number): { deal: number; start: Position } {
  const { deal, piles } = LESSONS[variant][number - 1];
  return { deal, start: endingOf(VARIANTS[variant], deal, positionFromText(piles)) };
}

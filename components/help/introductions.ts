import type { VariantId } from '@/lib/rules/variants';

export const INTRODUCTIONS: Record<VariantId, [string, string, string]> = {
  'four-seasons': [
    'Build each foundation up in suit from the base rank, round from King to Ace.',
    'Build down on the five piles in any suit. A space takes any card.',
    'Tap the stock to draw. You go through it only once.',
  ],
  'four-leaf-clovers': [
    'Build the one foundation from Ace to King, four times, in any suit.',
    'Move top cards between piles, one rank up or down. King and Ace meet.',
    'An emptied pile stays empty, so choose which card goes up with care.',
  ],
};

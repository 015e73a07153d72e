import { parseDealAddress } from '@/lib/rules/deal-address';
import { dealPosition } from '@/lib/rules/dealing';
import { applyMove } from '@/lib/rules/moves';
import type { Position } from '@/lib/rules/position';
import { refusal } from '@/lib/rules/refusal';
import { VARIANT_IDS, VARIANTS, type VariantId } from '@/lib/rules/variants';
import { describeDealProblem, describeRefusal } from '@/lib/text/refusals';
import '@/scripts/messages/english';
import { GAME_NAMES } from './flags';

/** A game's name with spaces for hyphens, or else the first word; the number, even as `1 000 000`; the moves. */
const PARTS = new RegExp(
  `^(?<game>${VARIANT_IDS.map((id) => id.replaceAll('-', ' ')).join('|')}|#?[^ /]+)[ /]*` +
    `(?<number>(?:deal ?)?(?:# ?)?[^ ]*(?: \\d+\\b)*)(?<moves>.*)$`,
  'i',
);

/** Reads a tidy line of `GAME DEAL [MOVE…]`. */
export function parseQuestion(line: string): { variant: VariantId; position: Position } | { error: string } {
  const parts = PARTS.exec(line.replace(/^\S*\.html#/, ''))?.groups;
  if (!parts || /^#?\d/.test(parts.game)) {
    return { error: `The game is missing. Start the line with ${GAME_NAMES}.` };
  }
  const address = parseDealAddress(`${parts.game}/ ${parts.number || '#'}`, VARIANT_IDS[0]);
  if ('problem' in address) return { error: describeDealProblem(address.problem) };
  if ('hand' in address) return { error: describeDealProblem({ code: 'not-digits', text: parts.number }) };

  const variant = VARIANTS[address.variant];
  let position = dealPosition(variant, address.deal);
  for (const [index, move] of (parts.moves.toLowerCase().match(/[^ ,]+/g) ?? []).entries()) {
    const refused = refusal(variant, position, move);
    if (refused) {
      const fault = move.length === 2 ? describeRefusal(refused) : 'A move is two letters, from and then to.';
      return { error: `Move ${index + 1}, “${move.slice(0, 20)}”, cannot be played. ${fault}` };
    }
    position = applyMove(variant, position, move);
  }
  return { variant: variant.id, position };
}

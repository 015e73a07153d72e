import * as v from 'valibot';
import {
  Choice,
  CHOICE,
  includesMark,
  ITEM,
  kind,
  laterOf,
  listOf,
  MOST_MARKS,
} from '@/lib/progress/storage';
import type { Items, Kinds } from '@/lib/progress/storage';
import { parseLink, textsOf, type LinkProblem } from './link';
import { isLinkKey, MOST_SHORTCUTS, ROW_KEY, SHORTCUT_PREFIX } from './row';

export * from './commands';
export * from './link';
export * from './row';

/** A removal takes only what its device knew of: every change in the link, or its last if there were too many to note. */
function mergeLink(a: Choice, b: Choice, now: number): Choice {
  const [removal, link] = a.value === null ? [a, b] : [b, a];
  if (removal.value !== null || link.value === null) return laterOf(a, b, now);
  const changes = link.seen.slice(0, removal.seen.length < MOST_MARKS ? undefined : 1);
  return changes.every((mark) => includesMark(removal.seen, mark)) ? removal : link;
}

export const SHORTCUT_KINDS: Kinds = [
  [new RegExp(`^${SHORTCUT_PREFIX}[\\w-]{1,60}$`), kind(Choice, { merge: mergeLink, room: ITEM })],
  [new RegExp(`^${SHORTCUT_PREFIX}[\\w/-]{1,60}$`), CHOICE],
  [ROW_KEY, kind(listOf(v.string(), MOST_SHORTCUTS))],
];

/** Takes the unusable links out of a file's records, where one could otherwise replace a good link. */
export function screenLinks(records: Items): { passed: Items; refused: LinkProblem[] } {
  const refused: LinkProblem[] = [];
  const passed = Object.entries(records).filter(([key, record]) => {
    const { value } = Object(record) as Partial<Choice>;
    if (!isLinkKey(key) || !value) return true;
    const parsed = parseLink(textsOf(value));
    if ('problem' in parsed) refused.push(parsed.problem);
    return !('problem' in parsed);
  });
  return { passed: Object.fromEntries(passed), refused };
}

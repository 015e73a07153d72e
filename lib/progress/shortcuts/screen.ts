import type { Items } from '@/lib/progress/records/ports';
import type { Choice } from '@/lib/progress/records/version';
import { parseLink, textsOf, type LinkProblem } from './link';
import { isLinkKey } from './row';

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

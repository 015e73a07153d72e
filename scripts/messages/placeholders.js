// What a message asks of the code, and of the other messages of its language.
import { parse } from '@messageformat/parser';

/** @typedef {import('@messageformat/parser').Token} Token */

/**
 * @typedef {object} Placeholder
 * @property {string} name
 * @property {string} type
 * @property {boolean} [isShown] Otherwise it only chooses between cases.
 * @property {string} [form] The key of the form in which it is shown.
 * @property {string[]} [cases]
 */

/** The formats of lib/text/runtime.ts: what each takes, and whose forms it uses. */
export const FORMATS = {
  card: { type: 'Card', forms: 'card' },
  cards: { type: 'readonly Card[]', forms: 'card' },
  rank: { type: 'Rank', forms: 'rank' },
  suit: { type: 'Suit', forms: 'suit' },
  pile: { type: 'Pile', forms: 'pile' },
  piles: { type: 'readonly Pile[]', forms: 'pile' },
};

/** @type {(token: import('@messageformat/parser').FunctionArg) => Placeholder} */
function formatted({ arg: name, key, param = [] }) {
  if (key === 'number' && param.length === 0) return { name, type: 'number', isShown: true };
  if (!Object.hasOwn(FORMATS, key)) throw new Error(`{${name}, ${key}} is not a known format`);
  const { type, forms } = FORMATS[/** @type {keyof typeof FORMATS} */ (key)];
  const form = param.map((part) => (part.type === 'content' ? part.value.trim() : '')).join('') || 'name';
  return { name, type, isShown: true, form: `form.${forms}.${form.toLowerCase()}` };
}

/** @type {(tokens: Token[], counted?: string) => Placeholder[]} */
const among = (tokens, counted = '') =>
  tokens.flatMap((token) => {
    if (token.type === 'content') return [];
    if (token.type === 'octothorpe') return [{ name: counted, type: 'number', isShown: true }];
    if (token.type === 'argument') return [{ name: token.arg, type: 'string', isShown: true }];
    if (token.type === 'function') return [formatted(token)];
    const cases = token.cases.map(({ key }) => key);
    const isPlural = token.type !== 'select';
    const type = isPlural ? 'number' : cases.includes('true') ? 'boolean' : 'string';
    const inner = token.cases.flatMap((each) => each.tokens);
    return [{ name: token.arg, type, cases }, ...among(inner, isPlural ? token.arg : counted)];
  });

/**
 * Throws if the message is not valid ICU.
 * @type {(message: string) => Placeholder[]}
 */
export const placeholdersIn = (message) => among(parse(message));

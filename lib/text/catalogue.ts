import messages from '@/locales/.compiled/en.js';

type Messages = typeof messages;

/** The key of a message that takes no values. */
export type PlainKey = {
  [Key in keyof Messages]: Parameters<Messages[Key]> extends [] ? Key : never;
}[keyof Messages];

/** A message from locales/en.json. The types hold both its key and its values. */
export const t = <Key extends keyof Messages>(key: Key, ...values: Parameters<Messages[Key]>): string =>
  (messages[key] as (...given: typeof values) => string)(...values);

/** Whole sentences, one after another. Any that does not apply is left out. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** Short labels side by side. */
export const labels = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** Kept, because each is slow to make. */
const LISTS: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

export const listOf = (items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string =>
  (LISTS[type] ??= new Intl.ListFormat('en-GB', { type })).format(items);

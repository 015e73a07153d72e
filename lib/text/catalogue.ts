import type { Messages } from '@/locales/.compiled/messages';

/** The key of a message that takes no values. */
export type PlainKey = {
  [Key in keyof Messages]: Parameters<Messages[Key]> extends [] ? Key : never;
}[keyof Messages];

/** The words of one language, and the way that dates and numbers are written beside them. */
export interface Wording {
  language: string;
  locale: string;
  messages: Messages;
}

/** It is asked for at every use, so that a page can follow a change of language. */
export let wording: () => Wording;

export function useWording(source: () => Wording): void {
  wording = source;
}

/** A message in the language in use. The types hold both its key and its values. */
export const t = <Key extends keyof Messages>(key: Key, ...values: Parameters<Messages[Key]>): string =>
  (wording().messages[key] as (...given: typeof values) => string)(...values);

/** Whole sentences, one after another. Any that does not apply is left out. A wide full stop brings its own space. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=[。！？]) /g, '');

/** Short labels side by side. */
export const labels = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

// Progress on the clipboard is a backup, compressed and in base 64, between two markers.

export const MARKER = /FOURFOLD(\d+):|:ENDFOURFOLD/;

/** Takes out what mail and chat programs put in: quoting, line breaks, spaces and fences. */
export const bare = (text: string): string =>
  text.replace(/^[ \t]*\w{1,3}>/gm, '').replace(/[^A-Za-z0-9+/:]+/g, '');

export const isBackupText = (text: string): boolean => /^\s*\{\s*"fourfold"/.test(text);

/** Whether a text is meant as progress, whole or not. */
export const holdsProgress = (text: string): boolean => isBackupText(text) || MARKER.test(bare(text));

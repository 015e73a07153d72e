import { readText } from './read-text';

// Progress on the clipboard is a backup, compressed and in base 64, between two markers.
const FORMAT = '1';
const WHOLE = /FOURFOLD(\d+):([^:]*):ENDFOURFOLD/g;
const MARKER = /FOURFOLD(\d+):|:ENDFOURFOLD/;

export type TextFlaw = 'cut' | 'changed' | 'foreign' | 'newer';

/** Takes out what mail and chat programs put in: quoting, line breaks, spaces and fences. */
const bare = (text: string): string => text.replace(/^[ \t]*\w{1,3}>/gm, '').replace(/[^A-Za-z0-9+/:]/g, '');

export const holdsProgress = (text: string): boolean => MARKER.test(bare(text));

export async function toText(file: string): Promise<string> {
  const packed = new Uint8Array(
    await new Response(new Blob([file]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer(),
  );
  return `FOURFOLD${FORMAT}:${btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''))}:ENDFOURFOLD`;
}

/** Rejects if anything is missing or changed, since gzip carries a checksum. */
async function unpack(base64: string): Promise<string> {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return readText(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip')));
}

/** The backup in a text. A thread of mail may hold several, and the first that is whole is taken. */
export async function fromText(pasted: string): Promise<{ file: string } | { flaw: TextFlaw }> {
  const text = bare(pasted);
  const found = [...text.matchAll(WHOLE)];
  for (const [, , base64] of found.filter(([, format]) => format === FORMAT)) {
    const file = await unpack(base64).catch(() => undefined);
    if (file !== undefined) return { file };
  }
  const marker = MARKER.exec(text);
  if (!marker) return { flaw: 'foreign' };
  if (Number(marker[1]) > Number(FORMAT)) return { flaw: 'newer' };
  return { flaw: found.length > 0 ? 'changed' : 'cut' };
}

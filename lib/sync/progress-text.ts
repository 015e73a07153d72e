import { base64, base64nopad } from '@scure/base';
import { MOST_FILE_BYTES } from './progress-file';
import { bare, isBackupText, MARKER } from './progress-marks';
import { pack, unpack } from './streams';

const FORMAT = '1';
const WHOLE = /FOURFOLD(\d+):([^:]*):ENDFOURFOLD/g;
const OPENING = /FOURFOLD\d+:([^:]{0,40})/g;
/** More than any thread of mail holds. */
const MOST_TEXTS = 20;

export type TextFlaw = 'cut' | 'changed' | 'foreign' | 'newer' | 'too-long';

export const toText = async (file: string): Promise<string> =>
  `FOURFOLD${FORMAT}:${base64.encode(await pack(file))}:ENDFOURFOLD`;

async function unpacked(letters: string, most: number): Promise<string> {
  return unpack(base64nopad.decode(letters), most);
}

/** Every whole backup in a text, since a thread of mail may hold several. */
export async function fromText(
  pasted: string,
): Promise<{ files: string[]; hasBroken?: boolean } | { flaw: TextFlaw }> {
  if (pasted.length > MOST_FILE_BYTES) return { flaw: 'too-long' };
  if (isBackupText(pasted)) return { files: [pasted] };
  const text = bare(pasted);
  const found = [...text.matchAll(WHOLE)];
  const packed = new Set(found.flatMap(([, format, letters]) => (format === FORMAT ? letters : [])));
  if (packed.size > MOST_TEXTS) return { flaw: 'too-long' };

  const [files, sound]: string[][] = [[], []];
  let room = MOST_FILE_BYTES;
  for (const letters of packed) {
    const file = await unpacked(letters, room).catch(() => undefined);
    if (file === undefined) continue;
    if ((room -= file.length) < 0) return { flaw: 'too-long' };
    files.push(file);
    sound.push(letters);
  }
  // A quoted scrap of one that is whole is no loss.
  const hasBroken = [...text.matchAll(OPENING)].some(
    ([, start]) => !sound.some((each) => each.startsWith(start)),
  );
  if (files.length > 0) return { files, hasBroken };
  const marker = MARKER.exec(text);
  if (!marker) return { flaw: 'foreign' };
  if (Number(marker[1]) > Number(FORMAT)) return { flaw: 'newer' };
  return { flaw: found.length > 0 ? 'changed' : 'cut' };
}

// What a device leaves on a relay: a small part 0 with its news, and numbered parts with the bulk. Each opens by itself.
import * as v from 'valibot';
import { Count, isShallow, type Items } from '@/lib/progress';
import { isNewer, isResultsKey, joinPieces, piecesBeyond, type Piece } from '@/lib/progress/exchange';
import { missingFrom } from '@/lib/sync/reconcile';
import type { Letter } from '@/lib/sync/relay/mailbox';
import { pack, unpack } from '@/lib/sync/streams';

const MOST_CHARACTERS = 1_000_000;
const LONGEST_TITLE = 40;

/** A whole record under its key, or a piece of one game's results. */
const Entry = v.tuple([v.string(), v.unknown()]);
export type Entry = [key: string, value: unknown];

const Content = v.object({ title: v.string(), entries: v.pipe(v.array(Entry), v.maxLength(5000)) });
const PieceOfResults = v.tuple([Count, v.string()]);

export interface Part {
  device: string;
  index: number;
  at: number;
  /** What its device calls itself. */
  title: string;
  entries: Entry[];
}

export const packEntries = (title: string, entries: Entry[]): Promise<Uint8Array<ArrayBuffer>> =>
  pack(JSON.stringify({ title, entries }));

export const letterOf = async ({ device, index, at, title, entries }: Part): Promise<Letter> => ({
  name: `${device}/${index}`,
  at,
  bytes: await packEntries(title, entries),
});

async function partOf({ name, at, bytes }: Letter): Promise<Part> {
  const [, device, index] = /^([0-9a-f]{8})\/(\d\d?)$/.exec(name)!;
  const { title, entries } = v.parse(Content, JSON.parse(await unpack(bytes, MOST_CHARACTERS)));
  const sound = entries.filter(([, value]) => isShallow(value));
  return { device, index: Number(index), at, title: title.slice(0, LONGEST_TITLE), entries: sound };
}

/** The oldest comes first. One that cannot be opened is as good as none. */
export async function partsOf(letters: Letter[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const letter of letters.toSorted((a, b) => a.at - b.at))
    parts.push(
      ...(await partOf(letter).then(
        (part) => [part],
        () => [],
      )),
    );
  return parts;
}

/** The copies of the records that some parts hold. They are not yet checked: merging does that. */
export function copiesIn(parts: Part[]): Items[] {
  const entries = parts.flatMap((part) => part.entries);
  const piecesOf = (wanted: string): Piece[] =>
    entries.flatMap(([key, value]) => (key === wanted && v.is(PieceOfResults, value) ? [value] : []));
  const results = [...new Set(entries.map(([key]) => key).filter(isResultsKey))]
    .map((key) => [key, joinPieces(piecesOf(key))] as const)
    .filter(([, lines]) => lines.length > 0);
  // Records of a newer version cannot be merged here, so only the latest of each is taken.
  const once: Items = Object.fromEntries([...results, ...entries.filter(([key]) => isNewer(key))]);
  const others = parts.map((part) => part.entries.filter(([key]) => !isResultsKey(key) && !isNewer(key)));
  // The latest comes first, so that an older copy of a game is known for what it is.
  return [once, ...others.toReversed().map((each): Items => Object.fromEntries(each))];
}

/** What some parts lack of a device's records, with the results last. */
export function lackedBy(parts: Part[], offered: Items): Entry[] {
  const copies = copiesIn(parts);
  const lacking = missingFrom(copies, offered);
  const pieces = lacking
    .filter(([key]) => isResultsKey(key))
    .flatMap(([key, lines]) =>
      piecesBeyond(lines as string[], copies[0][key] as string[] | undefined).map((piece): Entry => [
        key,
        piece,
      ]),
    );
  return [...lacking.filter(([key]) => !isResultsKey(key)), ...pieces];
}

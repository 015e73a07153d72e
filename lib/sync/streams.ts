import { MOST_FILE_BYTES } from './progress-file';

/** Gzip can grow a thousandfold, and a browser unpacks all of a chunk before anything can stop it. */
const SLICE_BYTES = 2048;

/** Stops just past the size limit, however much the stream has to give. */
export async function readText(
  stream: ReadableStream<BufferSource> | null,
  most = MOST_FILE_BYTES,
): Promise<string> {
  const reader = stream?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (reader && text.length <= most) {
    const { value } = await reader.read();
    if (value === undefined) break;
    text += value;
  }
  await reader?.cancel();
  return text;
}

export const pack = async (text: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(
    await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer(),
  );

/** Stops just past the size limit too. Rejects if anything is missing or changed, since gzip carries a checksum. */
export function unpack(packed: Uint8Array, most = MOST_FILE_BYTES): Promise<string> {
  let taken = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) =>
      taken < packed.length ? stream.enqueue(packed.slice(taken, (taken += SLICE_BYTES))) : stream.close(),
  });
  return readText(slices.pipeThrough(new DecompressionStream('gzip')), most);
}

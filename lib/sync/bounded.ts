import { MOST_FILE_BYTES } from './progress-file';

/** Stops just past the size limit, however much the stream has to give. */
export async function readBounded(
  stream: ReadableStream<Uint8Array<ArrayBuffer>> | null,
): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = stream?.getReader();
  for (let size = 0; reader && size <= MOST_FILE_BYTES; size += chunks.at(-1)!.length) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

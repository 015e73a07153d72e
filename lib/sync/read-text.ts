import { MOST_FILE_BYTES } from './progress-file';

/** Stops just past the size limit, however much the stream has to give. */
export async function readText(stream: ReadableStream<BufferSource> | null): Promise<string> {
  const reader = stream?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (reader && text.length <= MOST_FILE_BYTES) {
    const { value } = await reader.read();
    if (value === undefined) break;
    text += value;
  }
  await reader?.cancel();
  return text;
}

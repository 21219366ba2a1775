import { LevelError, parseLevel, type Level } from '@pewpew/game/sim';
import { readUpTo } from './files.ts';

const MAX_FILE_BYTES = 65_536;

/** Windows tools write UTF-16, with a byte-order mark that says which way round. */
function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new LevelError('The file is not UTF-8 text. Save it again as UTF-8.');
  }
}

/** JSON's own message counts characters, and people who edit a file count lines. */
function describeSyntaxError(text: string, { message }: Error): string {
  if (/[{,]\s*[“”„]/.test(text)) return 'it has curly quotes, where JSON needs straight ones';
  const lineOf = (position: string): number => text.slice(0, Number(position)).split('\n').length;
  return message
    .replace(/ (?:in JSON )?at position (\d+).*$/, (_, at: string) => ` on line ${lineOf(at)}`)
    .replace(/[^ -~]+/g, ' ');
}

/** Throws a `LevelError` that names what is wrong with the file. */
export function readLevel(path: string): Level {
  const bytes = readUpTo(path, MAX_FILE_BYTES);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new LevelError(
      `The file is too large for a level: the limit is ${MAX_FILE_BYTES} bytes.`,
    );
  }
  const text = decodeText(bytes);
  if (text.trim() === '') throw new LevelError('The file is empty.');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new LevelError(`The file is not JSON: ${describeSyntaxError(text, error as Error)}.`);
  }
  return parseLevel(data);
}

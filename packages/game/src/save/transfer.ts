import { checkLength, MAX_TEXT_LENGTH, seal, unseal, type Format } from './envelope.ts';
import { mergeProgress, ProgressSchema, type Progress } from './progress.ts';

const PROGRESS_FORMAT: Format<Progress> = {
  id: 'pewpew-progress',
  noun: 'progress file',
  migrations: [],
  schema: ProgressSchema,
};

/** An import must leave the save room to grow, and its next export short enough to import. */
const MAX_MERGED_LENGTH = MAX_TEXT_LENGTH / 4;

/** A `.json` file's text, which can also be pasted. */
export function exportProgress(progress: Progress): string {
  return `${seal(PROGRESS_FORMAT, progress, 2)}\n`;
}

/**
 * The file is ASCII and has no space inside a string. So whatever else an editor or a mail program
 * added can go: byte-order marks, UTF-16's zeros, line breaks, quote marks and the words around it.
 */
function tidy(source: Uint8Array | string): string {
  const text =
    typeof source === 'string'
      ? source
      : Array.from(source, (byte) => String.fromCharCode(byte)).join('');
  const ascii = text.replace(/[\u201c-\u201e]|\xe2\x80[\x9c-\x9e]/g, '"').replace(/[^!-~]|>/g, '');
  const start = ascii.search(/\{"(format|version|checksum|data)"/);
  const end = ascii.lastIndexOf('}');
  return start !== -1 && end > start ? ascii.slice(start, end + 1) : ascii;
}

/** `progress` with a file's merged in. Throws a `SaveError`. */
export function mergeProgressFile(progress: Progress, source: Uint8Array | string): Progress {
  checkLength(PROGRESS_FORMAT.noun, source.length);
  const merged = mergeProgress(progress, unseal(PROGRESS_FORMAT, tidy(source)));
  checkLength('merged progress', JSON.stringify(merged).length, MAX_MERGED_LENGTH);
  return merged;
}

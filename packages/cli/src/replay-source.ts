import { REPLAY_LIMITS, ReplayError } from '@pewpew/loop/replay';
import { existsSync } from 'node:fs';
import { readUpTo } from './files.ts';

const LONGEST_LABEL = 24;
const CODE_START = 'pewpewRP';

/** Anything else that names no file is taken for a mistyped path, not for a damaged code. */
function looksLikeCode(argument: string): boolean {
  const letters = argument.replace(/[^\w-]/g, '');
  return letters.includes(CODE_START) || argument.includes('#') || !/[./\\]/.test(argument);
}

const isFile = (argument: string): boolean =>
  argument === '-' || existsSync(argument) || !looksLikeCode(argument);

/** A command's argument is a file, `-` for standard input, or a code or link itself. */
export function readSource(argument: string): Uint8Array | string {
  if (!isFile(argument)) return argument;
  const bytes = readUpTo(argument, REPLAY_LIMITS.textLength);
  if (bytes.length <= REPLAY_LIMITS.textLength) return bytes;
  throw new ReplayError(
    'limit',
    `The file is too large: the limit is ${REPLAY_LIMITS.fileBytes} bytes, or ${REPLAY_LIMITS.textLength} as text.`,
  );
}

/** A short one-line name for an argument. */
export function labelOf(argument: string): string {
  if (isFile(argument)) return argument;
  const text = argument.replace(/[^!-~]/g, '');
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : `"${text}"`;
}

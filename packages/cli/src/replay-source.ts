import { REPLAY_LIMITS, ReplayError } from '@pewpew/loop/replay';
import { existsSync } from 'node:fs';
import { readUpTo } from './files.ts';

const LONGEST_LABEL = 24;
const CODE_START = 'pewpewRP';

const hasCodeStart = (text: string): boolean => text.replace(/[^\w-]/g, '').includes(CODE_START);

/** Anything else that names no file is taken for a mistyped path, not for a damaged code. */
function looksLikeCode(argument: string): boolean {
  const isLink = /:\/\/|#(replay|level)=/.test(argument);
  return hasCodeStart(argument) || isLink || !/[./\\]/.test(argument);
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

/** Runs `use`, and puts the argument's name in front of what is wrong with it. */
export function naming<Result>(argument: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const mayBeMistyped = error.fault === 'foreign' && !isFile(argument) && !hasCodeStart(argument);
    const hint = mayBeMistyped ? ' Nor is there a file of that name.' : '';
    throw new ReplayError(error.fault, `${labelOf(argument)}: ${error.message}${hint}`);
  }
}

import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { UsageError } from './usage.ts';

const STANDARD_INPUT = 0;

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

export function fileError(verb: string, path: string, error: unknown): UsageError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`);
}

/** Reads a file, or standard input for `-`. It stops one byte past `limit`, however big the file. */
export function readUpTo(path: string, limit: number): Uint8Array {
  const bytes = new Uint8Array(limit + 1);
  let length = 0;
  let file = STANDARD_INPUT;
  try {
    if (path !== '-') file = openSync(path, 'r');
    for (let got = 1; got > 0 && length < bytes.length; length += got) {
      got = readSync(file, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (file !== STANDARD_INPUT) closeSync(file);
  }
  return bytes.subarray(0, length);
}

export function writeOutput(path: string, contents: Uint8Array | string): void {
  try {
    writeFileSync(path, contents);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Fails now if `path` cannot be written, rather than after minutes of work. */
export function checkWritable(path: string): void {
  try {
    closeSync(openSync(path, 'a'));
  } catch (error) {
    throw fileError('write', path, error);
  }
}

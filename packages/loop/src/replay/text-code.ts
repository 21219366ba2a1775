import { emptyError, foreignError, HEADER_BYTES, MAGIC, statedLength } from './envelope.ts';
import { checkLimit, REPLAY_LIMITS } from './replay.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Base64url without padding, which a link's fragment holds as it is. */
export function bytesToCode(bytes: Uint8Array): string {
  let code = '';
  for (let bit = 0; bit < bytes.length * 8; bit += 6) {
    const pair = (bytes[bit >> 3] << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    code += ALPHABET[(pair >> (10 - (bit & 7))) & 63];
  }
  return code;
}

function decodeBase64Url(code: string, mostBytes: number): Uint8Array {
  const bytes = new Uint8Array(Math.min(mostBytes, Math.floor((code.length * 6) / 8)));
  for (let index = 0; index < bytes.length; index++) {
    const at = Math.floor((index * 8) / 6);
    const pair = (ALPHABET.indexOf(code[at]) << 6) | ALPHABET.indexOf(code[at + 1]);
    bytes[index] = pair >> (4 - ((index * 8) % 6));
  }
  return bytes;
}

/**
 * Finds the code in whatever a chat or mail program made of it. Characters that no code holds are
 * dropped, the magic marks its start, and its own stated length marks its end.
 */
export function codeToBytes(text: string): Uint8Array {
  checkLimit('characters', text.length, REPLAY_LIMITS.textLength);
  if (text.trim() === '') throw emptyError();
  const letters = text
    .replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/&(?:[a-z]{2,6}|#x?[0-9a-f]{1,6});|<w?br ?\/?>/gi, '')
    .replace(/[^\w-]+/g, '');
  const start = letters.indexOf(bytesToCode(Uint8Array.from(MAGIC)));
  if (start === -1) throw foreignError();
  const code = letters.slice(start);
  const header = decodeBase64Url(code, HEADER_BYTES);
  if (header.length < HEADER_BYTES) return header;
  const length = Math.min(statedLength(header), REPLAY_LIMITS.fileBytes + 1);
  return decodeBase64Url(code, Math.max(length, HEADER_BYTES));
}

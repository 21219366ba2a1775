import { BitReader } from './bits.ts';
import { readCommands } from './command-codec.ts';
import { MAGIC, unseal } from './envelope.ts';
import { checkLimit, malformed, REPLAY_LIMITS, type Replay } from './replay.ts';
import { codeToBytes } from './text-code.ts';

const TEXT_CHUNK = 8192;
const LONGEST_NAME = 64;

function readJson(reader: BitReader, what: string): unknown {
  const text = reader.text();
  checkLimit(`bytes of ${what}`, text.length, REPLAY_LIMITS.setupBytes);
  try {
    return JSON.parse(text);
  } catch {
    throw malformed(`its ${what} is not JSON`);
  }
}

function isAssists(value: unknown): value is Record<string, number> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return Object.entries(value).every(
    ([name, amount]) =>
      /^\w+$/.test(name) && name.length <= LONGEST_NAME && Number.isFinite(amount),
  );
}

function readBody(reader: BitReader): Replay {
  const game = readJson(reader, 'game id');
  if (typeof game !== 'string' || game.length > LONGEST_NAME) {
    throw malformed(`its game id is not text of at most ${LONGEST_NAME} characters`);
  }
  const rulesVersion = reader.fixed(16);
  const setup = readJson(reader, 'setup');
  const assists = readJson(reader, 'assists');
  if (!isAssists(assists)) throw malformed('its assists are not named numbers');
  const score = readJson(reader, 'score');
  if (typeof score !== 'number' || !Number.isFinite(score)) throw malformed('it has no score');
  const ticks = reader.fixed(32);
  checkLimit('ticks', ticks, REPLAY_LIMITS.ticks);
  const checkpointTicks = reader.fixed(32);
  const checkpointCount = Math.floor(ticks / checkpointTicks);
  if (!(checkpointCount * 32 <= reader.bitsLeft)) throw malformed('checkpoints are missing');
  const checkpoints = new Uint32Array(checkpointCount).map(() => reader.fixed(32));
  const finalHash = reader.fixed(32);
  const commands = readCommands(reader, ticks);
  if (reader.bitsLeft >= 8) throw malformed('there is data after its last command');
  return {
    game,
    rulesVersion,
    setup,
    assists,
    ticks,
    score,
    commands,
    checkpointTicks,
    checkpoints,
    finalHash,
  };
}

/** One character a byte. A code is ASCII, so UTF-8 and UTF-16 only add bytes that are dropped. */
function bytesAsText(bytes: Uint8Array): string {
  checkLimit('bytes', bytes.length, REPLAY_LIMITS.textLength);
  let text = '';
  for (let at = 0; at < bytes.length; at += TEXT_CHUNK) {
    text += String.fromCharCode(...bytes.subarray(at, at + TEXT_CHUNK));
  }
  return text.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '');
}

/**
 * Reads a file's bytes, a text code, a link or a text file that holds either.
 * It checks the form only: `verifyReplay` says whether the run is true.
 */
export function decodeReplay(source: Uint8Array | string): Replay {
  const isBinary = typeof source !== 'string' && source[0] === MAGIC[0];
  const bytes = isBinary
    ? source
    : codeToBytes(typeof source === 'string' ? source : bytesAsText(source));
  return readBody(new BitReader(unseal(bytes)));
}

import { BitWriter } from './bits.ts';
import { writeCommands } from './command-codec.ts';
import { seal } from './envelope.ts';
import { checkLimit, malformed, REPLAY_LIMITS, type Replay } from './replay.ts';
import { bytesToCode } from './text-code.ts';

/** JSON with every other character escaped, since Hermes may have no TextEncoder. */
function asciiJson(value: unknown): string {
  const json = JSON.stringify(value ?? null).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  checkLimit('bytes of setup', json.length, REPLAY_LIMITS.setupBytes);
  return json;
}

/** The bytes of a `.pewpew` file. */
export function encodeReplay(replay: Replay): Uint8Array {
  checkLimit('ticks', replay.ticks, REPLAY_LIMITS.ticks);
  checkLimit('commands once unpacked', replay.commands.length / 2, REPLAY_LIMITS.commands);
  if (replay.checkpoints.length !== Math.floor(replay.ticks / replay.checkpointTicks)) {
    throw malformed('it lacks checkpoints, as when a recording misses the start of its run');
  }
  const writer = new BitWriter();
  writer.text(asciiJson(replay.game));
  writer.fixed(replay.rulesVersion, 16);
  writer.text(asciiJson(replay.setup));
  writer.text(asciiJson(replay.assists));
  writer.text(asciiJson(replay.score));
  writer.fixed(replay.ticks, 32);
  writer.fixed(replay.checkpointTicks, 32);
  for (const hash of replay.checkpoints) writer.fixed(hash, 32);
  writer.fixed(replay.finalHash, 32);
  writeCommands(writer, replay.commands);
  return seal(writer.finish());
}

/** The same bytes as text that fits in a link's fragment. */
export function encodeReplayCode(replay: Replay): string {
  return bytesToCode(encodeReplay(replay));
}

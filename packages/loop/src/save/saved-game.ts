import { hashState, restore, snapshot, type RealtimeSpec, type Sim } from '../core/index.ts';
import type { Recording } from '../core/recorder.ts';
import { setupOf, startReplay } from '../replay/cursor.ts';
import { decodeReplay, encodeReplayCode, verifyReplay, type Replay } from '../replay/index.ts';
import { buildReplay } from '../replay/record.ts';

/** A game at one tick: the input log that leads there, and the state, so it need not be re-run. */
export interface SavedGame<Setup> {
  readonly setup: Setup;
  readonly replay: Replay;
  readonly snapshot: Uint8Array;
}

export function saveGame<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  setup: Setup,
  sim: World,
  recording: Recording,
): SavedGame<Setup> {
  const replay = buildReplay(spec, setup, sim, recording);
  return { setup, replay, snapshot: (spec.snapshot ?? snapshot)(sim) };
}

/** A game at tick 0. */
export function newGame<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  setup: Setup,
): SavedGame<Setup> {
  return saveGame(spec, setup, spec.createSim(setup), { commands: [], checkpoints: [] });
}

/** A new world in the saved state. */
export function loadSim<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  game: Pick<SavedGame<Setup>, 'setup' | 'snapshot'>,
): World {
  const sim = spec.createSim(game.setup);
  (spec.restore ?? restore)(sim, game.snapshot);
  return sim;
}

/** A copy of the saved input log, for play to add to. */
export function recordingOf({ replay }: SavedGame<unknown>): Recording {
  return { commands: Array.from(replay.commands), checkpoints: Array.from(replay.checkpoints) };
}

/** A replay code, a full stop, and the snapshot in hex. */
export function encodeSave(game: SavedGame<unknown>): string {
  const hex = Array.from(game.snapshot, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return `${encodeReplayCode(game.replay)}.${hex}`;
}

function restoresTrue<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  replay: Replay,
  bytes: Uint8Array,
): boolean {
  const sim = startReplay(spec, replay);
  try {
    (spec.restore ?? restore)(sim, bytes);
  } catch {
    return false;
  }
  return hashState(sim) === replay.finalHash;
}

/** A damaged snapshot is rebuilt from the input log. A damaged log throws a `ReplayError`. */
export function decodeSave<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  text: string,
): SavedGame<Setup> {
  const [code, hex = ''] = text.split('.', 2);
  const replay = decodeReplay(code);
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return {
    setup: setupOf(spec, replay),
    replay,
    snapshot: restoresTrue(spec, replay, bytes)
      ? bytes
      : (spec.snapshot ?? snapshot)(verifyReplay(spec, replay)),
  };
}

import { loadSim, type SavedGame } from '@pewpew/loop/save';
import { buildTracks, type Phase, type Track } from '@pewpew/loop/turns';
import { EVENT_BOUNCE, EVENT_CELL_HIT, EVENT_LAND, EVENT_LAUNCH } from './sim/rules.ts';
import type { Setup } from './sim/world.ts';
import { spec } from './game-spec.ts';

const SLIDE_MS = 280;

export interface Table {
  readonly cells: readonly number[];
  readonly launcherX: number;
  readonly balls: number;
}

/** All that the picture needs of one move, as plain data: the flight, then the rows' slide. */
export interface Show {
  readonly before: Table;
  readonly after: Table;
  readonly tracks: readonly Track[];
  /** For each cell, the times at which it is hit. */
  readonly hitsAtMs: readonly (readonly number[])[];
  readonly flightMs: number;
  readonly durationMs: number;
}

function tableOf(game: SavedGame<Setup>): Table {
  const { board, launcher } = loadSim(spec, game);
  return { cells: Array.from(board.cells), launcherX: launcher.x[0], balls: launcher.balls[0] };
}

/** A game at rest. */
export function stillOf(game: SavedGame<Setup>): Show {
  const table = tableOf(game);
  return { before: table, after: table, tracks: [], hitsAtMs: [], flightMs: 0, durationMs: 0 };
}

export function showOf(game: SavedGame<Setup>, phase: Phase<Setup>): Show {
  const before = tableOf(game);
  const hitsAtMs = before.cells.map((): number[] => []);
  for (const { kind, value, atMs } of phase.events) {
    if (kind === EVENT_CELL_HIT) hitsAtMs[value].push(atMs);
  }
  return {
    before,
    after: tableOf(phase.game),
    tracks: buildTracks(phase.events, [EVENT_LAUNCH, EVENT_BOUNCE, EVENT_LAND]),
    hitsAtMs,
    flightMs: phase.durationMs,
    durationMs: phase.durationMs + SLIDE_MS,
  };
}

'worklet';

import type { SharedValue } from 'react-native-reanimated';
import { scheduleOnRN } from 'react-native-worklets';
import {
  advanceClock,
  clearEvents,
  clockAlpha,
  createClock,
  readEvents,
  resetClock,
  restore,
  snapshot,
  type Clock,
  type GameEvent,
  type Hud,
  type RealtimeSpec,
  type Sim,
} from '../core/index.ts';
import {
  createRecorder,
  drainRecorder,
  needsDraining,
  stepAndRecord,
  type Recorder,
  type Recording,
} from '../core/recorder.ts';

/** What a canvas draws: a scene, and how far it is from the previous tick to the latest. */
export interface Frame<Scene> {
  readonly scene: Scene;
  readonly alpha: number;
}

interface LoopState<World extends Sim> extends Frame<World> {
  readonly runId: number;
  readonly clock: Clock;
  readonly recorder: Recorder;
  alpha: number;
  isRunning: boolean;
}

/** A worklet. `workMs` is the time the loop took, drawing aside. */
export type FrameTimeHook = (frameMs: number, ticks: number, workMs: number) => void;

export interface Progress {
  readonly hud: Hud;
  readonly isOver: boolean;
  readonly isWon: boolean;
}

/** All that one frame has to tell the JS thread. */
export interface Batch extends Progress {
  readonly runId: number;
  readonly events: readonly GameEvent[];
  /** The input log since it was last sent. */
  readonly recording: Recording | null;
  /** Present at a save point. */
  readonly snapshot: Uint8Array | null;
}

/** All that the UI thread is given of a loop. */
export interface LoopLink<World extends Sim, Setup> {
  readonly spec: RealtimeSpec<World, Setup>;
  /** Never read on the JS thread, which would copy the whole world. */
  readonly state: SharedValue<LoopState<World> | null>;
  readonly command: SharedValue<number>;
  readonly hooks: SharedValue<{ readonly onFrameTime?: FrameTimeHook }>;
  readonly deliver: (batch: Batch) => void;
  readonly report: (runId: number, message: string, stack: string | undefined) => void;
}

const NO_EVENTS: readonly GameEvent[] = [];

export function progressOf<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  sim: World,
): Progress {
  const isOver = spec.isOver(sim);
  return {
    hud: spec.hud?.(sim) ?? (spec.score ? { Score: spec.score(sim) } : {}),
    isOver,
    isWon: isOver && (spec.isWon?.(sim) ?? false),
  };
}

function drainQueue(sim: Sim): readonly GameEvent[] {
  if (sim.events.count[0] === 0) return NO_EVENTS;
  const events = readEvents(sim.events);
  clearEvents(sim.events);
  return events;
}

function hasSavePoint<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  events: readonly GameEvent[],
): boolean {
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (spec.isSavePoint?.(event) ?? spec.savePoints?.includes(event.kind)) return true;
  }
  return false;
}

/** Crosses to the JS thread at most once, and not at all if there is nothing to tell. */
function flush<World extends Sim, Setup>(
  link: LoopLink<World, Setup>,
  state: LoopState<World>,
): void {
  const { spec } = link;
  const { scene: sim, recorder } = state;
  const events = (spec.drainEvents ?? drainQueue)(sim);
  const isSaving = !state.isRunning || hasSavePoint(spec, events);
  const isDraining = isSaving || needsDraining(recorder);
  if (events.length === 0 && !isDraining) return;
  const { hud, isOver, isWon } = progressOf(spec, sim);
  scheduleOnRN(link.deliver, {
    runId: state.runId,
    hud,
    isOver,
    isWon,
    events,
    recording: isDraining ? drainRecorder(recorder, { commands: [], checkpoints: [] }) : null,
    snapshot: isSaving ? (spec.snapshot ?? snapshot)(sim) : null,
  });
}

/** Stops without saving, since a throw may have left the state in the middle of a tick. */
function haltAndReport<World extends Sim, Setup>(
  link: LoopLink<World, Setup>,
  runId: number,
  thrown: unknown,
): void {
  const state = link.state.get();
  if (state !== null) state.isRunning = false;
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  scheduleOnRN(link.report, runId, error.message, error.stack);
}

/** Creates the world here, since a typed array that crossed runtimes would be a loose copy. */
export function loadLoop<World extends Sim, Setup>(
  link: LoopLink<World, Setup>,
  runId: number,
  setup: Setup,
  bytes: Uint8Array,
): void {
  try {
    const { spec } = link;
    const scene = spec.createSim(setup);
    (spec.restore ?? restore)(scene, bytes);
    const clock = createClock(spec);
    const recorder = createRecorder(spec);
    link.state.set({ runId, scene, alpha: 1, clock, recorder, isRunning: false });
  } catch (error) {
    link.state.set(null);
    haltAndReport(link, runId, error);
  }
}

export function resumeLoop<World extends Sim, Setup>(link: LoopLink<World, Setup>): void {
  const state = link.state.get();
  if (state === null || link.spec.isOver(state.scene)) return;
  resetClock(state.clock);
  state.isRunning = true;
}

/** Stops and saves. */
export function pauseLoop<World extends Sim, Setup>(link: LoopLink<World, Setup>): void {
  const state = link.state.get();
  if (state === null || !state.isRunning) return;
  try {
    state.isRunning = false;
    flush(link, state);
  } catch (error) {
    haltAndReport(link, state.runId, error);
  }
}

/** All of a frame's work. It never throws: an error halts the loop and goes to the JS thread. */
export function runLoopFrame<World extends Sim, Setup>(
  link: LoopLink<World, Setup>,
  frameMs: number | null,
): void {
  const state = link.state.get();
  if (state === null || !state.isRunning) return;
  try {
    const { spec } = link;
    const { onFrameTime } = link.hooks.get();
    const startedMs = onFrameTime ? performance.now() : 0;
    const command = link.command.get();
    const ticks = advanceClock(state.clock, frameMs);
    for (let tick = 0; tick < ticks; tick++) {
      stepAndRecord(spec, state.scene, state.recorder, command);
    }
    state.isRunning = !spec.isOver(state.scene);
    state.alpha = clockAlpha(state.clock);
    flush(link, state);
    link.state.modify();
    if (onFrameTime && frameMs !== null) onFrameTime(frameMs, ticks, performance.now() - startedMs);
  } catch (error) {
    haltAndReport(link, state.runId, error);
  }
}

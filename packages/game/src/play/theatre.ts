import {
  advanceClock,
  clearEvents,
  clockAlpha,
  createClock,
  eventKind,
  eventValue,
  resetClock,
} from '@pewpew/loop';
import { createHapticMap, songFor, type HapticCue, type SoundEngine } from '../audio/index.ts';
import { createScene, resetScene, takeEvents, updateScene } from '../render/index.ts';
import { BossMode, pewpew, TICK_SECONDS } from '../sim/index.ts';
import { createGauges } from './gauges.ts';
import { FULL_SPEED, type Show } from './show.ts';

const TICK_MS = TICK_SECONDS * 1000;
/** Faster than this, a replay's effects would be one long noise. */
const FASTEST_HEARD_PERCENT = 200;
/** A frozen picture is drawn this many times after a change, which outlasts a resize, and then rests. */
const SETTLING_FRAMES = 20;

interface Renderer {
  draw(frameMs: number): void;
}

export interface Outputs {
  readonly sound: Pick<SoundEngine, 'update' | 'react' | 'setSong' | 'setPaused'>;
  readonly playHaptic: (cue: HapticCue) => void;
}

/** Runs one show at a time: clock, then ticks, then their events to scene, sound and HUD. */
export class Theatre {
  readonly scene = createScene();
  readonly gauges = createGauges();
  private readonly outputs: Outputs;
  private readonly clock = createClock(pewpew);
  private readonly hapticFor = createHapticMap();
  /** Ticks on stage so far, which space haptics out. */
  private ticks = 0;
  private show: Show | null = null;
  private renderer: Renderer | null = null;
  private settlingFrames = 0;

  constructor(outputs: Outputs) {
    this.outputs = outputs;
  }

  present(show: Show): void {
    if (show === this.show) return;
    this.show = show;
    this.cut();
  }

  /** With no renderer no tick runs, so nobody flies blind. */
  setRenderer(renderer: Renderer | null): void {
    this.renderer = renderer;
    resetClock(this.clock);
    this.redraw();
  }

  /** The world has jumped, so nothing of the last picture may linger. */
  cut(): void {
    resetScene(this.scene);
    resetClock(this.clock);
    this.redraw();
    if (this.show !== null) this.gauges.update(this.show.world, this.show.ghost());
  }

  /** Call when a frozen picture must be drawn again, as after a resize. */
  redraw(): void {
    this.settlingFrames = SETTLING_FRAMES;
  }

  /** Moves a frozen show on by one tick. */
  stepOnce(): void {
    const { show } = this;
    if (show === null || show.isOver()) return;
    this.tick(show);
    updateScene(this.scene, show.world, 1, TICK_MS, show.ghost());
    this.redraw();
  }

  /** `frameMs` may be anything, NaN included. */
  frame(frameMs: number): void {
    const { show, renderer, clock } = this;
    if (show === null || renderer === null) return;
    const speedPercent = show.speedPercent();
    const isFrozen = speedPercent === 0;
    if (isFrozen) resetClock(clock);
    const ticks = isFrozen ? 0 : advanceClock(clock, frameMs, speedPercent / FULL_SPEED);
    for (let count = 0; count < ticks && !show.isOver(); count++) this.tick(show);
    this.playMusic(show, isFrozen);
    if (isFrozen && this.settlingFrames === 0) return;
    if (isFrozen) this.settlingFrames -= 1;
    else this.settlingFrames = SETTLING_FRAMES;

    const alpha = isFrozen || show.isOver() ? 1 : clockAlpha(clock);
    const shownMs = !isFrozen && frameMs > 0 ? Math.min(frameMs, clock.maxFrameMs) : 0;
    updateScene(this.scene, show.world, alpha, shownMs, show.ghost());
    if (show.senses !== 'seen') this.gauges.update(show.world, show.ghost());
    renderer.draw(frameMs);
  }

  private tick(show: Show): void {
    const { world, senses } = show;
    const { sound, playHaptic } = this.outputs;
    show.step();
    // Whole, since on Hermes keeping a fraction allocates.
    const nowMs = Math.round(++this.ticks * TICK_MS);
    takeEvents(this.scene, world);
    const isHeard = senses !== 'seen' && show.speedPercent() <= FASTEST_HEARD_PERCENT;
    for (let index = 0; isHeard && index < world.events.count[0]; index++) {
      const kind = eventKind(world.events, index);
      const value = eventValue(world.events, index);
      sound.react(kind, value);
      const cue = senses === 'felt' ? this.hapticFor(kind, value, nowMs) : null;
      if (cue !== null) playHaptic(cue);
    }
    clearEvents(world.events);
  }

  private playMusic({ world }: Show, isFrozen: boolean): void {
    const { sound } = this.outputs;
    sound.setSong(songFor(world.level.tier, world.boss.mode[0] !== BossMode.absent));
    sound.setPaused(isFrozen);
    sound.update();
  }
}

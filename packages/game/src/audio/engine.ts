import { clamp } from '../sim/index.ts';
import type { SoundContext } from './context.ts';
import { createEffectPlayer, type EffectPlayer } from './effect-player.ts';
import type { EffectName } from './effects.ts';
import { createMixer, type Mixer } from './mixer.ts';
import { effectFor } from './reactions.ts';
import { createSequencer, hold, holdAtSection, isDue, scheduleAhead } from './sequencer.ts';
import type { Sequencer } from './sequencer.ts';
import { compileSong } from './song.ts';
import { SONGS, type SongName } from './songs/index.ts';

export type Cue = Extract<EffectName, 'tap' | 'count' | 'star' | 'medal' | 'ending'>;

export interface SoundEngine {
  /** The song, the pause and the volumes carry over. Resuming and closing it are the caller's. */
  setContext(context: SoundContext | null): void;
  /** Call it every frame. The music is scheduled from here, and runs out when frames stop. */
  update(): void;
  /** Takes one of the sim's events. */
  react(kind: number, value: number): void;
  /** `rung` climbs the song's scale, for the second star or the end of a count. */
  cue(name: Cue, rung?: number): void;
  /** Naming the song that is playing changes nothing. */
  setSong(name: SongName | null): void;
  /** Holds the song and cuts the effects short. Cues still play. */
  setPaused(isPaused: boolean): void;
  /** Each from 0 to 1. */
  setVolumes(music: number, effects: number): void;
  dispose(): void;
}

/** An effect starts this far ahead, so that the audio thread has not already passed its attack. */
const EFFECT_LEAD_SECONDS = 0.012;

interface Rig {
  readonly mixer: Mixer;
  readonly playEffect: EffectPlayer;
}

function toVolume(value: number): number {
  return clamp(value || 0, 0, 1);
}

class Engine implements SoundEngine {
  private readonly onError: ((error: unknown) => void) | undefined;
  // All compiled now, so that a boss's entrance costs no frame.
  private readonly sequencers = new Map(
    Object.entries(SONGS).map(([name, song]) => [name, createSequencer(compileSong(song))]),
  );
  private context: SoundContext | null = null;
  private rig: Rig | null = null;
  private sequencer: Sequencer | null = null;
  private tonic = [...this.sequencers.values()][0].score.tonic;
  private isPaused = false;
  private musicVolume = 1;
  private effectsVolume = 1;

  constructor(onError?: (error: unknown) => void) {
    this.onError = onError;
  }

  setContext(context: SoundContext | null): void {
    if (context === this.context) return;
    const { rig, sequencer } = this;
    this.context = context;
    this.rig = null;
    if (sequencer) hold(sequencer, Infinity);
    try {
      rig?.mixer.dispose();
    } catch {
      // A context that is closed or broken has nothing left to release.
    }
  }

  update(): void {
    const { context, sequencer } = this;
    if (!context) return;
    try {
      const now = context.currentTime;
      if (sequencer && !this.isPaused && this.musicVolume > 0 && isDue(sequencer, now)) {
        const rig = this.runningRig(context);
        // Building the rig takes time, so the clock is read again.
        if (rig) scheduleAhead(sequencer, context.currentTime, rig.mixer.music);
      }
      this.rig?.mixer.music.unplugSilent(now);
      this.rig?.mixer.effects.unplugSilent(now);
    } catch (error) {
      this.fail(error);
    }
  }

  react(kind: number, value: number): void {
    const name = effectFor(kind, value);
    if (name !== null && !this.isPaused) this.play(name, 0);
  }

  cue(name: Cue, rung = 0): void {
    this.play(name, Number.isFinite(rung) ? Math.max(0, Math.floor(rung)) : 0);
  }

  setSong(name: SongName | null): void {
    const next = name === null ? null : (this.sequencers.get(name) ?? null);
    if (next === this.sequencer) return;
    if (this.sequencer) holdAtSection(this.sequencer);
    this.sequencer = next;
    this.tonic = next?.score.tonic ?? this.tonic;
    this.withMixer(hushMusic);
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    if (isPaused) this.holdEverything();
  }

  setVolumes(music: number, effects: number): void {
    if (toVolume(music) === this.musicVolume && toVolume(effects) === this.effectsVolume) return;
    this.musicVolume = toVolume(music);
    this.effectsVolume = toVolume(effects);
    this.applyVolumes();
  }

  dispose(): void {
    this.setContext(null);
  }

  private holdEverything(): void {
    this.withMixer((mixer, now) => {
      if (this.sequencer) hold(this.sequencer, now);
      mixer.music.hush(now);
      mixer.effects.hush(now);
    });
  }

  private applyVolumes(): void {
    this.withMixer((mixer) => mixer.setVolumes(this.musicVolume, this.effectsVolume));
  }

  /** Null while the clock stands still: notes given to it then would all sound at once on resuming. */
  private runningRig(context: SoundContext): Rig | null {
    if (context.state !== 'running') return null;
    if (!this.rig) {
      const mixer = createMixer(context, this.musicVolume, this.effectsVolume);
      this.rig = { mixer, playEffect: createEffectPlayer(mixer) };
    }
    return this.rig;
  }

  private play(name: EffectName, rung: number): void {
    const { context } = this;
    if (!context || this.effectsVolume === 0) return;
    try {
      const rig = this.runningRig(context);
      rig?.playEffect(name, context.currentTime + EFFECT_LEAD_SECONDS, this.tonic, rung);
    } catch (error) {
      this.fail(error);
    }
  }

  private withMixer(act: (mixer: Mixer, now: number) => void): void {
    try {
      if (this.context && this.rig) act(this.rig.mixer, this.context.currentTime);
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.setContext(null);
    this.onError?.(error);
  }
}

function hushMusic(mixer: Mixer, now: number): void {
  mixer.music.hush(now);
}

/** Silent until it has a context. If the context throws, it is dropped and `onError` is told. */
export function createSoundEngine(onError?: (error: unknown) => void): SoundEngine {
  return new Engine(onError);
}

import { bandpass, held, highpass, lowpass, slide, struck } from './patch.ts';
import type { Patch, Sound } from './patch.ts';

/** When it starts in seconds, its pitch in semitones, and for how long it is held. */
type PhraseNote = readonly [startSeconds: number, semitones: number, holdSeconds?: number];

/** Pitches count from the song's tonic, near middle C, so every effect is in the song's key. */
export interface Effect extends Sound {
  /** A repeat sooner than this is dropped: ten rocks in one tick are one crash, not a louder one. */
  readonly gapSeconds: number;
  /** Without one, the effect is a single note on the tonic. */
  readonly phrase?: readonly PhraseNote[];
  /** Semitones and velocity, taken in turn, so that a frequent effect is never the same twice running. */
  readonly turns?: readonly (readonly [semitones: number, velocity: number])[];
  /** The music steps back for this long. */
  readonly duckSeconds?: number;
}

// Seven turns against the songs' bars of sixteen, so the gun never locks into a loop with them.
// prettier-ignore
const GUN_TURNS = [[0, 1], [0, 0.7], [-5, 0.85], [0, 0.75], [-2, 0.9], [0, 0.65], [-5, 0.8]] as const;
// prettier-ignore
const IMPACT_TURNS = [[0, 1], [3, 0.85], [-2, 0.95], [5, 0.8], [-5, 0.9]] as const;

// prettier-ignore
const GLASS: readonly Patch[] = [
  { wave: 'sine',     gain: 0.17,  transpose: 12, envelope: struck(0.7) },
  { wave: 'triangle', gain: 0.055, transpose: 24, envelope: struck(0.25) },
];

// prettier-ignore
const BRASS: readonly Patch[] = [
  { wave: 'saw',    gain: 0.085, transpose: 0.06,  pan: -0.4, envelope: held(0.015, 0.6, 0.6, 0.6), filter: lowpass(5000, 2200, 0.6) },
  { wave: 'square', gain: 0.065, transpose: -0.06, pan: 0.4,  envelope: held(0.015, 0.6, 0.6, 0.6), filter: lowpass(4000, 1800, 0.6) },
];

/** A burst of darkening noise over a falling thump. */
// prettier-ignore
function blast(gain: number, seconds: number, brightHz: number, thump: number): Patch[] {
  return [
    { wave: 'noise',    gain,             envelope: struck(seconds),       filter: lowpass(brightHz, 260, seconds * 1.4, 2) },
    { wave: 'triangle', gain: gain * 0.6, envelope: struck(seconds * 0.8), sweep: slide(thump + 17, thump - 5, seconds * 0.7) },
  ];
}

// prettier-ignore
const TABLE = {
  // The guns never stop, so they are short and soft, and keep out of the 2 to 5 kHz where the ear tires.
  blaster: { voices: 2, gapSeconds: 0.05, turns: GUN_TURNS, layers: [
    { wave: 'triangle', gain: 0.13, envelope: struck(0.13), sweep: slide(19, 0, 0.11), filter: lowpass(1700) }] },
  spread: { voices: 2, gapSeconds: 0.05, turns: GUN_TURNS, layers: [
    { wave: 'triangle', gain: 0.11, pan: -0.5, envelope: struck(0.16), sweep: slide(17, -5, 0.14), filter: lowpass(1700) },
    { wave: 'triangle', gain: 0.11, pan: 0.5,  envelope: struck(0.16, 0.012), sweep: slide(22, 0, 0.14), filter: lowpass(1700) }] },
  lance: { voices: 2, gapSeconds: 0.05, turns: GUN_TURNS, layers: [
    { wave: 'saw', gain: 0.098, envelope: struck(0.3), sweep: slide(14, -12, 0.22), filter: lowpass(1900, 450, 0.35, 4) }] },
  seeker: { voices: 2, gapSeconds: 0.05, turns: GUN_TURNS, layers: [
    { wave: 'noise', gain: 0.28, envelope: struck(0.25, 0.03), filter: bandpass(450, 1200, 0.4, 3) },
    { wave: 'sine',  gain: 0.084, envelope: struck(0.2), sweep: slide(-12, 7, 0.3) }] },

  hit: { voices: 2, gapSeconds: 0.05, turns: IMPACT_TURNS, layers: [
    { wave: 'square', gain: 0.13, envelope: struck(0.09), sweep: slide(7, -12, 0.06), filter: lowpass(2600, 800, 0.1, 3) }] },
  deflect: { voices: 2, gapSeconds: 0.07, turns: IMPACT_TURNS, layers: [
    { wave: 'sine', gain: 0.075, transpose: 19,   envelope: struck(0.14) },
    { wave: 'sine', gain: 0.038, transpose: 29.6, envelope: struck(0.07) }] },
  pop:  { voices: 3, gapSeconds: 0.04, turns: IMPACT_TURNS, layers: blast(0.28, 0.26, 5200, -12) },
  boom: { voices: 2, gapSeconds: 0.06, turns: IMPACT_TURNS, layers: blast(0.34, 0.7, 3800, -24) },
  zap:  { voices: 2, gapSeconds: 0.05, turns: IMPACT_TURNS, layers: [
    { wave: 'noise',  gain: 0.26, envelope: struck(0.4),  filter: lowpass(6500, 400, 0.5, 5) },
    { wave: 'square', gain: 0.07, envelope: struck(0.35), sweep: slide(24, -17, 0.45), filter: lowpass(3000) }] },

  crystal: { voices: 4, gapSeconds: 0.03, layers: GLASS },
  graze: { voices: 2, gapSeconds: 0.08, layers: [
    { wave: 'noise', gain: 0.45, envelope: struck(0.2, 0.025), filter: bandpass(1400, 5200, 0.3, 4) },
    { wave: 'sine',  gain: 0.075, envelope: struck(0.2, 0.02),  sweep: slide(17, 24, 0.2) }] },
  multiplier: { voices: 3, gapSeconds: 0.2, phrase: [[0.08, 7], [0.15, 12], [0.22, 19]], layers: [
    { wave: 'square', gain: 0.07, envelope: struck(0.4), filter: lowpass(4200, 1500, 0.4) }] },
  weapon: { voices: 3, gapSeconds: 0.2, phrase: [[0, -5], [0.05, 0], [0.1, 3], [0.15, 7], [0.2, 12], [0.25, 15], [0.3, 19]], layers: [
    { wave: 'saw', gain: 0.15, envelope: struck(0.35), filter: lowpass(5200, 1200, 0.35, 4) }] },
  shield: { voices: 3, gapSeconds: 0.2, phrase: [[0, 3], [0.07, 10], [0.14, 15]], layers: [
    { wave: 'triangle', gain: 0.16, envelope: struck(1, 0.04), sweep: slide(-7, 0, 0.2) }] },
  shieldBreak: { voices: 3, gapSeconds: 0.2, duckSeconds: 0.15, phrase: [[0, 22], [0.05, 15], [0.11, 6]], layers: [
    { wave: 'noise',  gain: 0.13, envelope: struck(0.45), filter: highpass(4500, 1200, 0.5) },
    { wave: 'square', gain: 0.1,  envelope: struck(0.4),  sweep: slide(0, -7, 0.9), filter: lowpass(4000) }] },
  lifeLost: { voices: 1, gapSeconds: 0.2, duckSeconds: 0.35, layers: [
    ...blast(0.36, 1.1, 6000, -24),
    { wave: 'saw', gain: 0.15, envelope: struck(1), sweep: slide(13, -18, 1.4), filter: lowpass(3200, 500, 1.4, 6) }] },

  enemyFire: { voices: 2, gapSeconds: 0.09, layers: [
    { wave: 'square', gain: 0.091, envelope: struck(0.2), sweep: slide(-6, 6, 0.2), filter: lowpass(1900, 900, 0.2, 4) }] },
  pull: { voices: 1, gapSeconds: 0.7, layers: [
    { wave: 'saw', gain: 0.11, envelope: struck(1.3, 0.2), sweep: slide(-5, -19, 2), filter: lowpass(1300, 250, 2.2, 8) }] },

  bossEnter: { voices: 2, gapSeconds: 1, duckSeconds: 1.6, phrase: [[0, -12, 0.4], [0.55, -12, 0.4], [1.1, -11, 0.9]], layers: [
    { wave: 'saw', gain: 0.2,  pan: -0.3, envelope: held(0.05, 1, 0.8, 0.5), sweep: slide(-3, 0, 0.3), filter: lowpass(500, 2000, 0.8, 5) },
    { wave: 'saw', gain: 0.16, pan: 0.3,  envelope: held(0.05, 1, 0.8, 0.5), transpose: 7.1, filter: lowpass(500, 2000, 0.8, 5) }] },
  bossWarning: { voices: 1, gapSeconds: 0.3, layers: [
    { wave: 'saw', gain: 0.085, envelope: struck(0.3, 0.5), sweep: slide(-5, 19, 2), filter: lowpass(700, 3400, 1.6, 7) }] },
  bossVolley: { voices: 2, gapSeconds: 0.09, turns: IMPACT_TURNS, layers: [
    { wave: 'saw', gain: 0.17, envelope: struck(0.3), sweep: slide(10, -19, 0.25), filter: lowpass(3000, 500, 0.35, 5) }] },
  bossPhase: { voices: 1, gapSeconds: 0.5, duckSeconds: 0.4, layers: [
    ...blast(0.36, 1.2, 4500, -24),
    { wave: 'saw', gain: 0.12, envelope: struck(1, 0.25), sweep: slide(-24, 0, 1.5), filter: lowpass(600, 2600, 1.2, 6) }] },
  bossDeath: { voices: 3, gapSeconds: 1, duckSeconds: 1.6, phrase: [[0, 3], [0.17, 8], [0.31, 0], [0.52, 5], [0.8, -4]], layers: blast(0.34, 1.7, 6000, -24) },

  // The fanfares are in the relative major, three semitones up.
  won: { voices: 4, gapSeconds: 1, duckSeconds: 1.3, layers: BRASS, phrase: [
    [0.1, -2, 0.08], [0.21, 3, 0.08], [0.32, 7, 0.08], [0.43, 10, 0.16], [0.65, 7, 0.08], [0.76, 15, 0.6], [0.76, 10, 0.6], [0.76, 7, 0.6]] },
  lost: { voices: 2, gapSeconds: 1, duckSeconds: 1, phrase: [[0.3, 7], [0.46, 3], [0.62, 2], [0.8, 0]], layers: [
    { wave: 'triangle', gain: 0.2, envelope: struck(0.9, 0.015), sweep: slide(0, -0.6, 2) }] },

  tap: { voices: 2, gapSeconds: 0.03, layers: [
    { wave: 'triangle', gain: 0.24, envelope: struck(0.13), sweep: slide(5, 12, 0.05) }] },
  count: { voices: 2, gapSeconds: 0.055, layers: [
    { wave: 'triangle', gain: 0.15, transpose: 12, envelope: struck(0.08) }] },
  star: { voices: 4, gapSeconds: 0.08, phrase: [[0, 3], [0.06, 10]], layers: GLASS },
  medal: { voices: 5, gapSeconds: 0.5, duckSeconds: 0.8, layers: GLASS, phrase: [
    [0, 3], [0.07, 7], [0.14, 10], [0.21, 15], [0.35, 10], [0.42, 15], [0.49, 19], [0.56, 22]] },
  ending: { voices: 5, gapSeconds: 5, duckSeconds: 5, layers: BRASS, phrase: [
    [0, -2, 0.12], [0.18, 3, 0.12], [0.36, 7, 0.12],
    [0.54, 10, 0.6], [0.54, 3, 0.6], [0.54, -9, 0.6],  [1.26, 7, 0.12], [1.44, 10, 0.12],
    [1.62, 11, 0.6], [1.62, 6, 0.6], [1.62, -13, 0.6], [2.34, 15, 0.25],
    [2.7, 17, 0.6],  [2.7, 8, 0.6],  [2.7, -11, 0.6],  [3.42, 13, 0.12], [3.6, 17, 0.12],
    [3.78, 19, 1.4], [3.78, 15, 1.4], [3.78, 10, 1.4], [3.78, -9, 1.4]] },
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof TABLE;

export const EFFECTS: Readonly<Record<EffectName, Effect>> = TABLE;

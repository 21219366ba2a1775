export type { SoundContext } from './context.ts';
export { createSoundEngine, type Cue, type SoundEngine } from './engine.ts';
export { createHapticMap, type HapticCue } from './haptics.ts';
export { songFor, type SongName } from './songs/index.ts';

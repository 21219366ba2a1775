// What the figures use of the game beyond its public surface.
export { createEffectPlayer } from '../../../packages/game/src/audio/effect-player.ts';
export { EFFECTS, type EffectName } from '../../../packages/game/src/audio/effects.ts';
export { INSTRUMENTS } from '../../../packages/game/src/audio/instruments.ts';
export { createMixer, type Mixer } from '../../../packages/game/src/audio/mixer.ts';
export { createNoise } from '../../../packages/game/src/audio/noise.ts';
export { soundingSeconds, type Patch, type Sound } from '../../../packages/game/src/audio/patch.ts';
export { effectFor } from '../../../packages/game/src/audio/reactions.ts';
export {
  createSequencer,
  LOOK_AHEAD_SECONDS,
  placeOf,
  scheduleAhead,
} from '../../../packages/game/src/audio/sequencer.ts';
export { compileSong, type Note, type Score } from '../../../packages/game/src/audio/song.ts';
export { SONGS } from '../../../packages/game/src/audio/songs/index.ts';
export { createVoicePool, type VoicePool } from '../../../packages/game/src/audio/voice-pool.ts';
export { blur } from '../../../packages/game/src/bot/human.ts';
export { createSight, look } from '../../../packages/game/src/bot/sight.ts';
export { createControls } from '../../../packages/game/src/play/controls.ts';
export { FULL_SPEED, type Show } from '../../../packages/game/src/play/show.ts';
export { PIPELINES } from '../../../packages/game/src/render/layout.ts';
export { copiesOf } from '../../../packages/game/src/save/copies.ts';
export { KEYS } from '../../../packages/game/src/save/storage.ts';
export { addBody, removeBody } from '../../../packages/game/src/sim/pool.ts';
export { beginTick } from '../../../packages/game/src/sim/stages/begin-tick.ts';
export { boss } from '../../../packages/game/src/sim/stages/boss.ts';
export { collide } from '../../../packages/game/src/sim/stages/collide.ts';
export { despawn } from '../../../packages/game/src/sim/stages/despawn.ts';
export { drones } from '../../../packages/game/src/sim/stages/drones.ts';
export { fire } from '../../../packages/game/src/sim/stages/fire.ts';
export { integrate } from '../../../packages/game/src/sim/stages/integrate.ts';
export { outcome } from '../../../packages/game/src/sim/stages/outcome.ts';
export { scroll } from '../../../packages/game/src/sim/stages/scroll.ts';
export { spawn } from '../../../packages/game/src/sim/stages/spawn.ts';
export { steer } from '../../../packages/game/src/sim/stages/steer.ts';
export { MAX_SPEED_CHANGE, RELEASED_DRAG } from '../../../packages/game/src/sim/steering.ts';

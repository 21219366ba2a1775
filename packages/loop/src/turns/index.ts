export { simulatePhase, undoMove, type Phase, type TimedEvent, type TurnSpec } from './phase.ts';
export { buildTracks, sampleTrack, type Track } from './tracks.ts';

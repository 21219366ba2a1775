export { runLoopFrame, type Frame } from './frame.ts';
export { GameChrome } from './game-chrome.tsx';
export { usePalette, type Palette } from './palette.ts';
export { StickArea } from './stick-area.tsx';
export {
  useGameLoop,
  type GameControls,
  type GameLoop,
  type LoopOptions,
} from './use-game-loop.ts';
export { useInterruptions } from './use-interruptions.ts';
export { useSaveSlot } from './use-save-slot.ts';
export { useTimeline } from './use-timeline.ts';

export type { Renderer } from './canvas/driver.ts';
export { GameCanvas } from './canvas/game-canvas.tsx';
// With no extension, a web bundler takes host.web.ts.
export { platform } from './host';
export { MAX_LINK_LENGTH, type Incoming } from './incoming.ts';
export type { ShareOutcome } from './platform.ts';

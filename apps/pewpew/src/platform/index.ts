export { GameCanvas } from './canvas/game-canvas.tsx';
// With no extension, a web bundler takes host.web.ts.
export { platform } from './host';
export { MAX_LINK_LENGTH } from './incoming.ts';

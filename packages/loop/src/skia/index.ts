export { GameCanvas } from './game-canvas.tsx';
export { GameScreen, type GameProps } from './game-screen.tsx';
export { fitSurface, type Pen, type Surface } from './surface.ts';

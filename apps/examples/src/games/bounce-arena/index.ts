export { BounceArena } from './game-screen.tsx';

export { ArenaChase } from './game-screen.tsx';

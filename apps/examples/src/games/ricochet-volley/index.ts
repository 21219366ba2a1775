export { RicochetVolley } from './game-screen.tsx';

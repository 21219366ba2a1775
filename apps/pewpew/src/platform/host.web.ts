export { webPlatform as platform } from './web/index.ts';

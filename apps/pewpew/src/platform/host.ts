export { nativePlatform as platform } from './native/index.ts';

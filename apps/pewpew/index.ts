import { App } from './src/app.tsx';
import { platform } from './src/platform/index.ts';

platform.start(App);

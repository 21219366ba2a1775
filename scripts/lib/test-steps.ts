import { findChromium } from './chromium.ts';
import { succeeds, task, type Step } from './shell.ts';

/** Stops at once without a browser, since its software GPU also draws the pixel goldens. */
export function requireChromium(): void {
  try {
    findChromium();
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

export function testSteps(): Step[] {
  requireChromium();
  return [
    ['the proof', () => task('pewpew', 'verify')],
    ['engines', () => task('engines', '--npm-only')],
    ['unit tests', () => succeeds('vitest', ['run', '--project', 'unit'])],
    ['browser tests', () => succeeds('vitest', ['run', '--project', 'browser'])],
  ];
}

import { runSteps, succeeds, task } from '../lib/shell.ts';
import { requireChromium } from '../lib/test-steps.ts';

requireChromium();
await runSteps([
  ['every engine', () => task('engines')],
  ['release tests', () => succeeds('vitest', ['run', '--project', 'release'])],
]);

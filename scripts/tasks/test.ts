import { testSteps } from '../lib/test-steps.ts';
import { runSteps } from '../lib/shell.ts';

await runSteps(testSteps());

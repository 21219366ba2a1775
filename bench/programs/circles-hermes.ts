import { compareCircles } from './circles/compare.ts';
import { report } from './timing.ts';

report(compareCircles({}, ' Rapier is WebAssembly, which Hermes cannot run.'));

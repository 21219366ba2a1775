import { compareCircles } from './circles/compare.ts';
import { PHYSICS_ENGINES } from './circles/physics.ts';
import { report } from './timing.ts';

report(compareCircles(PHYSICS_ENGINES, ' Rapier is WebAssembly, which Hermes cannot run.'));

import { MAX_BODIES } from '@pewpew/game/sim';
import { createWorstFrame } from '../../packages/game/src/render/testing/crowd.fixture.ts';
import { amount, atMost } from '../figure.ts';
import { bareLoop } from './bare-loop.ts';
import { IS_HERMES, report, timeEach } from './timing.ts';

const STEPS_IN_FRAME = 4;

const { world, frame } = createWorstFrame();
const [frameMs, bareMs] = timeEach([frame, () => bareLoop(world, MAX_BODIES)]);

report([
  {
    work: "A frame's CPU work: 4 steps and the scene, with 512 bodies and all particles",
    measured: amount('frame', frameMs, 'ms'),
    beside: [amount('4 bare loops over 512 bodies', bareMs * STEPS_IN_FRAME, 'ms')],
    target: IS_HERMES ? atMost(frameMs, 2, ' ms') : undefined,
  },
]);

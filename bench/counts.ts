import { updateScene } from '@pewpew/game/render';
import { createWorld, LEVELS, MAX_BODIES } from '@pewpew/game/sim';
import { createWorstFrame, crowd } from '../packages/game/src/render/testing/crowd.fixture.ts';
import { runOnHermes } from '../scripts/engines/hermes.ts';
import { fromRoot } from '../scripts/lib/paths.ts';
import { amount, atMost, type Figure } from './figure.ts';

interface Allocation {
  readonly runs: readonly number[];
  readonly worstFrame: number;
  readonly planted: number;
}

export async function benchAllocation(): Promise<Figure[]> {
  const program = fromRoot('packages/game/src/render/testing/allocation.fixture.ts');
  const { runs, worstFrame, planted } = JSON.parse(await runOnHermes(program)) as Allocation;
  const bytes = runs.reduce((sum, run) => sum + run, worstFrame);
  return [
    {
      work: 'Allocation in clock, step and scene, over four whole runs and the fullest frame',
      engine: 'Hermes',
      measured: amount('in all', bytes, 'bytes'),
      beside: [amount('one planted array', planted, 'bytes')],
      target: atMost(bytes, 0, ' bytes'),
    },
  ];
}

export async function benchDraws(): Promise<Figure[]> {
  const { scene } = createWorstFrame();
  const [empty, full] = [false, true].map((isFull) => {
    const world = createWorld({ level: LEVELS[0] });
    if (isFull) crowd(world);
    updateScene(scene, world, 1, 0);
    return scene.drawCount;
  });
  return [
    {
      work: 'Draw calls in a frame',
      engine: 'any engine',
      measured: amount(`${MAX_BODIES} bodies of every kind but the bosses`, full, 'calls'),
      beside: [amount('no body', empty, 'calls')],
      target: atMost(full, 24, ' calls'),
    },
  ];
}

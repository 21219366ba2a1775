import { expect, it } from 'vitest';
import { runOnHermes } from '../../../../scripts/engines/hermes.ts';
import { fromRoot } from '../../../../scripts/lib/paths.ts';

it('clock, step and scene allocate nothing on Hermes, through whole levels and each boss', async () => {
  const program = fromRoot('packages/game/src/render/testing/allocation.fixture.ts');
  const { runs, worstFrame, planted } = JSON.parse(await runOnHermes(program));
  expect(runs).toEqual([0, 0, 0, 0]);
  expect(worstFrame).toBe(0);
  expect(planted).toBeGreaterThan(0);
});

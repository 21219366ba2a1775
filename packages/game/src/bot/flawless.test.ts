import { playRun } from '@pewpew/loop/replay';
import { expect, it } from 'vitest';
import { LEVELS, MAX_TICKS, pewpew, resultOf } from '../sim/index.ts';
import { searchFlawless } from './index.ts';

it('finds commands that, played straight through, take no hit and earn three stars', () => {
  const level = LEVELS[28];
  const commands = searchFlawless(level);
  const { sim } = playRun(pewpew, { level }, ({ tick }) => commands[tick[0]], MAX_TICKS);
  expect(resultOf(sim)).toMatchObject({ hits: 0, stars: 3, ticks: commands.length });
});

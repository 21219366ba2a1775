import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { findHermes, runOnHermes } from '../../../../scripts/engines/hermes.ts';

it('allocates nothing in a frame of play, with a ghost, on Hermes', async ({ skip }) => {
  skip(findHermes() === null, 'npm has no Hermes for this platform');
  const entry = fileURLToPath(new URL('allocation.fixture.ts', import.meta.url));
  const { bytes, ticks } = JSON.parse(await runOnHermes(entry));
  expect(ticks).toBeGreaterThan(600);
  expect(bytes).toBe(0);
});

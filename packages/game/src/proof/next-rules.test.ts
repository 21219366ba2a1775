import { resumeRun } from '@pewpew/loop/replay';
import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { createMemoryStorage, SaveStore } from '../save/index.ts';
import { LEVELS, RULES, specFor } from '../sim/index.ts';
import { checkFlawless, finish, flawlessReplay, openReplay, playBot } from './index.ts';

// The release after this one, with a slower gun, made as docs/extending.md says.
vi.mock(import('../sim/rules/rules.ts'), async (importOriginal) => {
  const { RULES: today, RULES_VERSIONS } = await importOriginal();
  const weapons = today.weapons.map((row) => ({ ...row, cooldownTicks: row.cooldownTicks + 1 }));
  const next = { ...today, version: today.version + 1, weapons };
  return { RULES: next, RULES_VERSIONS: [...RULES_VERSIONS, next] };
});

const read = (path) => readFileSync(new URL(path, import.meta.url));

describe('once the rules have another version', () => {
  it('a new run uses it, and an old replay still plays', () => {
    expect(finish(playBot(LEVELS[0])).toReplay().rulesVersion).toBe(RULES.version);
    const old = finish(openReplay(read('../../proofs/corpus/rules-1/win-warden.pewpew')));
    expect([old.replay.rulesVersion, old.result.won]).toEqual([1, true]);
  });

  it('a stored run plays, and the run in progress goes on', async () => {
    const stored = JSON.parse(read('../save/fixtures/storage-v1.json').toString());
    const store = await SaveStore.open(createMemoryStorage(new Map(Object.entries(stored))));
    const { recentRuns, runInProgress } = store.getState();
    expect(finish(openReplay(recentRuns[0].code)).result.ticks).toBe(30);
    expect(resumeRun(specFor(1), runInProgress.replay).sim.tick[0]).toBe(300);
  });

  it('an old flawless run no longer counts as a proof', () => {
    expect(flawlessReplay(1).rulesVersion).toBeLessThan(RULES.version);
    expect(finish(checkFlawless(1))).toMatch(/older rules/);
  });
});

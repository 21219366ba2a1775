import { formatHash } from '@pewpew/loop';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { RULES, RULES_VERSIONS } from '../sim/rules/rules.ts';
import { finish, openReplay } from './index.ts';

// Players' replays must play in every later release. If one of these fails, mend the code.
describe.each(RULES_VERSIONS)('the corpus of rules version $version', ({ version, ...tables }) => {
  const folder = new URL(`../../proofs/corpus/rules-${version}/`, import.meta.url);
  const results = JSON.parse(readFileSync(new URL('results.json', folder), 'utf8'));

  // Its levels are raced and edited under the current rules, and drawn with today's meshes.
  it.each(Object.keys(tables))('has no row of %s that was since moved or renamed', (table) => {
    const namesOf = (rows) => rows.map(({ name }) => name);
    expect(namesOf(RULES[table]).slice(0, tables[table].length)).toEqual(namesOf(tables[table]));
  });

  it.each(Object.keys(results))('still plays %s', (name) => {
    const { replay, result } = finish(openReplay(readFileSync(new URL(`${name}.pewpew`, folder))));
    const { won, ticks: steps, score, stars } = result;
    expect({ won, steps, score, stars, hash: formatHash(replay.finalHash) }).toEqual(results[name]);
    expect(won).toBe(name.startsWith('win-'));
  });
});

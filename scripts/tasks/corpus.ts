import { createPlayer, greedyBot, type Player } from '@pewpew/game/bot';
import { findDaily, finish } from '@pewpew/game/proof';
import { LEVELS, MAX_TICKS, pewpew, resultOf, RULES, type Setup } from '@pewpew/game/sim';
import { formatHash } from '@pewpew/loop';
import { encodeReplay, playRun } from '@pewpew/loop/replay';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../lib/paths.ts';

interface Entry {
  readonly setup: Setup;
  readonly player: Player;
  readonly ticks?: number;
  readonly assists?: Record<string, number>;
}

const level = (number: number): Setup => ({ level: LEVELS[number - 1] });

const ENTRIES: Readonly<Record<string, Entry>> = {
  'win-first-level': { setup: level(1), player: createPlayer('novice', 1) },
  'win-mines': { setup: level(16), player: createPlayer('regular', 1) },
  'win-every-drone': { setup: level(27), player: createPlayer('expert', 1) },
  'win-seeker': { setup: level(19), player: greedyBot },
  'win-warden': { setup: level(10), player: createPlayer('regular', 1) },
  'win-weaver': { setup: level(20), player: createPlayer('expert', 1) },
  'win-maw': { setup: level(30), player: greedyBot },
  'win-daily-slowed': {
    setup: { level: finish(findDaily('2027-01-01')).level },
    player: createPlayer('expert', 1),
    assists: { speedPercent: 70 },
  },
  'loss-idle': { setup: level(4), player: createPlayer('idle', 1) },
  'loss-wells': { setup: level(26), player: createPlayer('novice', 1) },
  'loss-maw-practice': {
    setup: { ...level(30), startAtBoss: true },
    player: createPlayer('novice', 1),
  },
  unfinished: { setup: level(12), player: createPlayer('regular', 1), ticks: 1000 },
};

const folder = fromRoot(`packages/game/proofs/corpus/rules-${RULES.version}`);
if (existsSync(folder)) {
  console.error(
    `${folder} exists. A released corpus is never recorded again: add a rules version.`,
  );
  process.exit(1);
}
mkdirSync(folder, { recursive: true });
const results = Object.entries(ENTRIES).map(([name, { setup, player, ticks, assists }]) => {
  const run = playRun(pewpew, setup, player, ticks ?? MAX_TICKS);
  const replay = run.toReplay(assists);
  const { won, score, stars } = resultOf(run.sim);
  writeFileSync(join(folder, `${name}.pewpew`), encodeReplay(replay));
  return [name, { won, steps: replay.ticks, score, stars, hash: formatHash(replay.finalHash) }];
});
writeFileSync(
  join(folder, 'results.json'),
  `${JSON.stringify(Object.fromEntries(results), null, 2)}\n`,
);
console.log(`Recorded ${results.length} replays in ${folder}`);

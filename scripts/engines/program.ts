import { findDaily, finish, openReplay, playTrial, selfTest } from '@pewpew/game/proof';
import { LEVELS } from '@pewpew/game/sim';
import { formatHash } from '@pewpew/loop';
import { exampleHashes } from '../../apps/examples/src/engine-proofs.ts';

// Every engine runs this one program, and must print the same results.

/** The bot's run of each level as V8 recorded it, put in by the bundler. */
declare const PROOF_CODES: readonly string[];

/** Opening a replay compares this engine's hash with the recorded one every 5 s of play. */
function replayed(code: string): string {
  try {
    return formatHash(finish(openReplay(code)).replay.finalHash);
  } catch (error) {
    return (error as Error).message;
  }
}

const results: Record<string, string> = {};
PROOF_CODES.forEach((code, index) => (results[`level ${index + 1}`] = replayed(code)));
results['flawless runs'] = finish(selfTest()).failures.join(' ') || 'ok';
for (const [game, hash] of Object.entries(exampleHashes())) results[game] = hash;
// The bots run on players' devices too, and a daily level is the same only if they agree.
results['daily level'] = formatHash(finish(findDaily('2027-01-01')).proof.finalHash);
results['novice bot'] = JSON.stringify(finish(playTrial(LEVELS[25], 'novice', 1, 0)));

console.log(JSON.stringify(results));

import { finish, openReplay } from '@pewpew/game/proof';
import { formatHash } from '@pewpew/loop';
import { encodeReplayCode, type Replay } from '@pewpew/loop/replay';
import { describeResult } from './output.ts';

interface ProofReport {
  readonly text: string;
  readonly json: {
    readonly won: boolean;
    readonly steps: number;
    readonly score: number;
    readonly stars: number;
    readonly hash: string;
    readonly code: string;
  };
}

/** Replays a proof from its own code, so that what is printed is what anyone can check. */
export function reportProof(proof: Replay): ProofReport {
  const code = encodeReplayCode(proof);
  const { result } = finish(openReplay(code));
  const { won, ticks: steps, score, stars } = result;
  const hash = formatHash(proof.finalHash);
  return {
    text: `Proof: the bot ${describeResult(result)}, hash ${hash}\n${code}`,
    json: { won, steps, score, stars, hash, code },
  };
}

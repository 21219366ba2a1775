import { EFFECTS, type Effect, type EffectName } from './effects.ts';
import type { Mixer } from './mixer.ts';

/** The minor pentatonic scale, which suits every chord of every song. */
const LADDER = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24];
/** A climb past the top goes on round this many of the highest rungs. */
const TOP_RUNGS = 4;
/** Crystals taken within this of each other climb the ladder. */
const CHAIN_SECONDS = 1.5;
const SINGLE_NOTE: NonNullable<Effect['phrase']> = [[0, 0]];
const NO_TURNS: NonNullable<Effect['turns']> = [[0, 1]];

export type EffectPlayer = (name: EffectName, time: number, tonic: number, rung: number) => void;

function semitonesAt(rung: number): number {
  const over = rung - LADDER.length;
  return LADDER[over < 0 ? rung : LADDER.length - TOP_RUNGS + (over % TOP_RUNGS)];
}

export function createEffectPlayer(mixer: Pick<Mixer, 'effects' | 'duck'>): EffectPlayer {
  const history = new Map<Effect, { lastTime: number; plays: number; chain: number }>();
  for (const effect of Object.values(EFFECTS)) {
    history.set(effect, { lastTime: -Infinity, plays: 0, chain: 0 });
  }

  return (name, time, tonic, rung) => {
    const effect = EFFECTS[name];
    const past = history.get(effect);
    if (!past || time - past.lastTime < effect.gapSeconds) return;
    past.chain = time - past.lastTime < CHAIN_SECONDS ? past.chain + 1 : 0;
    past.lastTime = time;

    const { phrase = SINGLE_NOTE, turns = NO_TURNS, duckSeconds } = effect;
    const turn = turns[past.plays++ % turns.length];
    const pitch = tonic + turn[0] + semitonesAt(name === 'crystal' ? past.chain : rung);
    for (let index = 0; index < phrase.length; index++) {
      const note = phrase[index];
      mixer.effects.play(effect, time + note[0], pitch + note[1], turn[1], note[2] ?? 0);
    }
    if (duckSeconds !== undefined) mixer.duck(time, duckSeconds);
  };
}

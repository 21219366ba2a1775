import { EventKind, Kind, Outcome, RULES } from '../sim/index.ts';

/** From the faintest to the most important. */
const CUES = ['selection', 'light', 'medium', 'heavy', 'warning', 'success', 'error'] as const;

export type HapticCue = (typeof CUES)[number];

/** After a cue, only a more important one is felt for this long. The motor needs the time. */
const QUIET_MS: Record<HapticCue, number> = {
  selection: 90,
  light: 90,
  medium: 150,
  heavy: 250,
  warning: 500,
  success: 500,
  error: 500,
};

/** Anything this wide is felt when it breaks. */
const HEAVY_RADIUS = RULES.bodies[Kind.boulder].radius;

// The gun and its hits are left out: they never stop, and would numb the hand to all the rest.
const FELT = new Map<number, (value: number) => HapticCue | null>([
  [EventKind.pickup, (kind) => (kind === Kind.crystal ? 'selection' : 'medium')],
  [EventKind.graze, () => 'light'],
  [EventKind.destroy, (kind) => (RULES.bodies[kind]?.radius >= HEAVY_RADIUS ? 'light' : null)],
  [EventKind.shieldBreak, () => 'medium'],
  [EventKind.lifeLost, () => 'heavy'],
  [EventKind.bossEnter, () => 'warning'],
  [EventKind.bossPhase, () => 'heavy'],
  [EventKind.decided, (outcome) => (outcome === Outcome.won ? 'success' : 'error')],
]);

/** Says what an event should feel like. It reads no clock and touches no device. */
export function createHapticMap(): (
  kind: number,
  value: number,
  nowMs: number,
) => HapticCue | null {
  let last: HapticCue = CUES[0];
  const lastMs = Float64Array.of(-Infinity);
  return (kind, value, nowMs) => {
    const cue = FELT.get(kind)?.(value) ?? null;
    if (cue === null) return null;
    const isBusy = nowMs >= lastMs[0] && nowMs - lastMs[0] < QUIET_MS[last];
    if (isBusy && CUES.indexOf(cue) <= CUES.indexOf(last)) return null;
    last = cue;
    lastMs[0] = nowMs;
    return cue;
  };
}

/** A run as data: enough to play it again, and to notice if it goes another way. */
export interface Replay {
  readonly game: string;
  readonly rulesVersion: number;
  /** The game's whole setup. It is unchecked until the spec's `parseSetup` has seen it. */
  readonly setup: unknown;
  /** Help the player had that does not change the rules, such as `{ speedPercent: 70 }`. */
  readonly assists: Readonly<Record<string, number>>;
  readonly ticks: number;
  /** What the file claims. Only playing it gives the true score. */
  readonly score: number;
  /** `(tick, command)` pairs, one for each change, the first at tick 0. */
  readonly commands: Int32Array;
  /** The state's hash after every `checkpointTicks` ticks. */
  readonly checkpointTicks: number;
  readonly checkpoints: Uint32Array;
  readonly finalHash: number;
}

export const REPLAY_LIMITS = {
  fileBytes: 1_048_576,
  /** A text code is a third longer than its file; the rest is room for wrapping and a message. */
  textLength: 4_194_304,
  setupBytes: 16_384,
  ticks: 4_194_304,
  /** Changes of command. Each unpacks to 8 bytes. */
  commands: 524_288,
} as const;

export type ReplayFault =
  | 'empty'
  | 'foreign'
  | 'cut'
  | 'altered'
  | 'newer'
  | 'limit'
  | 'malformed'
  | 'setup'
  | 'diverged'
  | 'score';

/** The only error that a bad replay causes. Its message is one line, fit to show a player. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';
  readonly fault: ReplayFault;

  constructor(fault: ReplayFault, message: string) {
    // A stranger's text can reach a message, and must not move a terminal's cursor.
    super(message.replace(/[^ -~\u00a0-\u2027\u2030-\uffff]+/g, ' '));
    this.fault = fault;
  }
}

export function malformed(what: string): ReplayError {
  return new ReplayError('malformed', `The replay is malformed: ${what}.`);
}

export function checkLimit(what: string, value: number, limit: number): void {
  if (value > limit) {
    throw new ReplayError('limit', `The replay has ${value} ${what}; the limit is ${limit}.`);
  }
}

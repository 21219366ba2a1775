import type { Replay } from '@pewpew/loop/replay';
import type { Best, RunOrigin } from '../save/index.ts';
import type { RunResult, Setup } from '../sim/index.ts';

export interface Ghost {
  /** Whose run it is, as the HUD names it. */
  readonly label: string;
  readonly replay: Replay;
}

/** One attempt at a level. A new attempt is a new object, which is how a retry is told from a resume. */
export interface Mission {
  readonly origin: RunOrigin;
  readonly setup: Setup;
  readonly ghost: Ghost | null;
  /** Where leaving it goes. */
  readonly from: Screen;
}

/** A screen that opens over another, which `back` returns to. */
export type Overlay =
  | { readonly name: 'settings' | 'replays' | 'daily' | 'lab' }
  | { readonly name: 'briefing'; readonly levelNumber: number }
  /** A link, code or file from outside, which is checked before it is shown. */
  | { readonly name: 'received'; readonly isLevel: boolean; readonly source: string | Uint8Array }
  | { readonly name: 'viewer'; readonly replay: Replay };

interface FinishedRun {
  readonly result: RunResult;
  readonly replay: Replay;
}

export type Screen =
  | { readonly name: 'title' | 'ending' }
  /** The map opens at this level. */
  | { readonly name: 'map'; readonly levelNumber: number }
  | { readonly name: 'play' | 'pause'; readonly mission: Mission }
  | ({
      readonly name: 'result';
      readonly mission: Mission;
      /** The record as it stood before this run, or null where none is kept or none was set. */
      readonly bestBefore: Best | null;
    } & FinishedRun)
  | (Overlay & { readonly from: Screen });

export type ScreenNamed<Name extends Screen['name']> = Screen & { readonly name: Name };

export type Action =
  | { readonly type: 'map' | 'pause' | 'resume' | 'retry' | 'next' | 'leave' | 'back' }
  | { readonly type: 'start'; readonly levelNumber: number; readonly ghost?: Ghost }
  | { readonly type: 'practise'; readonly levelNumber: number }
  | {
      readonly type: 'startDaily';
      readonly date: string;
      readonly setup: Setup;
      readonly ghost?: Ghost;
    }
  | { readonly type: 'startCustom'; readonly setup: Setup; readonly ghost?: Ghost }
  | ({ readonly type: 'finish' } & FinishedRun)
  | { readonly type: 'open'; readonly overlay: Overlay };

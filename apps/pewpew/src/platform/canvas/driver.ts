import {
  createGovernor,
  drawingSize,
  governFrame,
  resizeScene,
  type Backend,
  type Scene,
} from '@pewpew/game/render';
import type { Api, CanvasSize, OpenBackend } from './surface.ts';

/** WebGL2 gets several tries, since no context can be had just after a GPU reset. */
const TRIES: readonly Api[] = ['webgpu', 'webgl', 'webgl', 'webgl'];
const RETRY_DELAY_MS = 500;
/** A request for an adapter can hang for good on a bad driver. */
const OPEN_TIMEOUT_MS = 15_000;
/** A back end that drew this many frames was sound, and is rebuilt when it is lost. */
const SOUND_FRAMES = 300;

export interface Renderer {
  readonly name: Api;
  /** Draws the scene as it stands. It never throws. */
  draw(frameMs: number): void;
}

/** Each attempt needs a new surface. */
export interface Attempt {
  readonly id: number;
  readonly api: Api;
}

interface DriverListeners {
  onAttempt(attempt: Attempt | null): void;
  onRenderer(renderer: Renderer | null): void;
  onUnavailable(message: string | null): void;
  onFirstFrame(): void;
}

const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Keeps a back end running and sized, through every failure that can be survived. */
export class CanvasDriver {
  private readonly scene: Scene;
  private readonly listeners: DriverListeners;
  private readonly governor = createGovernor();
  private readonly reasons: Partial<Record<Api, string>> = {};
  private size: CanvasSize = { width: 1, height: 1, pixelRatio: 1 };
  private backend: Backend | null = null;
  private tryIndex = 0;
  private frames = 0;
  /** Rises whenever a back end is let go, so that its late news is ignored. */
  private turn = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(scene: Scene, listeners: DriverListeners) {
    this.scene = scene;
    this.listeners = listeners;
  }

  start(): void {
    this.attempt(0);
  }

  /** A GPU that was gone while the game was in the background may be back. */
  retryIfUnavailable(): void {
    if (this.tryIndex >= TRIES.length) this.start();
  }

  resize(size: CanvasSize): void {
    this.size = size;
    resizeScene(this.scene, size.width, size.height);
    try {
      this.fitBackend();
      // Resizing clears a canvas, and a paused game may draw no further frame.
      if (this.frames > 0) this.backend?.draw(this.scene);
    } catch (error) {
      this.fail(reasonOf(error));
    }
  }

  readonly connect = async (open: OpenBackend): Promise<void> => {
    this.stop();
    const { turn } = this;
    const fail = (reason: string): void => {
      if (turn === this.turn) this.fail(reason);
    };
    this.timer = setTimeout(() => fail('it did not start in time'), OPEN_TIMEOUT_MS);
    try {
      const backend = await open(fail);
      if (turn === this.turn) this.adopt(backend);
      else backend.destroy();
    } catch (error) {
      fail(reasonOf(error));
    }
  };

  stop(): void {
    const { backend } = this;
    this.turn++;
    this.frames = 0;
    this.backend = null;
    clearTimeout(this.timer);
    if (backend === null) return;
    this.listeners.onRenderer(null);
    try {
      backend.destroy();
    } catch {
      // A lost device may refuse even this.
    }
  }

  private adopt(backend: Backend): void {
    clearTimeout(this.timer);
    this.backend = backend;
    this.fitBackend();
    this.listeners.onUnavailable(null);
    this.listeners.onRenderer({ name: backend.name, draw: (ms) => this.draw(backend, ms) });
  }

  private draw(backend: Backend, frameMs: number): void {
    if (backend !== this.backend) return;
    try {
      if (governFrame(this.governor, frameMs)) this.fitBackend();
      backend.draw(this.scene);
      if (this.frames++ === 0) this.listeners.onFirstFrame();
    } catch (error) {
      this.fail(reasonOf(error));
    }
  }

  private fitBackend(): void {
    const { width, height, pixelRatio } = this.size;
    this.backend?.resize(...drawingSize(this.governor, width, height, pixelRatio));
  }

  private fail(reason: string): void {
    const api = TRIES[this.tryIndex];
    const next = this.frames >= SOUND_FRAMES ? TRIES.indexOf(api) : this.tryIndex + 1;
    this.reasons[api] = reason;
    this.stop();
    if (TRIES[next] === api) this.timer = setTimeout(() => this.attempt(next), RETRY_DELAY_MS);
    else this.attempt(next);
  }

  private attempt(tryIndex: number): void {
    this.tryIndex = tryIndex;
    if (tryIndex < TRIES.length) {
      this.listeners.onAttempt({ id: ++this.turn, api: TRIES[tryIndex] });
      return;
    }
    const { webgpu, webgl } = this.reasons;
    this.listeners.onAttempt(null);
    this.listeners.onUnavailable(
      `pewpew needs WebGPU or WebGL2, and neither works here (WebGPU: ${webgpu}; WebGL2: ${webgl}). ` +
        'Turn on hardware acceleration, or update your browser or system.',
    );
  }
}

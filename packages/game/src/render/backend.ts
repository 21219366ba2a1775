import type { Scene } from './scene/state.ts';

/** Puts a scene on a screen. It makes every GPU object once, and again only on a resize. */
export interface Backend {
  readonly name: 'webgpu' | 'webgl';
  draw(scene: Scene): void;
  resize(widthPixels: number, heightPixels: number): void;
  destroy(): void;
}

/** The back end can draw no more, and must be replaced. It is never called after `destroy`. */
export type OnLost = (reason: string) => void;

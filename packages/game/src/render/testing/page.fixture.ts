import { emit } from '@pewpew/loop';
import { commandToward, createWorld, EventKind, findBoss, step } from '../../sim/index.ts';
import type { Backend } from '../backend.ts';
import type { Scene } from '../scene/state.ts';
import { createWebGlBackend, WEBGL_ATTRIBUTES } from '../webgl/backend.ts';
import { createWebGpuBackend } from '../webgpu/backend.ts';
import { asExpoGl, type ExpoSurface } from './expo-gl.fixture.ts';
import { GALLERY, MOMENTS, place, sceneOf, show, testLevel } from './stage.fixture.ts';

// The browser's half of the picture tests. Pictures go back as PNG data URLs.

type Size = readonly [width: number, height: number, pixelRatio: number];

interface Screen {
  readonly canvas: HTMLCanvasElement;
  readonly backend: Backend;
}

function fail(reason: string): never {
  throw new Error(reason);
}

function openWebGl(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  return canvas.getContext('webgl2', WEBGL_ATTRIBUTES) ?? fail('No WebGL2.');
}

async function openScreen(name: Backend['name']): Promise<Screen> {
  const canvas = document.createElement('canvas');
  if (name === 'webgl')
    return { canvas, backend: createWebGlBackend({ gl: openWebGl(canvas), onLost: fail }) };
  const adapter = (await navigator.gpu.requestAdapter()) ?? fail('No WebGPU adapter.');
  const device = await adapter.requestDevice();
  device.onuncapturederror = ({ error }) => fail(error.message);
  const context = canvas.getContext('webgpu') ?? fail('No WebGPU context.');
  const format = navigator.gpu.getPreferredCanvasFormat();
  return { canvas, backend: createWebGpuBackend({ device, context, format, onLost: fail }) };
}

const screens: Partial<Record<Backend['name'], Screen>> = {};

async function paint(
  name: Backend['name'],
  [width, height, ratio]: Size,
  pose: (scene: Scene) => void,
): Promise<string> {
  const { canvas, backend } = (screens[name] ??= await openScreen(name));
  const scene = sceneOf(width, height);
  pose(scene);
  backend.resize(width * ratio, height * ratio);
  backend.draw(scene);
  return canvas.toDataURL();
}

const tools = {
  paintMoment(name: Backend['name'], size: Size, moment: keyof typeof MOMENTS): Promise<string> {
    return paint(name, size, MOMENTS[moment]);
  },

  /** The gallery's bodies of these kinds, standing still in a tier's sky. */
  paintKinds(size: Size, tier: number, kinds: readonly number[]): Promise<string> {
    const world = createWorld({ level: testLevel({ tier }) });
    for (const { kind, x, y } of GALLERY) if (kinds.includes(kind)) place(world, kind, x, y);
    return paint('webgl', size, (scene) => show(scene, world));
  },

  /** Draws the gallery twice on a phone's context, with `scale` of its width and height. */
  paintOnExpo(
    surface: ExpoSurface,
    [width, height]: Size,
    scale: number,
  ): { url: string; framesEnded: number; error: number } {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const gl = openWebGl(canvas);
    let framesEnded = 0;
    const backend = createWebGlBackend({
      gl: asExpoGl(gl, surface, () => framesEnded++),
      onLost: fail,
    });
    const scene = sceneOf(width, height);
    MOMENTS.gallery(scene);
    backend.resize(width * scale, height * scale);
    backend.draw(scene);
    backend.draw(scene);
    const url = canvas.toDataURL();
    backend.destroy();
    return { url, framesEnded, error: gl.getError() };
  },

  /** Resolves with the reason that the back end gives when its context is taken away. */
  loseWebGl(): Promise<string> {
    const gl = openWebGl(document.createElement('canvas'));
    return new Promise((onLost) => {
      createWebGlBackend({ gl, onLost });
      gl.getExtension('WEBGL_lose_context')?.loseContext();
    });
  },

  /** Each frame of a boss under constant fire, while an event that flashes comes ten times a second. */
  async filmBoss(size: Size, frames: number, flash: boolean): Promise<string[]> {
    const { canvas, backend } = (screens.webgl ??= await openScreen('webgl'));
    const world = createWorld({
      level: testLevel({ boss: 'warden', weapon: 'spread' }),
      startAtBoss: true,
    });
    const scene = sceneOf(size[0], size[1]);
    Object.assign(scene.options, { flash, shake: false });
    backend.resize(size[0] * size[2], size[1] * size[2]);
    return Array.from({ length: frames }, (_, frame) => {
      step(world, commandToward(world.bodies.x[findBoss(world)] ?? 0));
      if (frame % 6 === 0) emit(world, EventKind.lifeLost, 1, 0, -30);
      show(scene, world);
      backend.draw(scene);
      return canvas.toDataURL();
    });
  },
};

Object.assign(globalThis, { tools });

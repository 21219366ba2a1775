import { emit } from '@pewpew/loop';
import { commandToward, createWorld, EventKind, findBoss, Kind, step } from '../../sim/index.ts';
import type { Backend } from '../backend.ts';
import { toScreen } from '../scene/camera.ts';
import { updateScene } from '../scene/scene.ts';
import type { Scene } from '../scene/state.ts';
import { createWebGlBackend, WEBGL_ATTRIBUTES } from '../webgl/backend.ts';
import { createWebGpuBackend } from '../webgpu/backend.ts';
import { asExpoGl, type ExpoSurface } from './expo-gl.fixture.ts';
import { MOMENTS, place, sceneOf, show, testLevel } from './stage.fixture.ts';

// The browser's half of the picture tests. Pictures go back as PNG data URLs.

type Size = readonly [width: number, height: number, pixelRatio: number];

const LONE_Y = 6;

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

async function screenFor(name: Backend['name'], [width, height, ratio]: Size): Promise<Screen> {
  const screen = (screens[name] ??= await openScreen(name));
  screen.backend.resize(width * ratio, height * ratio);
  return screen;
}

async function paint(
  name: Backend['name'],
  size: Size,
  pose: (scene: Scene) => void,
): Promise<string> {
  const { canvas, backend } = await screenFor(name, size);
  const scene = sceneOf(size[0], size[1]);
  pose(scene);
  backend.draw(scene);
  return canvas.toDataURL();
}

const tools = {
  paintMoment(name: Backend['name'], size: Size, moment: keyof typeof MOMENTS): Promise<string> {
    return paint(name, size, MOMENTS[moment]);
  },

  paintEmpty(size: Size, tier: number): Promise<string> {
    return paint('webgl', size, (scene) =>
      show(scene, createWorld({ level: testLevel({ tier }) })),
    );
  },

  /** A rock that moved from `fromX` to `toX` in the last tick. */
  paintBetweenTicks(size: Size, fromX: number, toX: number, alpha: number): Promise<string> {
    return paint('webgl', size, (scene) => {
      const world = createWorld({ level: testLevel() });
      world.bodies.previousX[place(world, Kind.rock, toX, LONE_Y)] = fromX;
      updateScene(scene, world, alpha, 0);
    });
  },

  /** A square cut from around a lone body. Every kind stands on the same spot. */
  async paintAlone(size: Size, tier: number, kind: number, side: number): Promise<string> {
    const { canvas, backend } = await screenFor('webgl', size);
    const world = createWorld({ level: testLevel({ tier }) });
    const scene = sceneOf(size[0], size[1]);
    const centre = toScreen(scene, 0, LONE_Y);
    const patch = Object.assign(document.createElement('canvas'), { width: side, height: side });
    place(world, kind, 0, LONE_Y);
    show(scene, world);
    backend.draw(scene);
    const context = patch.getContext('2d', { willReadFrequently: true }) ?? fail('No 2D context.');
    context.drawImage(canvas, Math.round(side / 2 - centre.x), Math.round(side / 2 - centre.y));
    return patch.toDataURL();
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
    const { canvas, backend } = await screenFor('webgl', size);
    const world = createWorld({
      level: testLevel({ boss: 'warden', weapon: 'spread' }),
      startAtBoss: true,
    });
    const scene = sceneOf(size[0], size[1]);
    Object.assign(scene.options, { flash, shake: false });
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

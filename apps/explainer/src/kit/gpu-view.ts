import { createGovernor, createWebGlBackend, createWebGpuBackend } from '@pewpew/game/render';
import { drawingSize, governFrame, resizeScene, WEBGL_ATTRIBUTES } from '@pewpew/game/render';
import type { Backend, Scene } from '@pewpew/game/render';
import { div, h, withAttributes } from './dom.ts';
import { onFirstSight, prefersStillness } from './transport.ts';

type Open = (canvas: HTMLCanvasElement, onLost: () => void) => Promise<Backend | null>;

const openWebGpu: Open = async (canvas, onLost) => {
  const device = await (await navigator.gpu?.requestAdapter())?.requestDevice();
  const context = device && canvas.getContext('webgpu');
  if (!device || !context) return null;
  const format = navigator.gpu.getPreferredCanvasFormat();
  return createWebGpuBackend({ device, context, format, onLost });
};

const openWebGl: Open = async (canvas, onLost) => {
  const gl = canvas.getContext('webgl2', WEBGL_ATTRIBUTES);
  return gl && createWebGlBackend({ gl, onLost });
};

/** A phone takes a context away from a tab in the background, so WebGL2 gets more than one try. */
const BACKENDS = [openWebGpu, openWebGl, openWebGl, openWebGl];

export interface GpuView {
  readonly element: HTMLElement;
  draw(frameMs: number): void;
}

interface GpuListeners {
  /** The scene must be laid out and drawn again. */
  readonly onStale: () => void;
  /** Null once no back end is left to try. */
  readonly onBackend: (name: string | null) => void;
}

/** The real renderer, on WebGPU if that works and on WebGL2 if not. It starts when first seen. */
export function gpuView(scene: Scene, description: string, listeners: GpuListeners): GpuView {
  const element = withAttributes(div('picture gpu'), { role: 'img', 'aria-label': description });
  const governor = createGovernor();
  let backend: Backend | null = null;

  function fit(): void {
    const { clientWidth, clientHeight } = element;
    backend?.resize(...drawingSize(governor, clientWidth, clientHeight, devicePixelRatio));
  }

  async function open(index: number): Promise<void> {
    backend = null;
    if (index === BACKENDS.length) {
      element.replaceChildren(h('p', '', 'This browser offers neither WebGPU nor WebGL2.'));
      return listeners.onBackend(null);
    }
    // A canvas serves one API for life, so each try gets a new one.
    const canvas = h('canvas');
    backend = await BACKENDS[index](canvas, () => void open(index + 1)).catch(() => null);
    if (backend === null) return open(index + 1);
    element.replaceChildren(withAttributes(canvas, { 'data-backend': backend.name }));
    fit();
    listeners.onBackend(backend.name === 'webgpu' ? 'WebGPU' : 'WebGL2');
    listeners.onStale();
  }

  scene.options.flash = scene.options.shake = !prefersStillness();
  onFirstSight(element, () => void open(0));
  new ResizeObserver(() => {
    resizeScene(scene, element.clientWidth, element.clientHeight);
    fit();
    listeners.onStale();
  }).observe(element);
  return {
    element,
    draw(frameMs) {
      if (frameMs > 0 && governFrame(governor, frameMs)) fit();
      backend?.draw(scene);
    },
  };
}

import { createWebGpuBackend, type Backend } from '@pewpew/game/render';

export type Api = Backend['name'];

/** Starts a back end on a mounted surface. It may throw or reject. */
export type OpenBackend = (onLost: (reason: string) => void) => Backend | Promise<Backend>;

export interface CanvasSize {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** A surface serves one API for its whole life, as a browser's canvas does. */
export interface SurfaceProps {
  readonly api: Api;
  readonly size: CanvasSize;
  /** Called once the surface is mounted, and again if the system replaces it. */
  readonly onReady: (open: OpenBackend) => void;
}

export function openWebGpu(getContext: () => GPUCanvasContext | null | undefined): OpenBackend {
  return async (onLost) => {
    const gpu = navigator.gpu as GPU | undefined;
    const adapter = await gpu?.requestAdapter();
    if (!gpu || !adapter) throw new Error('no adapter');
    const device = await adapter.requestDevice();
    try {
      const context = getContext();
      if (!context) throw new Error('no canvas context');
      const format = gpu.getPreferredCanvasFormat();
      return createWebGpuBackend({ device, context, format, onLost });
    } catch (error) {
      device.destroy();
      throw error;
    }
  };
}

import { createWebGlBackend, WEBGL_ATTRIBUTES } from '@pewpew/game/render';
import { useEffect, useRef, type ReactElement } from 'react';
import { openWebGpu, type OpenBackend, type SurfaceProps } from '../canvas/surface.ts';

const FILL = { display: 'block', width: '100%', height: '100%' };

function openWebGl(canvas: HTMLCanvasElement): OpenBackend {
  return (onLost) => {
    const gl = canvas.getContext('webgl2', WEBGL_ATTRIBUTES);
    if (gl === null) throw new Error('no context');
    return createWebGlBackend({ gl, onLost });
  };
}

export function Surface({ api, onReady }: SurfaceProps): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    if (canvas === null) return;
    onReady(api === 'webgl' ? openWebGl(canvas) : openWebGpu(() => canvas.getContext('webgpu')));
  }, [api, onReady]);
  return <canvas ref={ref} data-backend={api} style={FILL} />;
}

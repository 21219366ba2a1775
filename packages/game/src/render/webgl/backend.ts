import type { Backend, OnLost } from '../backend.ts';
import { BUFFER_NAMES, FRAME_FLOATS, INSTANCE_CAPACITY, INSTANCE_FLOATS, mapValues, PIPELINES, VERTEX_FLOATS } from '../layout.ts';
import type { BufferName, PipelineName } from '../layout.ts';
import { buildVertices } from '../meshes/shapes.ts';
import { uniformFor } from '../scene/scene.ts';
import type { Scene } from '../scene/state.ts';
import { createProgram } from './program.ts';
import { SHADERS } from './shaders.gen.ts';
import { createUpscaler, type Upscaler } from './upscaler.ts';

/** For `canvas.getContext('webgl2', ...)`. */
export const WEBGL_ATTRIBUTES: WebGLContextAttributes = {
  alpha: false,
  antialias: true,
  depth: true,
  powerPreference: 'high-performance',
};

export interface WebGlOptions {
  /** A browser's context, or expo-gl's, which has `endFrameEXP` and no canvas. */
  readonly gl: WebGL2RenderingContext & { endFrameEXP?(): void };
  readonly onLost: OnLost;
}

interface Resources {
  readonly programs: Record<PipelineName, WebGLProgram>;
  readonly vertexArray: WebGLVertexArrayObject;
  readonly uniform: WebGLBuffer;
  readonly vertices: WebGLBuffer;
  readonly instances: Record<BufferName, WebGLBuffer>;
}

const FIRST_INSTANCE_LOCATION = VERTEX_FLOATS / 4;
const LOCATIONS = FIRST_INSTANCE_LOCATION + INSTANCE_FLOATS / 4;

/** Points attributes at the bound buffer's records of `floats` numbers, from the `first` on. */
function pointAt(gl: WebGL2RenderingContext, location: number, floats: number, first: number): void {
  for (let index = 0; index < floats / 4; index++) {
    gl.vertexAttribPointer(location + index, 4, gl.FLOAT, false, 4 * floats, 4 * floats * first + 16 * index);
  }
}

function createResources(gl: WebGL2RenderingContext): Resources {
  const createBuffer = (target: number, floats: number, usage: number): WebGLBuffer => {
    const buffer = gl.createBuffer();
    gl.bindBuffer(target, buffer);
    gl.bufferData(target, 4 * floats, usage);
    return buffer;
  };
  const programs = mapValues(SHADERS, (sources, name) => createProgram(gl, name, sources));
  const uniform = createBuffer(gl.UNIFORM_BUFFER, FRAME_FLOATS, gl.DYNAMIC_DRAW);
  // A program's one uniform block reads binding 0 unless told otherwise.
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, uniform);

  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  const geometry = buildVertices();
  const vertices = createBuffer(gl.ARRAY_BUFFER, geometry.length, gl.STATIC_DRAW);
  gl.bufferSubData(gl.ARRAY_BUFFER, 0, geometry);
  pointAt(gl, 0, VERTEX_FLOATS, 0);
  for (let location = 0; location < LOCATIONS; location++) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribDivisor(location, location < FIRST_INSTANCE_LOCATION ? 0 : 1);
  }
  const instances = mapValues(INSTANCE_CAPACITY, (count) => createBuffer(gl.ARRAY_BUFFER, count * INSTANCE_FLOATS, gl.DYNAMIC_DRAW));
  gl.enable(gl.CULL_FACE);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.clearColor(0, 0, 0, 1);
  return { programs, vertexArray, uniform, vertices, instances };
}

function drawScene(gl: WebGL2RenderingContext, { programs, instances }: Resources, scene: Scene): void {
  for (const name of BUFFER_NAMES) {
    const { floats, count } = scene.buffers[name];
    gl.bindBuffer(gl.ARRAY_BUFFER, instances[name]);
    // expo-gl ignores the arguments that would choose a range, so it gets a view of one.
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, floats.subarray(0, count * INSTANCE_FLOATS));
  }
  gl.enable(gl.BLEND);
  gl.enable(gl.DEPTH_TEST);
  gl.depthMask(true);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  let current: PipelineName | null = null;
  for (let index = 0; index < scene.drawCount; index++) {
    const { pipeline, shape, first, count } = scene.draws[index];
    if (pipeline !== current) {
      const { buffer, testsDepth, writesDepth } = PIPELINES[pipeline];
      current = pipeline;
      gl.useProgram(programs[pipeline]);
      gl.depthFunc(testsDepth ? gl.LEQUAL : gl.ALWAYS);
      gl.depthMask(writesDepth);
      gl.bindBuffer(gl.ARRAY_BUFFER, instances[buffer]);
    }
    // WebGL has no first instance, so the attributes are moved to it.
    pointAt(gl, FIRST_INSTANCE_LOCATION, INSTANCE_FLOATS, first);
    gl.drawArraysInstanced(gl.TRIANGLES, shape.firstVertex, shape.vertexCount, count);
  }
}

/** Throws if the shaders do not build. The context is its alone from here on. */
export function createWebGlBackend({ gl, onLost }: WebGlOptions): Backend {
  const canvas = gl.canvas as HTMLCanvasElement | undefined;
  const resources = createResources(gl);
  let [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  let upscaler: Upscaler | null = null;
  let isLive = true;

  function handleLoss(event: Event): void {
    // Without this, the browser never offers the context back.
    event.preventDefault();
    if (isLive) onLost('The WebGL context was lost.');
    isLive = false;
  }
  canvas?.addEventListener('webglcontextlost', handleLoss);

  return {
    name: 'webgl',
    draw(scene) {
      if (!isLive) return;
      upscaler?.begin();
      gl.viewport(0, 0, width, height);
      gl.bufferSubData(gl.UNIFORM_BUFFER, 0, uniformFor(scene, height));
      drawScene(gl, resources, scene);
      upscaler?.end();
      gl.endFrameEXP?.();
    },
    resize(widthPixels, heightPixels) {
      if (canvas !== undefined) [canvas.width, canvas.height] = [widthPixels, heightPixels];
      const isReduced = canvas === undefined && widthPixels < gl.drawingBufferWidth;
      [width, height] = isReduced ? [widthPixels, heightPixels] : [gl.drawingBufferWidth, gl.drawingBufferHeight];
      upscaler?.destroy();
      upscaler = isReduced ? createUpscaler(gl, width, height) : null;
    },
    destroy() {
      const { programs, vertexArray, uniform, vertices, instances } = resources;
      isLive = false;
      canvas?.removeEventListener('webglcontextlost', handleLoss);
      upscaler?.destroy();
      gl.deleteVertexArray(vertexArray);
      for (const program of Object.values(programs)) gl.deleteProgram(program);
      for (const buffer of [uniform, vertices, ...Object.values(instances)]) gl.deleteBuffer(buffer);
    },
  };
}

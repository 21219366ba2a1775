import type { Backend, OnLost } from '../backend.ts';
import { BUFFER_NAMES, FRAME_FLOATS, INSTANCE_CAPACITY, INSTANCE_FLOATS, mapValues, PIPELINES } from '../layout.ts';
import type { BufferName, PipelineName } from '../layout.ts';
import { buildVertices } from '../meshes/shapes.ts';
import { uniformFor } from '../scene/scene.ts';
import type { Scene } from '../scene/state.ts';
import { createPipelines, DEPTH_FORMAT, SAMPLE_COUNT } from './pipelines.ts';

/** What is used of a browser's `GPUCanvasContext`, or of react-native-webgpu's. */
export interface WebGpuContext {
  readonly canvas: { width: number; height: number };
  configure(configuration: GPUCanvasConfiguration): unknown;
  getCurrentTexture(): GPUTexture;
  /** Only on a phone, where nothing shows until it is called. */
  present?(): void;
}

export interface WebGpuOptions {
  readonly device: GPUDevice;
  readonly context: WebGpuContext;
  readonly format: GPUTextureFormat;
  readonly onLost: OnLost;
}

interface Resources {
  readonly pipelines: Record<PipelineName, GPURenderPipeline>;
  readonly bindGroup: GPUBindGroup;
  readonly uniform: GPUBuffer;
  readonly vertices: GPUBuffer;
  readonly instances: Record<BufferName, GPUBuffer>;
}

interface Target {
  readonly texture: GPUTexture;
  readonly view: GPUTextureView;
}

function createResources(device: GPUDevice, format: GPUTextureFormat): Resources {
  const createBuffer = (floats: number, usage: number): GPUBuffer =>
    device.createBuffer({ size: 4 * floats, usage: usage | GPUBufferUsage.COPY_DST });
  const uniform = createBuffer(FRAME_FLOATS, GPUBufferUsage.UNIFORM);
  const layout = device.createBindGroupLayout({
    entries: [{ binding: 0, visibility: GPUShaderStage.VERTEX, buffer: { type: 'uniform' } }],
  });
  const geometry = buildVertices();
  const vertices = createBuffer(geometry.length, GPUBufferUsage.VERTEX);
  device.queue.writeBuffer(vertices, 0, geometry);
  return {
    pipelines: createPipelines(device, format, layout),
    bindGroup: device.createBindGroup({ layout, entries: [{ binding: 0, resource: { buffer: uniform } }] }),
    uniform,
    vertices,
    instances: mapValues(INSTANCE_CAPACITY, (count) => createBuffer(count * INSTANCE_FLOATS, GPUBufferUsage.VERTEX)),
  };
}

function createTarget(device: GPUDevice, format: GPUTextureFormat, { width, height }: GPUTexture): Target {
  const usage = GPUTextureUsage.RENDER_ATTACHMENT;
  const texture = device.createTexture({ size: [width, height], format, sampleCount: SAMPLE_COUNT, usage });
  return { texture, view: texture.createView() };
}

function encodeDraws(pass: GPURenderPassEncoder, resources: Resources, scene: Scene): void {
  pass.setBindGroup(0, resources.bindGroup);
  pass.setVertexBuffer(0, resources.vertices);
  let current: PipelineName | null = null;
  for (let index = 0; index < scene.drawCount; index++) {
    const { pipeline, shape, first, count } = scene.draws[index];
    if (pipeline !== current) {
      current = pipeline;
      pass.setPipeline(resources.pipelines[pipeline]);
      pass.setVertexBuffer(1, resources.instances[PIPELINES[pipeline].buffer]);
    }
    pass.draw(shape.vertexCount, count, shape.firstVertex, first);
  }
}

/** It owns the device from here on, and destroys it with itself. */
export function createWebGpuBackend({ device, context, format, onLost }: WebGpuOptions): Backend {
  context.configure({ device, format, alphaMode: 'opaque' });
  const resources = createResources(device, format);
  let targets: { color: Target; depth: Target } | null = null;
  let isLive = true;
  void device.lost.then(({ message }) => {
    if (isLive) onLost(message || 'The WebGPU device was lost.');
    isLive = false;
  });

  function beginPass(encoder: GPUCommandEncoder, screen: GPUTexture): GPURenderPassEncoder {
    // Sized by the texture, not by `resize`: a phone's surface may change by itself.
    if (targets?.color.texture.width !== screen.width || targets.color.texture.height !== screen.height) {
      targets?.color.texture.destroy();
      targets?.depth.texture.destroy();
      targets = { color: createTarget(device, format, screen), depth: createTarget(device, DEPTH_FORMAT, screen) };
    }
    return encoder.beginRenderPass({
      colorAttachments: [
        { view: targets.color.view, resolveTarget: screen.createView(), clearValue: [0, 0, 0, 1], loadOp: 'clear', storeOp: 'discard' },
      ],
      depthStencilAttachment: { view: targets.depth.view, depthClearValue: 1, depthLoadOp: 'clear', depthStoreOp: 'discard' },
    });
  }

  return {
    name: 'webgpu',
    draw(scene) {
      if (!isLive) return;
      const screen = context.getCurrentTexture();
      device.queue.writeBuffer(resources.uniform, 0, uniformFor(scene, screen.height));
      for (const name of BUFFER_NAMES) {
        const { floats, count } = scene.buffers[name];
        device.queue.writeBuffer(resources.instances[name], 0, floats, 0, count * INSTANCE_FLOATS);
      }
      const encoder = device.createCommandEncoder();
      const pass = beginPass(encoder, screen);
      encodeDraws(pass, resources, scene);
      pass.end();
      device.queue.submit([encoder.finish()]);
      context.present?.();
    },
    resize(widthPixels, heightPixels) {
      context.canvas.width = widthPixels;
      context.canvas.height = heightPixels;
    },
    destroy() {
      isLive = false;
      device.destroy();
    },
  };
}

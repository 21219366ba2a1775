import { INSTANCE_FLOATS, mapValues, PIPELINES, VERTEX_FLOATS, type PipelineName } from '../layout.ts';
import { SHADERS } from './shaders.gen.ts';

export const SAMPLE_COUNT = 4;
export const DEPTH_FORMAT = 'depth16unorm';

const PREMULTIPLIED: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };

function vectors(floats: number, firstLocation: number, stepMode: GPUVertexStepMode): GPUVertexBufferLayout {
  const attributes = Array.from({ length: floats / 4 }, (_, index): GPUVertexAttribute => {
    return { shaderLocation: firstLocation + index, offset: 16 * index, format: 'float32x4' };
  });
  return { arrayStride: 4 * floats, stepMode, attributes };
}

export function createPipelines(device: GPUDevice, format: GPUTextureFormat, bindings: GPUBindGroupLayout): Record<PipelineName, GPURenderPipeline> {
  const layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
  const buffers = [vectors(VERTEX_FLOATS, 0, 'vertex'), vectors(INSTANCE_FLOATS, VERTEX_FLOATS / 4, 'instance')];
  const stage = (code: string): GPUProgrammableStage => ({ module: device.createShaderModule({ code }), entryPoint: 'main' });
  return mapValues(PIPELINES, ({ testsDepth, writesDepth }, label) =>
    device.createRenderPipeline({
      label,
      layout,
      vertex: { ...stage(SHADERS[label].vertex), buffers },
      fragment: { ...stage(SHADERS[label].fragment), targets: [{ format, blend: { color: PREMULTIPLIED, alpha: PREMULTIPLIED } }] },
      primitive: { cullMode: 'back' },
      depthStencil: { format: DEPTH_FORMAT, depthWriteEnabled: writesDepth, depthCompare: testsDepth ? 'less-equal' : 'always' },
      multisample: { count: SAMPLE_COUNT },
    }),
  );
}

import { mapValues, PIPELINES, type PipelineName } from '../layout.ts';
import { SHADERS } from './shaders.gen.ts';

export const DEPTH_FORMAT = 'depth16unorm';

const PREMULTIPLIED: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };

/** Each draw call is one instance, whose three numbers say what to repeat. */
export const RUN_WORDS = 3;
const RUNS: GPUVertexBufferLayout = {
  arrayStride: 4 * RUN_WORDS,
  stepMode: 'instance',
  attributes: [{ shaderLocation: 0, offset: 0, format: 'uint32x3' }],
};

export function createPipelines(
  device: GPUDevice,
  format: GPUTextureFormat,
  bindings: GPUBindGroupLayout,
): Record<PipelineName, GPURenderPipeline> {
  const layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
  const stage = (code: string): GPUProgrammableStage => ({
    module: device.createShaderModule({ code }),
    entryPoint: 'main',
  });
  return mapValues(PIPELINES, ({ isSolid }, label) =>
    device.createRenderPipeline({
      label,
      layout,
      vertex: { ...stage(SHADERS[label].vertex), buffers: [RUNS] },
      fragment: {
        ...stage(SHADERS[label].fragment),
        targets: [{ format, blend: { color: PREMULTIPLIED, alpha: PREMULTIPLIED } }],
      },
      primitive: { cullMode: 'back' },
      depthStencil: {
        format: DEPTH_FORMAT,
        depthWriteEnabled: isSolid,
        depthCompare: isSolid ? 'less-equal' : 'always',
      },
    }),
  );
}

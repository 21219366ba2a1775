import { describe, expect, it, vi } from 'vitest';
import { create, globals } from 'webgpu';
import { createWorstFrame } from '../testing/crowd.fixture.ts';
import { createWebGpuBackend } from './backend.ts';

// Dawn's null driver validates every shader and call, and needs no GPU.
Object.assign(globalThis, globals);
const gpu = create(['backend=null']);

/** A phone's context: it throws unless configured, and unless each frame was presented. */
async function openPhone(format = 'rgba8unorm') {
  const device = await (await gpu.requestAdapter()).requestDevice();
  const createTexture = device.createTexture.bind(device);
  const calls = [];
  const context = {
    canvas: { width: 39, height: 84 },
    configure: () => calls.push('configure'),
    getCurrentTexture() {
      if (!['configure', 'present'].includes(calls.at(-1))) throw new Error('Not presented');
      return createTexture({
        size: [this.canvas.width, this.canvas.height],
        format,
        usage: GPUTextureUsage.RENDER_ATTACHMENT,
      });
    },
    present: () => calls.push('present'),
  };
  const { queue } = device;
  const submit = queue.submit.bind(queue);
  Object.defineProperty(device, 'queue', { value: queue });
  queue.submit = (buffers) => {
    submit(buffers);
    calls.push('submit');
  };
  const onLost = vi.fn();
  device.pushErrorScope('validation');
  return {
    device,
    calls,
    onLost,
    backend: createWebGpuBackend({ device, context, format, onLost }),
  };
}

describe('the WebGPU back end', () => {
  const { scene, frame } = createWorstFrame();

  it('submits valid work, and presents after each frame', async () => {
    const { device, calls, onLost, backend } = await openPhone();
    backend.draw(scene);
    backend.resize(100, 50);
    backend.draw(scene);
    expect(calls).toEqual(['configure', 'submit', 'present', 'submit', 'present']);
    expect(await device.popErrorScope()).toBeNull();
    expect(onLost).not.toHaveBeenCalled();
    backend.destroy();
  });

  it('makes no buffer after it starts, and swaps its one texture on a resize', async () => {
    const { device, backend } = await openPhone();
    const [createBuffer, createTexture] = [
      vi.spyOn(device, 'createBuffer'),
      vi.spyOn(device, 'createTexture'),
    ];
    for (let count = 0; count < 100; count++) {
      frame();
      backend.draw(scene);
    }
    const destroy = vi.spyOn(createTexture.mock.results[0].value, 'destroy');
    backend.resize(100, 50);
    backend.draw(scene);
    expect(createBuffer).toHaveBeenCalledTimes(0);
    expect(createTexture).toHaveBeenCalledTimes(2);
    expect(destroy).toHaveBeenCalledTimes(1);
    backend.destroy();
  });

  it('reports a lost device once, and draws no more', async () => {
    const { device, calls, onLost, backend } = await openPhone();
    device.destroy();
    await vi.waitFor(() => expect(onLost).toHaveBeenCalledTimes(1), { timeout: 60_000 });
    backend.draw(scene);
    expect(calls).toEqual(['configure']);
  });

  it('reports a pipeline that the device refuses', async () => {
    const { onLost, backend } = await openPhone('rgba8uint');
    await vi.waitFor(() => expect(onLost).toHaveBeenCalledTimes(1), { timeout: 60_000 });
    backend.destroy();
  });

  it('does not report its own destruction', async () => {
    const { device, onLost, backend } = await openPhone();
    backend.destroy();
    await device.lost;
    expect(onLost).not.toHaveBeenCalled();
  });
});

import type { Page } from 'playwright-core';

export interface Census {
  readonly heapMegabytes: number;
  readonly gpuBuffers: number;
  readonly audioNodes: number;
}

/** Runs in the page: keeps a weak reference to each GPU buffer, texture and audio node made. */
function watchCreation(): void {
  const made = { gpuBuffers: [] as WeakRef<object>[], audioNodes: [] as WeakRef<object>[] };
  const watch = (owner: object, pattern: RegExp, list: WeakRef<object>[]): void => {
    const methods = owner as Record<string, (...values: unknown[]) => object>;
    for (const name of Object.getOwnPropertyNames(owner).filter((key) => pattern.test(key))) {
      const create = methods[name];
      methods[name] = function (...values) {
        const created = create.apply(this, values);
        list.push(new WeakRef(created));
        return created;
      };
    }
  };
  watch(WebGL2RenderingContext.prototype, /^create(Buffer|Texture|Renderbuffer)$/, made.gpuBuffers);
  if ('GPUDevice' in window) {
    watch(GPUDevice.prototype, /^create(Buffer|Texture)$/, made.gpuBuffers);
    // A software GPU would take hours over every frame.
    const { submit } = GPUQueue.prototype;
    let frames = 0;
    GPUQueue.prototype.submit = function (commands) {
      if (frames++ % 200 === 0) submit.call(this, commands);
    };
  }
  watch(BaseAudioContext.prototype, /^create(?!Buffer$|PeriodicWave$)/, made.audioNodes);
  Object.assign(window, { made });
}

export async function prepareCensus(page: Page): Promise<void> {
  // tsx wraps functions in a helper that the page lacks.
  await page.addInitScript(`{ const __name = (f) => f; (${watchCreation})(); }`);
}

/** What is still alive after a full collection. */
export async function takeCensus(page: Page): Promise<Census> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  const alive = (list: string): Promise<number> =>
    page.evaluate(`made.${list}.filter((reference) => reference.deref()).length`);
  return {
    heapMegabytes: usedSize / 1e6,
    gpuBuffers: await alive('gpuBuffers'),
    audioNodes: await alive('audioNodes'),
  };
}

import { chromium, type Browser } from 'playwright-core';
import { findOnPath, isExecutable, tryAptInstall } from './apt.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
/** Real WebGPU on a software driver. With only the first flag, the device is lost at once. */
const WEBGPU_FLAGS = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

/** Chrome or Chromium from `CHROME_PATH` or PATH; failing that, Debian's is installed. */
export function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (isExecutable(chosen)) return chosen;
    throw new Error(`CHROME_PATH is "${chosen}", which is not a program.`);
  }
  const found =
    findOnPath(...NAMES) ??
    (isExecutable(MAC_CHROME) ? MAC_CHROME : null) ??
    (tryAptInstall('chromium') ? findOnPath(...NAMES) : null);
  if (found !== null) return found;
  throw new Error(
    'The tests need Chrome or Chromium. Set CHROME_PATH, or run: sudo apt-get install chromium',
  );
}

/** A headless browser. Without `webgpu` it has no adapter, and pages fall back to WebGL2. */
export function launchChromium({ webgpu }: { webgpu: boolean }): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic', ...(webgpu ? WEBGPU_FLAGS : [])],
  });
}

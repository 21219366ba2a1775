import type { Skia } from '@shopify/react-native-skia';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';

const PACKAGE = '@shopify/react-native-skia';

let loading: Promise<typeof Skia> | undefined;

/**
 * Node's own `require`, from outside any test runner's sandbox. Inside Jest's, Expo's stand-in for
 * `TextDecoder` and its module mocks would stop CanvasKit from loading.
 */
function nodeRequire(from: string): NodeJS.Require {
  const real: typeof createRequire | undefined = runInThisContext(
    `process.getBuiltinModule?.('node:module').createRequire`,
  );
  return (real ?? createRequire)(from);
}

async function load(): Promise<typeof Skia> {
  let manifest: string;
  try {
    manifest = nodeRequire(join(process.cwd(), 'package.json')).resolve(`${PACKAGE}/package.json`);
  } catch (cause) {
    throw new Error(`Painting needs ${PACKAGE}, which is not installed in ${process.cwd()}`, {
      cause,
    });
  }
  const fromSkia = nodeRequire(manifest);
  const canvasKit: unknown = await fromSkia('canvaskit-wasm/bin/full/canvaskit')();
  return fromSkia('./lib/commonjs/skia/web').JsiSkApi(canvasKit) as typeof Skia;
}

/** React Native Skia's API over CanvasKit's software renderer. */
export function loadSkia(): Promise<typeof Skia> {
  return (loading ??= load());
}

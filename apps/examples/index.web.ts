import '@expo/metro-runtime';
import { LoadSkiaWeb } from '@shopify/react-native-skia/lib/module/web';
import wasmUrl from 'canvaskit-wasm/bin/full/canvaskit.wasm';
import { registerRootComponent } from 'expo';

// Skia's modules read CanvasKit as they are imported, so the app is imported only after it.
LoadSkiaWeb({ locateFile: () => wasmUrl })
  .then(() => import('./src/app.tsx'))
  .then(({ App }) => registerRootComponent(App))
  .catch((error: unknown) => {
    document.body.textContent = `The games could not load: ${String(error)}`;
  });
